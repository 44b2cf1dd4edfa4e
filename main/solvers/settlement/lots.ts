// Splits the blocks between streets into lots. Each frontage is walked in turn, and a lot goes as far back as the
// other streets and the lots before it allow. The ground plays no part, so changing it moves no lot of a drawn street.
import { cornersOf, gapToPlot, intoPlot, type Lot, type Plot } from '../../../shared/buildings/settlement';
import type { CurveSample, Place } from '../../../shared/curves/spline';
import { boundsAround } from '../../../shared/landscape/grid';
import { hash, signedRandom } from '../../../shared/math/random';
import { mix } from '../../../shared/math/scalar';
import { checkpoint } from '../checkpoint';
import { Buckets } from '../fields/buckets';

export const MOST_LOTS = 20_000;
/** The shares of its depth that a lot tries. */
const DEPTHS = [1, 0.85, 0.7];
/** A lot that does not fit moves on by this share of its width. */
const SHUFFLE = 0.06;
/** Neighbours may overlap by this many metres, so that a row carries on round a bend. */
const PARTY_WALL = 0.4;
const MOST_UNEVEN = 0.4;

export interface Frontage {
  readonly line: readonly CurveSample[];
  /** 1 for the left of the line, and -1 for the right. */
  readonly side: number;
  readonly key: number;
  /** Whether a lot may have its middle at a place. */
  readonly admits: (x: number, y: number) => boolean;
}

export interface LotPlan {
  readonly width: number;
  readonly depth: number;
  /** From the middle of a street to the front of its lots. */
  readonly setback: number;
  readonly unevenness: number;
  /** Places close together along all the roads, with the distance that lots keep from each. */
  readonly kerbs: readonly (Place & { readonly radius: number })[];
}

/** By the separating axis theorem. */
export function overlapping(a: Plot, b: Plot, allowed = PARTY_WALL): boolean {
  const isApart = (own: Plot, other: Plot): boolean => {
    const corners = cornersOf(other).map(([x, y]) => intoPlot(own, x, y));
    return [own.width, own.depth].some((side, axis) =>
      [-1, 1].some((sense) => corners.every((corner) => sense * corner[axis] > side / 2 - allowed)),
    );
  };
  return Math.hypot(a.x - b.x, a.y - b.y) < reachOf(a) + reachOf(b) && !isApart(a, b) && !isApart(b, a);
}

const reachOf = ({ width, depth }: Pick<Plot, 'width' | 'depth'>): number => Math.hypot(width, depth) / 2;

function placeAlong(line: readonly CurveSample[], metres: number): Place {
  let [low, high] = [0, line.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (line[middle].distance > metres) high = middle;
    else low = middle;
  }
  const [from, to] = [line[low], line[high]];
  const share = (metres - from.distance) / (to.distance - from.distance || 1);
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}

/** On the outside of a bend the street bulges towards the lot, which gives way. */
function plotBeside(
  { line, side }: Frontage,
  start: number,
  width: number,
  depth: number,
  setback: number,
): Plot {
  const [from, middle, to] = [0, 0.5, 1].map((share) => placeAlong(line, start + share * width));
  const rotation = Math.atan2(side * (to.y - from.y), side * (to.x - from.x));
  const chord = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, rotation, width, depth };
  const back = Math.max(0, intoPlot(chord, middle.x, middle.y)[1]) + setback + depth / 2;
  return { ...chord, x: chord.x - back * Math.sin(rotation), y: chord.y + back * Math.cos(rotation) };
}

export function splitIntoLots(frontages: readonly Frontage[], plan: LotPlan): Lot[] {
  const reach = reachOf({ width: (1 + MOST_UNEVEN) * plan.width, depth: plan.depth });
  const [kerbs, taken] = [new Buckets<LotPlan['kerbs'][number]>(reach), new Buckets<Lot>(2 * reach)];
  for (const kerb of plan.kerbs) kerbs.add(kerb, boundsAround(kerb.x, kerb.y, reach + kerb.radius));
  const isFree = (plot: Plot): boolean =>
    !taken.near(plot.x, plot.y).some((other) => overlapping(plot, other)) &&
    kerbs.near(plot.x, plot.y).every(({ x, y, radius }) => gapToPlot(plot, x, y) >= radius);

  const lots: Lot[] = [];
  for (const frontage of frontages) {
    const length = frontage.line.at(-1)!.distance;
    for (let [start, number] = [0, 0]; ;) {
      checkpoint();
      const key = hash(frontage.key, number, frontage.side);
      const width = plan.width * (1 + MOST_UNEVEN * plan.unevenness * signedRandom(key, 0, 0));
      if (start + width > length) break;
      const plot = DEPTHS.map((share) =>
        plotBeside(frontage, start, width, share * plan.depth, plan.setback),
      ).find((each) => frontage.admits(each.x, each.y) && isFree(each));
      start += plot ? width : SHUFFLE * width;
      if (!plot) continue;
      number++;
      if (lots.push({ ...plot, key }) > MOST_LOTS)
        throw new Error(
          `A layer holds at most ${MOST_LOTS.toLocaleString('en')} lots. Draw less, or make them larger`,
        );
      taken.add(lots.at(-1)!, boundsAround(plot.x, plot.y, 2 * reach));
    }
  }
  return lots;
}
