// The light and rain of main/solvers/climate, and the fall and cover of main/solvers/snow, as plain loops.
import type { Field, Grid } from '../../shared/landscape/grid';
import { clamp, smoothstep } from '../../shared/math/scalar';
import { gradients } from './fields';

/** East, north and up. */
type Vector = readonly number[];

const lambert = (normal: Vector, beam: Vector) =>
  Math.max(0, normal[0] * beam[0] + normal[1] * beam[1] + normal[2] * beam[2]);

function normalsOf(grid: Grid, height: Field): Vector[] {
  return gradients(grid, height).map(([east, south]) =>
    [-east, south, 1].map((part) => part / Math.hypot(east, south, 1)),
  );
}

/** The share of some beams' light that gets past their shadows, which fade in over 0.15 of a cell. */
export function unshadowed(grid: Grid, height: Field, beams: { towards: Vector; shadowTop: Field }[]) {
  return normalsOf(grid, height).map((normal, i) => {
    let [possible, received] = [0, 0];
    for (const { towards, shadowTop } of beams) {
      possible += lambert(normal, towards);
      received += lambert(normal, towards) * (1 - clamp((shadowTop[i] - height[i]) / (0.15 * grid.cell)));
    }
    return received / possible;
  });
}

/** A slope of angle β sees (1 + cos β) / 2 of the sky. */
export function sunshine(grid: Grid, height: Field, lit: Field, beams: Vector[], skyShare: number) {
  return normalsOf(grid, height).map((normal, i) => {
    const direct = beams.reduce((sum, beam) => sum + lambert(normal, beam), 0) * Math.max(0, lit[i]);
    return (1 - skyShare) * direct + (skyShare * (1 + normal[2])) / 2;
  });
}

type Lapse = Record<'freezingLevel' | 'risePerDegree' | 'sunWarming', number>;

export const warmth = (height: Field, sun: Field, { freezingLevel, risePerDegree, sunWarming }: Lapse) =>
  Array.from(height, (here, i) => (freezingLevel - here) / risePerDegree + sunWarming * (sun[i] - 1));

type Air = Record<'height' | 'upwindMean' | 'barrier', Field> &
  Record<'lowlandRainfall' | 'liftGain' | 'barrierGain' | 'mostDoublings', number>;

export function rainfall({ height, upwindMean, barrier, mostDoublings, ...air }: Air) {
  return Array.from(height, (here, i) => {
    const doublings = air.liftGain * (here - upwindMean[i]) - air.barrierGain * (barrier[i] - here);
    return air.lowlandRainfall * 2 ** ((mostDoublings * doublings) / (mostDoublings + Math.abs(doublings)));
  });
}

type Fall = Record<'warmth' | 'rainfall' | 'fallen', Field> & Record<'lastsBelow' | 'fullFall', number>;

export const snowfall = (fall: Fall) =>
  Array.from(
    fall.fallen,
    (wanted, i) =>
      wanted * fall.fullFall * fall.rainfall[i] * smoothstep(8, -2, fall.warmth[i] - fall.lastsBelow),
  );

/** Each halving depth hides half of the ground that still shows. */
export const snowCover = (depth: Field, slope: Field, fullFall: number, slideSlope: number) =>
  Array.from(depth, (lying, i) => {
    const halvingDepth = fullFall * (0.08 + 0.22 * (slope[i] / slideSlope) ** 2);
    return 1 - 0.5 ** (lying / halvingDepth);
  });
