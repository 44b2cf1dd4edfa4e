// The closed lines that a flock's lure goes round: a route as it was drawn, or a ramble through a home area.
import type { Curve } from '../../shared/curves/curve';
import { Polygon } from '../../shared/curves/polygon';
import { isLoop, traceCurve, type Place } from '../../shared/curves/spline';
import { valueAt } from '../../shared/landscape/sampling';
import { random } from '../../shared/math/random';
import { clamp, mix } from '../../shared/math/scalar';
import type { Range, Tour } from '../../shared/motion/flock';

const TOUR_POINTS = 512;
const RAMBLE_STOPS = 14;
/** Birds start to climb for an obstacle at this slope. */
const CLIMB = 0.22;

export interface Touring {
  readonly range: Range;
  /** Above the floor, or for fish below the ceiling. */
  readonly height: number;
  readonly radius: number;
  readonly key: number;
}

export const isOpenIn = ({ grid, room }: Range, { x, y }: Place): boolean =>
  !room || valueAt(grid, room, x, y) > grid.cell;

function rambleIn(home: Curve, { range, key }: Touring): Curve | null {
  const open = new Polygon(home).lattice(40).places.filter((place) => isOpenIn(range, place));
  const stops = Array.from({ length: RAMBLE_STOPS }, (_, stop) => ({
    ...open[Math.floor(random(stop, 30, key) * open.length)],
    z: null,
  }));
  return open.length > 0 ? { points: stops, closed: true } : null;
}

/** At even steps. An open route is followed there and back. */
function lapOf(route: Curve): { places: Place[]; step: number } {
  const line = traceCurve(route, traceCurve(route, Infinity).at(-1)!.distance / TOUR_POINTS || 1);
  const length = line.at(-1)!.distance;
  const step = ((isLoop(route) ? 1 : 2) * length) / TOUR_POINTS;
  const places = Array.from({ length: TOUR_POINTS }, (_, i) => {
    const metres = length - Math.abs(length - i * step);
    const next = Math.max(
      0,
      line.findIndex(({ distance }) => distance >= metres),
    );
    const [from, to] = [line[Math.max(0, next - 1)], line[next]];
    const share = clamp((metres - from.distance) / (to.distance - from.distance) || 0);
    return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
  });
  return { places, step: step || 1 };
}

function heightsAlong(
  places: readonly Place[],
  step: number,
  { range: { grid, floor, ceiling }, height }: Touring,
): number[] {
  const floors = places.map(({ x, y }) => valueAt(grid, floor, x, y));
  if (ceiling)
    return places
      .map(({ x, y }) => valueAt(grid, ceiling, x, y))
      .map((top, i) => Math.max(top - height, (top + floors[i]) / 2));
  return floors.map((_, i) => {
    const cones = floors.map(
      (top, j) => top - CLIMB * step * Math.min(Math.abs(i - j), floors.length - Math.abs(i - j)),
    );
    return Math.max(...cones) + height;
  });
}

/** It begins at an open place. Null if it has none. */
export function tourOf(curve: Curve, isHome: boolean, touring: Touring): Tour | null {
  const route = isHome ? rambleIn(curve, touring) : curve;
  const lap = route && lapOf(route);
  const head = lap ? lap.places.findIndex((place) => isOpenIn(touring.range, place)) : -1;
  if (!lap || head < 0) return null;
  const places = [...lap.places.slice(head), ...lap.places.slice(0, head)];
  const heights = heightsAlong(places, lap.step, touring);
  return {
    points: Float32Array.from(places.flatMap(({ x, y }, i) => [x, y, heights[i]])),
    step: lap.step,
    radius: touring.radius,
  };
}
