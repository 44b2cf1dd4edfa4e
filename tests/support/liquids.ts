// Tanks for the liquids' solvers, and small worlds with a liquid.
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import type { Liquid as Described } from '../../main/motion/liquid/liquidFilm';
import { advanceLiquid } from '../../main/solvers/liquid/filming';
import { NO_WATER, type Liquid, type Tank } from '../../main/solvers/liquid/tank';
import { inlineEngine, worldOf } from './engine';

/** The height of a level tank's floor, in cells. */
export const FLOOR = 2;

export function tankOf(
  [nx, ny, nz]: [number, number, number],
  cell: number,
  floorAt: (x: number) => number = () => FLOOR,
): Tank {
  const columns = new Float32Array(nx * ny);
  const [floor, level] = [columns.map((_, at) => floorAt((at % nx) + 0.5)), columns.map(() => NO_WATER)];
  return { nx, ny, nz, cell, rowCells: 1, floor, level, flowX: columns, flowY: columns, hasWalls: true };
}

export const fillOf = (
  { nx, floor }: Tank,
  gapAt: (x: number, y: number) => number,
  topAt: (x: number) => number,
) => ({
  gaps: floor.map((_, at) => gapAt((at % nx) + 0.5, Math.floor(at / nx) + 0.5)),
  tops: floor.map((_, at) => topAt((at % nx) + 0.5)),
  start: 0,
});

/** Begins it, and shows it after each frame. */
export function play(liquid: Liquid, seconds: number, watch = (_now: number) => {}, rate = 24) {
  liquid.begin();
  for (let frame = 1; frame <= seconds * rate; frame++) {
    liquid.advance((frame - 1) / rate, frame / rate);
    watch(frame / rate);
  }
}

export const liquidWorld = (params: object, below: Record<string, unknown>[] = [], rest = {}) =>
  worldOf([...below, { id: 'liquid', name: 'Liquid', kind: 'liquid', params }], {
    size: [100, 100],
    resolution: 65,
    ...rest,
  });

/** A sea two metres deep. */
export const SEA = [
  { kind: 'noise', params: { height: 0, base: -2 } },
  { kind: 'water', params: { sea: true } },
];

export async function liquidOf(params: object, below?: Record<string, unknown>[]) {
  const { landscape, outcomes } = await evaluateWorld(inlineEngine(), liquidWorld(params, below));
  const liquid = landscape.parts.liquids?.[0] as Described;
  const film = (frames: number) =>
    advanceLiquid({ recipe: liquid.recipe, reel: { frameRate: 24, frames }, steps: Infinity });
  return { liquid, film, outcome: outcomes.at(-1)! };
}
