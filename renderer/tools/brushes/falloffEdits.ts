// Changes to a falloff that always leave a valid one. Its first point stays at the centre, and its last is fixed.
import { MOST_FALLOFF_POINTS, type Falloff } from '../../../shared/brushes/falloff';
import { clamp } from '../../../shared/math/scalar';

type Point = Falloff[number];

const LEAST_GAP = 0.02;

const rounded = (share: number): number => Math.round(clamp(share) * 100) / 100;

export function withPointMoved(falloff: Falloff, index: number, [distance, weight]: Point): Falloff {
  if (index === falloff.length - 1) return falloff;
  const held =
    index === 0 ? 0 : clamp(distance, falloff[index - 1][0] + LEAST_GAP, falloff[index + 1][0] - LEAST_GAP);
  return falloff.with(index, [rounded(held), rounded(weight)]);
}

/** Null if there is no room for another point there. */
export function withPointAdded(falloff: Falloff, point: Point): { falloff: Falloff; index: number } | null {
  const index = falloff.findIndex(([distance]) => distance > point[0]);
  if (index < 1 || falloff.length >= MOST_FALLOFF_POINTS) return null;
  if (falloff[index][0] - falloff[index - 1][0] < 2 * LEAST_GAP) return null;
  return { falloff: withPointMoved(falloff.toSpliced(index, 0, point), index, point), index };
}

export const withPointRemoved = (falloff: Falloff, index: number): Falloff =>
  index === 0 || index === falloff.length - 1 ? falloff : falloff.toSpliced(index, 1);
