// Turns a freehand stroke into a curve with few enough points to edit.
import { distanceBetween, nearestOnSegment, traceCurve, type Place } from './spline';
import type { Curve } from './curve';

/** More handles than this are no longer a help. */
const MOST_FITTED_POINTS = 48;
/** Even a straight stroke gets this many spans, so that its heights can vary along it. */
const FEWEST_SPANS = 4;
/** A stroke whose ends lie within this share of its length was meant to be a loop. */
const LOOP_GAP = 0.12;
/** The last part of a loop, in which it may run on past its start. */
const OVERRUN = 0.25;

/** The distance travelled at each place. */
function distancesAlong(stroke: readonly Place[]): number[] {
  let total = 0;
  return stroke.map((place, i) => (total += i > 0 ? distanceBetween(stroke[i - 1], place) : 0));
}

export const lengthOfStroke = (stroke: readonly Place[]): number => distancesAlong(stroke).at(-1) ?? 0;

/** The stroke at even steps, whatever the pointer's rate was. */
function evenly(stroke: readonly Place[], step: number): Place[] {
  const distances = distancesAlong(stroke);
  const steps = Math.max(FEWEST_SPANS, Math.ceil(distances[distances.length - 1] / step));
  let next = 1;
  return Array.from({ length: steps + 1 }, (_, i) => {
    const distance = (i / steps) * distances[distances.length - 1];
    while (next < stroke.length - 1 && distances[next] < distance) next++;
    const [from, to] = [stroke[next - 1], stroke[next]];
    const share = (distance - distances[next - 1]) / (distances[next] - distances[next - 1]) || 0;
    return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
  });
}

/** An even stroke up to where it comes closest to its start again. */
function withoutOverrun(stroke: readonly Place[]): readonly Place[] {
  const first = Math.floor((1 - OVERRUN) * stroke.length);
  const gaps = stroke.slice(first).map((place) => distanceBetween(place, stroke[0]));
  return stroke.slice(0, first + gaps.indexOf(Math.min(...gaps)) + 1);
}

function curveThrough(stroke: readonly Place[], kept: readonly number[], closed: boolean): Curve {
  const points = (closed ? kept.slice(0, -1) : kept).map((index) => ({ ...stroke[index], z: null }));
  return { points, closed };
}

/** The place of the stroke that its span of the curve misses by most. */
function worstMiss(
  stroke: readonly Place[],
  kept: readonly number[],
  closed: boolean,
  step: number,
): { index: number; gap: number } {
  const samples = traceCurve(curveThrough(stroke, kept, closed), step);
  let worst = { index: 0, gap: 0 };
  for (let span = 0; span < kept.length - 1; span++) {
    const line = samples.filter(({ knot }) => knot >= span && knot <= span + 1);
    for (let index = kept[span] + 1; index < kept[span + 1]; index++) {
      const gap = Math.min(...line.slice(1).map((to, i) => nearestOnSegment(line[i], to, stroke[index]).gap));
      if (gap > worst.gap) worst = { index, gap };
    }
  }
  return worst;
}

export type Closing = 'never' | 'always' | 'if its ends meet';

/** A curve within `tolerance` metres of a stroke of two or more places, as far as 48 points allow. */
export function fitCurve(drawn: readonly Place[], tolerance: number, closing: Closing): Curve {
  const length = lengthOfStroke(drawn);
  const step = Math.max(tolerance, length / 600);
  const open = evenly(drawn, step);
  const lap = withoutOverrun(open);
  const endsMeet = distanceBetween(lap[0], lap[lap.length - 1]) < LOOP_GAP * length;
  const closed = closing === 'always' || (closing === 'if its ends meet' && endsMeet);
  const stroke = closed ? evenly([...(endsMeet ? lap : open), open[0]], step) : open;

  const kept = Array.from({ length: FEWEST_SPANS + 1 }, (_, i) =>
    Math.round((i * (stroke.length - 1)) / FEWEST_SPANS),
  );
  while (kept.length < MOST_FITTED_POINTS) {
    const { index, gap } = worstMiss(stroke, kept, closed, 3 * step);
    if (gap <= tolerance) break;
    kept.splice(
      kept.findIndex((other) => other > index),
      0,
      index,
    );
  }
  return curveThrough(stroke, kept, closed);
}
