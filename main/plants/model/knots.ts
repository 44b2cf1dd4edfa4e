// The line of a limb, and how much each point of it matters.
import { clamp, mix } from '../../../shared/math/scalar';
import { add, dot, length, normalise, scale, subtract, type Vec3 } from '../../../shared/math/vector';

export interface Knot {
  readonly position: Vec3;
  readonly radius: number;
  /** How far the limb spreads into roots here: 1 at the ground, and 0 well above it. */
  readonly spread: number;
  /** The error of leaving it out. A knot is kept at any tolerance below this. */
  error: number;
}

/** A bend that is sharper than this cosine is a corner, and stays one. */
const CORNER = 0.65;
/** A straight run counts as this much error for its length, since colour, shade and sway vary along it. */
const RUN_ERROR = 0.003;
/** Longer spans are split in the middle and not at their worst knot, which bounds the work. */
const LONGEST_SEARCH = 64;

export const gap = (a: Knot, b: Knot): number => length(subtract(b.position, a.position));
export const headingOf = (from: Knot, to: Knot): Vec3 => normalise(subtract(to.position, from.position));

export function between(from: Knot, to: Knot, share: number): Knot {
  return {
    position: add(from.position, scale(subtract(to.position, from.position), share)),
    radius: mix(from.radius, to.radius, share),
    spread: mix(from.spread, to.spread, share),
    error: 0,
  };
}

/** The share of the way from one knot to another that is nearest to a point. */
export function nearestShare(from: Knot, to: Knot, point: Vec3): number {
  const run = subtract(to.position, from.position);
  return clamp(dot(subtract(point, from.position), run) / dot(run, run) || 0);
}

/** The knot at a distance along a line, and the index of the first knot beyond it. Null if the line is shorter. */
export function knotAlong(knots: readonly Knot[], distance: number): { knot: Knot; next: number } | null {
  for (let next = 1, left = distance; next < knots.length; next++) {
    const run = gap(knots[next - 1], knots[next]);
    if (left < run) return { knot: between(knots[next - 1], knots[next], left / run), next };
    left -= run;
  }
  return null;
}

/** Adds a knot to each run, on a Hermite curve. It stays within the wood, so that what the run bears stays on it. */
export function rounded(knots: readonly Knot[]): Knot[] {
  const headings = knots.slice(1).map((knot, i) => headingOf(knots[i], knot));
  const turn = (own: Vec3, other: Vec3 | undefined): Vec3 =>
    other && dot(own, other) > CORNER ? other : own;
  const line = [knots[0]];
  for (const [i, heading] of headings.entries()) {
    const middle = between(knots[i], knots[i + 1], 0.5);
    const bulge = scale(
      subtract(turn(heading, headings[i - 1]), turn(heading, headings[i + 1])),
      gap(knots[i], knots[i + 1]) / 16,
    );
    const position = add(middle.position, scale(bulge, Math.min(1, middle.radius / length(bulge) || 0)));
    line.push({ ...middle, position }, knots[i + 1]);
  }
  return line;
}

/** Sets each knot's error by Douglas and Peucker's splitting. `flare` is how many radii a spread of 1 adds. */
export function rankKnots(knots: readonly Knot[], flare: number): void {
  const girth = ({ radius, spread }: Knot): number => radius * (1 + flare * spread);
  const rank = (first: number, last: number, ceiling: number): void => {
    if (last - first < 2) return;
    let [worst, split] = [0, (first + last) >> 1];
    for (let i = first + 1; i < last; i++) {
      const chord = between(
        knots[first],
        knots[last],
        nearestShare(knots[first], knots[last], knots[i].position),
      );
      const error = gap(chord, knots[i]) + Math.abs(girth(chord) - girth(knots[i]));
      if (error > worst && error > Number.EPSILON && last - first <= LONGEST_SEARCH) split = i;
      worst = Math.max(worst, error);
    }
    const error = Math.min(ceiling, Math.max(worst, RUN_ERROR * gap(knots[first], knots[last])));
    knots[split].error = Math.max(knots[split].error, error);
    rank(first, split, error);
    rank(split, last, error);
  };
  rank(0, knots.length - 1, Infinity);
  knots[0].error = knots[knots.length - 1].error = Infinity;
}
