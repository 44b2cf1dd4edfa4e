// The ground of a round patch: where in it plants can stand, and how much of that has each slope.
import { slopeAt, type Ground } from '../../../../shared/landscape/sampling';
import { SLOPE_BINS } from '../../../../shared/brushes/patch';
import type { Footing } from '../footing';
import { slopeBinOf, SQUARE_METRES_PER_HECTARE } from './bins';

const PROBES_ACROSS = 128;
/** A bin of slope with less than this share of the ground has too few plants to speak for itself. */
const LEAST_SHARE = 0.03;

export interface Disc {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

export interface PatchGround {
  readonly holds: Footing;
  readonly slopeBinAt: (x: number, y: number) => number;
  /** On each bin of slope. */
  readonly hectares: readonly number[];
  /** For each bin of slope, the nearest that there is enough of. */
  readonly standIns: readonly number[];
}

export function patchGround(ground: Ground, disc: Disc, canStand: Footing): PatchGround {
  const holds: Footing = (x, y) => (x - disc.x) ** 2 + (y - disc.y) ** 2 < disc.radius ** 2 && canStand(x, y);
  const slopeBinAt = (x: number, y: number): number => slopeBinOf(slopeAt(ground, x, y));
  const hectares = Array.from({ length: SLOPE_BINS }, () => 0);
  const step = (2 * disc.radius) / PROBES_ACROSS;
  for (let probe = 0; probe < PROBES_ACROSS ** 2; probe++) {
    const x = disc.x - disc.radius + ((probe % PROBES_ACROSS) + 0.5) * step;
    const y = disc.y - disc.radius + (Math.floor(probe / PROBES_ACROSS) + 0.5) * step;
    if (holds(x, y)) hectares[slopeBinAt(x, y)] += (step * step) / SQUARE_METRES_PER_HECTARE;
  }
  const enough = LEAST_SHARE * hectares.reduce((total, each) => total + each);
  const ample = [...hectares.keys()].filter((bin) => hectares[bin] >= enough);
  const standIns = hectares.map(
    (_, bin) => ample.toSorted((a, b) => Math.abs(a - bin) - Math.abs(b - bin))[0],
  );
  return { holds, slopeBinAt, hectares, standIns };
}
