import type { Field } from '../../shared/landscape/grid';
import type { AnyEvaluator } from '../evaluate/evaluator';
import { takeBack } from '../kernels/built/pins';
import { copyIn, inWorkspace, keep } from '../kernels/workspace';
import { foursIn } from '../solvers/fields/arithmetic';
import { holdPins } from '../solvers/sketch/holdPins';
import { restoreOutlines } from '../solvers/skyline/matchOutlines';

/** Ground that a pin raises again was not worn away, and ground that it lowers again was not laid down. */
const LESSENED_BY = [
  ['wear', 1],
  ['deposit', -1],
  ['scree', -1],
] as const;

function lessened(field: Field, free: Field, held: Field, way: number): Field {
  return inWorkspace(() => {
    const depth = copyIn(field);
    takeBack(foursIn(depth), { depth, free, held, way });
    return keep(depth);
  });
}

/** An evaluator of the Erode stage, made to leave pinned heights standing. Its finer rungs build on its own result. */
export function holdingPins(own: AnyEvaluator): AnyEvaluator {
  return {
    ...own,
    reads: [...own.reads, 'pins'],
    evaluate(context) {
      const { grid, below } = context;
      const result = own.evaluate(context);
      const free = result.parts.height;
      if (!below.pins?.length || !free || free === below.height) return result;
      const pinned = holdPins(grid, below.height, free, below.pins);
      // Pins hold a crest, but ground that rises before it or behind it would still change a skyline.
      const ranges = below.pins.flatMap(({ range }) => range ?? []);
      const height = ranges.length > 0 ? restoreOutlines(grid, below.height, pinned, ranges) : pinned;
      const parts = { ...result.parts, height };
      for (const [name, way] of LESSENED_BY) parts[name] &&= lessened(parts[name], free, height, way);
      return { ...result, parts };
    },
  };
}
