// How slopes, and pairs of plants, are sorted for a patch's statistics.
import { RADIANS_PER_DEGREE } from '../../../../shared/math/scalar';
import { DISTANCE_BINS, SLOPE_BIN_DEG, SLOPE_BINS, type PatchGroup } from '../../../../shared/brushes/patch';

export const SQUARE_METRES_PER_HECTARE = 10_000;

/** From rise over run. */
export const slopeBinOf = (slope: number): number =>
  Math.min(SLOPE_BINS - 1, Math.floor(Math.atan(slope) / RADIANS_PER_DEGREE / SLOPE_BIN_DEG));

/** The class of a pair whose first plant is in the same tier as the second or a lower one. */
export function pairClassOf(own: Pick<PatchGroup, 'tier'>, other: Pick<PatchGroup, 'tier'>): number {
  // Tier t has t + 2 classes: one for each tier down to its own, and one for pairs within a group.
  return (own.tier * (own.tier + 3)) / 2 + (own === other ? own.tier + 1 : other.tier);
}

/** In square metres. */
export const ringArea = (bin: number, reach: number): number =>
  Math.PI * (2 * bin + 1) * (reach / DISTANCE_BINS) ** 2;
