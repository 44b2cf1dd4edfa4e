import type { Curve, Surroundings } from '../../shared/curves/curve';
import { drawnFeature, type Feature, type FeatureKind } from '../../shared/world/kinds/sketch';

export type Places = readonly (readonly [x: number, y: number, z?: number | null])[];

export const ARC: Places = [
  [-1300, -500],
  [-700, 150],
  [0, 250],
  [550, -100],
  [1200, 500],
];
/** It runs clockwise. */
export const LOOP: Places = [
  [-1300, 0],
  [-800, 1000],
  [100, 800],
  [1000, 1100],
  [1400, 0],
  [700, -550],
  [400, -1300],
  [-800, -1000],
];

export const BLANK: Surroundings = { size: [4000, 4000], groundAt: () => 0, seaLevel: null };

export function curveOf(places: Places, closed = false): Curve {
  return { points: places.map(([x, y, z = null]) => ({ x, y, z })), closed };
}

/** A feature as the editor would first make it on a blank world of 4 km. */
export function drawn(kind: FeatureKind, places: Places, changes: Partial<Feature> = {}): Feature {
  return { ...drawnFeature(kind, curveOf(places, changes.closed), BLANK), ...changes };
}

export const sketchOf = (curves: readonly object[], rest: object = {}) => ({
  kind: 'sketch',
  params: { curves },
  ...rest,
});
