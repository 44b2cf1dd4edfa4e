// Ground holds a depth of snow that falls exponentially with its slope, and is greater in gullies. In each step, what
// is over that goes to the lower of the eight neighbours, in proportion to the square of the slope of the snow's own
// surface, so that heaps spread into aprons. All that one sample sheds, others catch, unless it crosses the grid's edge.
// Snow has no momentum, and moves one cell a step.
import { sampleCount, type Field, type Grid } from '../../../shared/landscape/grid';
import { catchSnow, releaseSnow } from '../../kernels/built/snowSlide';
import { copyIn, floats, inWorkspace } from '../../kernels/workspace';
import { combine } from '../fields/arithmetic';

/** The edge swallows what slides onto it, and then takes the depth beside it, so that no rim builds up. */
function continueToEdge({ columns, rows }: Grid, depth: Field): void {
  for (let start = columns; start < (rows - 1) * columns; start += columns) {
    depth[start] = depth[start + 1];
    depth[start + columns - 1] = depth[start + columns - 2];
  }
  depth.copyWithin(0, columns, 2 * columns);
  depth.copyWithin((rows - 1) * columns, (rows - 2) * columns, (rows - 1) * columns);
}

export function slideSnow(grid: Grid, height: Field, hold: Field, depth: Field, steps: number): void {
  const { columns, rows } = grid;
  if (Math.min(columns, rows) < 3) return;
  inWorkspace(() => {
    const shed = floats(sampleCount(grid));
    let surface = combine(floats(sampleCount(grid)), height, 1, depth);
    let nextSurface = copyIn(surface);
    for (let step = 0; step < steps; step++) {
      releaseSnow(rows - 2, { surface, hold, depth, shed, columns });
      catchSnow(rows - 2, { height, surface, shed, depth, nextSurface, columns });
      [surface, nextSurface] = [nextSurface, surface];
    }
  });
  continueToEdge(grid, depth);
}
