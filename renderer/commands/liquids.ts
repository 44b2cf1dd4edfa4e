// A command for each purpose of a Liquid layer. Each makes a box with something in it, where the artist is looking.
import { circleAround } from '../../shared/curves/circle';
import type { Place } from '../../shared/curves/spline';
import { liquid, liquidSourceSchema, PURPOSES, type Purpose } from '../../shared/world/kinds/liquid';
import { makeLayer } from '../../shared/world/stack';
import { useEditor } from '../store/editor';
import { USUAL_BOX } from '../tools/liquidBox';
import { tabulate } from './command';
import { adding, isWaterAt, placeInView } from './inView';

const POOL_DEPTH = 3;
const LABELS: Record<Purpose, string> = {
  water: 'Add flowing water',
  mud: 'Add mud, honey or slime',
  pool: 'Add floating things',
  wave: 'Add breaking wave',
};

function sourcesFor(purpose: Purpose, { x, y }: Place): object[] {
  const at = (kind: string, east: number, north: number, more = {}): object => ({
    kind,
    points: [{ x: x + east, y: y + north }],
    ...more,
  });
  return {
    water: isWaterAt({ x, y }) ? [] : [at('pour', -4, 0)],
    mud: [{ kind: 'fill', ...circleAround({ x, y }, 2), depth: 3 }, at('pour', -3, 0, { lift: 4, rate: 1 })],
    pool: [at('log', -2, 1.5, { bearingDeg: 30 }), at('boulder', 1, -2, { start: 1 })],
    wave: [],
  }[purpose];
}

export function addLiquid(purpose: Purpose): void {
  adding(liquid.label, (world) => {
    const place = placeInView(world, USUAL_BOX);
    const curves = sourcesFor(purpose, place).map((source) => liquidSourceSchema.parse(source));
    return makeLayer(world, 'liquid', {
      purpose,
      ...place,
      curves,
      level: isWaterAt(place) ? 0 : POOL_DEPTH,
    });
  });
  if (purpose === 'wave') useEditor.setState({ tool: 'breaker' });
}

export const LIQUID_COMMANDS = tabulate(Object.keys(PURPOSES) as Purpose[], (purpose) => ({
  label: LABELS[purpose],
  run: () => addLiquid(purpose),
}));
