// How a brush's weight falls from its centre to its rim.
import { z } from 'zod';
import { clamp } from '../math/scalar';

/** Points of distance, in radii, and weight. They run outwards from the centre, and end with no weight at the rim. */
export type Falloff = [distance: number, weight: number][];

export const MOST_FALLOFF_POINTS = 8;
/** Paint is solid out to this share of the radius. */
export const PAINT_CORE = 0.6;

const share = z.number().min(0).max(1);

const runsOutwards = (points: Falloff): boolean =>
  points.every(([distance], i) => (i === 0 ? distance === 0 : distance > points[i - 1][0]));

export const falloffSchema = z
  .array(z.tuple([share, share]))
  .min(2)
  .max(MOST_FALLOFF_POINTS)
  .refine(
    (points) => runsOutwards(points) && points.at(-1)?.[0] === 1 && points.at(-1)?.[1] === 0,
    'a falloff runs outwards from distance 0, and ends at [1, 0]',
  );

// prettier-ignore
export const FALLOFFS = {
  soft: [[0, 1], [1, 0]],
  solid: [[0, 1], [PAINT_CORE, 1], [1, 0]],
  hard: [[0, 1], [0.88, 1], [1, 0]],
  dome: [[0, 1], [0.5, 0.85], [0.85, 0.4], [1, 0]],
  cone: [[0, 1], [0.08, 0.94], [0.9, 0.08], [1, 0]],
  peak: [[0, 1], [0.08, 0.86], [0.4, 0.28], [1, 0]],
} satisfies Record<string, Falloff>;

/** The harmonic mean of the slopes on either side, with which the curve never overshoots. Its ends are level. */
function tangentAt(falloff: Falloff, i: number): number {
  if (i === 0 || i === falloff.length - 1) return 0;
  const inner = (falloff[i][1] - falloff[i - 1][1]) / (falloff[i][0] - falloff[i - 1][0]);
  const outer = (falloff[i + 1][1] - falloff[i][1]) / (falloff[i + 1][0] - falloff[i][0]);
  return inner * outer > 0 ? 2 / (1 / inner + 1 / outer) : 0;
}

/** A monotone cubic through the points. */
export function weightAt(falloff: Falloff, distance: number): number {
  if (distance >= 1) return 0;
  let outer = 1;
  while (falloff[outer][0] <= distance) outer++;
  const span = falloff[outer][0] - falloff[outer - 1][0];
  const t = (falloff[outer][0] - distance) / span;
  const eased = falloff[outer][1] + (falloff[outer - 1][1] - falloff[outer][1]) * (t * t * (3 - 2 * t));
  const bend = t * tangentAt(falloff, outer - 1) - (1 - t) * tangentAt(falloff, outer);
  return clamp(eased + span * t * (1 - t) * bend);
}

export const FALLOFF_STEPS = 1024;
/** A table has entries beyond the rim, so that reading between two needs no test. */
export const FALLOFF_TABLE_LENGTH = FALLOFF_STEPS + 2;

const tables = new WeakMap<Falloff, Float32Array>();

/** Weights by squared distance, which spares each sample a square root. */
export function falloffTable(falloff: Falloff): Float32Array {
  let table = tables.get(falloff);
  if (!table) {
    tables.set(falloff, (table = new Float32Array(FALLOFF_TABLE_LENGTH)));
    for (let step = 0; step < FALLOFF_STEPS; step++)
      table[step] = weightAt(falloff, Math.sqrt(step / FALLOFF_STEPS));
  }
  return table;
}

/** Reads a table at a fractional step, no farther out than the rim. */
export function readFalloff(table: Float32Array, place: number): number {
  const step = place | 0;
  return table[step] + (table[step + 1] - table[step]) * (place - step);
}
