// Which of two outlines from one eye stands behind the other (Tasse, Emilien, Cani, Hahmann and Bernhardt 2014).
import { bearingOf, between, covers, rayAt, type Outline } from './outline';

/** Lines this many pixels apart touch, and lines that share fewer rays are drawn end to end. */
const TOUCHING = 10;
/** A line that is the higher along this share of the rays is behind, whatever its ends do. */
const MOSTLY = 0.85;
/** A line that stays within this many pixels of another, on average, is a second try at it. */
const RETRACING = 6;

export type Order = 'behind' | 'in front' | 'beside' | 'along';

/** How many pixels one outline is above another at a ray of its own, or null if the other is not there. */
function pixelsAbove(one: Outline, other: Outline, ray: number): number | null {
  const there = rayAt(other, bearingOf(one, ray));
  return covers(other, there) ? (one.slopes[ray] - between(other.slopes, there)) / one.step : null;
}

/** Whether it stops against the other, in a T-junction. */
const endsOn = (one: Outline, other: Outline): boolean =>
  [0, one.slopes.length - 1].some((ray) => Math.abs(pixelsAbove(one, other, ray) ?? Infinity) < TOUCHING);

/** Where a new outline stands against an earlier one. */
export function orderOf(drawn: Outline, earlier: Outline): Order {
  const gaps = Array.from(drawn.slopes, (_, ray) => pixelsAbove(drawn, earlier, ray)).filter(
    (gap) => gap !== null,
  );
  if (gaps.length < TOUCHING) return 'beside';
  if (gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) < RETRACING * gaps.length) return 'along';
  const above = gaps.filter((gap) => gap > 0).length / gaps.length;
  const crosses = above < MOSTLY && above > 1 - MOSTLY;
  if (crosses && endsOn(drawn, earlier) !== endsOn(earlier, drawn))
    return endsOn(drawn, earlier) ? 'behind' : 'in front';
  return above > 0.5 ? 'behind' : 'in front';
}
