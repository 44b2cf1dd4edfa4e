// A way in plan: the stations along the parts of its curve that lie in the world.
import type { Curve } from '../../../shared/curves/curve';
import { distanceBetween, traceCurve, type Place } from '../../../shared/curves/spline';
import { isInside, type Bounds, type Size } from '../../../shared/landscape/grid';
import type { Waters } from '../../../shared/landscape/landscape';
import type { RoadSurface } from '../../../shared/landscape/roads';
import type { Ground } from '../../../shared/landscape/sampling';
import { runsOf } from '../../../shared/math/runs';
import { clamp, mix } from '../../../shared/math/scalar';

/** The land before any way is built on it. */
export interface Site extends Ground {
  readonly size: Size;
  readonly waters?: Waters;
}

/** How a way is to be built. Lengths are in metres, and slopes are rise over run. */
export interface Design {
  readonly curve: Curve;
  readonly surface: RoadSurface;
  readonly width: number;
  readonly gradeLimit: number;
  readonly clearing: number;
  readonly cutSlope: number;
  readonly fillSlope: number;
  readonly headroom: number;
  readonly tallestFill: number;
}

export interface Stake extends Place {
  /** Metres from the route's start. */
  readonly distance: number;
  /** The height that the artist gave it. */
  readonly given: number | null;
}

/** It has at least two stakes. */
export interface Route {
  readonly design: Design;
  readonly stakes: readonly Stake[];
}

/** A way as it is built: a height and a `SUPPORT` for each stake. */
export interface Line extends Route {
  readonly heights: Float64Array;
  readonly supports: Uint8Array;
}

/** Stakes are half a width apart, within this range in metres, on every rung alike. */
const SPACING_RANGE = [1, 4] as const;
const MOST_STAKES = 20_000;
/** Stakes nearer than this, in metres, are one. */
const LEAST_SPACING = 0.2;

export const spacingOf = ({ width }: Design): number => clamp(width / 2, ...SPACING_RANGE);

export function boundsOfPlaces(places: readonly Place[]): Bounds {
  let [west, east, south, north] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const { x, y } of places) {
    west = Math.min(west, x);
    east = Math.max(east, x);
    south = Math.min(south, y);
    north = Math.max(north, y);
  }
  return { west, east, south, north };
}

type Mark = Omit<Stake, 'distance'>;

/** Where the step from a place inside the world to one outside leaves it. */
function exitOf(size: Size, inside: Place, outside: Place): Mark {
  const shareTo = (edge: number, from: number, to: number): number =>
    Math.abs(to) > edge ? (Math.sign(to) * edge - from) / (to - from) : 1;
  const share = Math.min(
    shareTo(size[0] / 2, inside.x, outside.x),
    shareTo(size[1] / 2, inside.y, outside.y),
  );
  return { x: mix(inside.x, outside.x, share), y: mix(inside.y, outside.y, share), given: null };
}

function stakeOut(marks: readonly Mark[]): Stake[] {
  const stakes: Stake[] = [];
  for (const { x, y, given } of marks) {
    const last = stakes.at(-1);
    const step = last ? distanceBetween(last, { x, y }) : 0;
    if (last && step < LEAST_SPACING) stakes[stakes.length - 1] = { ...last, given: last.given ?? given };
    else stakes.push({ x, y, given, distance: (last?.distance ?? 0) + step });
  }
  return stakes;
}

/** None for a curve that has no length in the world, and several for one that leaves it and comes back. */
export function routesOf(design: Design, size: Size): Route[] {
  const { curve } = design;
  const length = traceCurve(curve, Infinity).at(-1)!.distance;
  const marks = traceCurve(curve, Math.max(spacingOf(design), length / MOST_STAKES)).map(
    ({ x, y, knot }) => ({
      x,
      y,
      given: curve.points[knot]?.z ?? null,
    }),
  );
  return runsOf(marks.length, (i) => isInside(size, marks[i].x, marks[i].y))
    .map(([start, end]) => [
      ...(start > 0 ? [exitOf(size, marks[start], marks[start - 1])] : []),
      ...marks.slice(start, end),
      ...(end < marks.length ? [exitOf(size, marks[end - 1], marks[end])] : []),
    ])
    .map((inside) => ({ design, stakes: stakeOut(inside) }))
    .filter(({ stakes }) => stakes.length > 1);
}
