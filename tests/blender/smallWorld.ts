// A world with one of everything, and no symmetry that could hide a flipped or swapped axis.
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import type { Engine } from '../../main/evaluate/engine';
import { groundAt } from '../../shared/landscape/sampling';
import type { World } from '../../shared/world/world';
import { worldOf } from '../support/engine';

/** Its short side is no whole number of cells on any rung. */
export const SIZE = [640, 373] as const;
export const HILL = [190, 90] as const;
export const CAMERA = {
  name: 'Lookout',
  position: [-300, -170, 120],
  target: [100, 30, 20],
  focalLength: 28,
} as const;

const dab = (brush: string, radius: number, [x, y]: readonly number[]) => ({
  brush,
  radius,
  strength: 1,
  points: [[x, y, 1]],
});

export function smallWorld(names = { ground: 'Hills', water: 'Water', forest: 'Forest' }) {
  const hill = dab('raise', 170, HILL);
  const pond = dab('lower', 45, [-60, 70]);
  const bay = dab('lower', 150, [-320, -186]);
  return worldOf(
    [
      { kind: 'noise', name: names.ground, params: { height: 12, featureSize: 300, base: 12 } },
      { kind: 'sculpt', params: { strokes: [hill, hill, hill, pond, pond, bay, bay, bay] } },
      {
        kind: 'water',
        name: names.water,
        params: { sea: true, seaLevel: 0, smallestRiver: 0.0003, smallestLake: 0.05, shallowestLake: 1 },
      },
      { kind: 'surface' },
      { kind: 'ecosystem', name: names.forest, params: { wild: 0.9 } },
    ],
    { size: SIZE, cameras: [CAMERA], sun: { azimuthDeg: 120, elevationDeg: 30 } },
  );
}

/** The engine's own ground, against which an export is checked. */
export async function groundOf(engine: Engine, world: World, level?: number) {
  const { grid, parts } = (await evaluateWorld(engine, world, { level, wanted: ['height'] })).landscape;
  const ground = { grid, height: parts.height };
  return { ...ground, at: (x: number, y: number) => groundAt(ground, x, y) };
}
