// Lanes for a region, as evenly spaced streamlines (Jobard and Lefer 1997) of a field of directions (Chen and others
// 2008). The field runs along the contours, and where the land is level, along the region's own length. Cross lanes
// run square to it, or slant where that would be too steep.
import type { Polygon } from '../../../shared/curves/polygon';
import { distanceBetween, type Place } from '../../../shared/curves/spline';
import { boundsAround } from '../../../shared/landscape/grid';
import { valueNoise } from '../../../shared/math/noise';
import { checkpoint } from '../checkpoint';
import { Buckets } from '../fields/buckets';
import type { Buildable } from './buildable';

/** In metres. */
const STEP = 8;
const SHORTEST_LANE = 32;
/** The field follows the lie of the land over this distance, and not its bumps. */
const SMOOTHING = 25;
/** On this slope, the contours count for as much as the region's length. */
const TELLING_SLOPE = 0.035;
const STEEPEST_CROSS_LANE = 0.13;
const CROSS_SPACING = 1.9;
/** A lane ends when it comes within this share of the spacing of another. */
const CROWDING = 0.62;
const SHARPEST_TURN = 0.3;
const WANDER = { radians: 0.3, metres: 140 };
const MOST_SEEDS_ACROSS = 400;
const MOST_STEPS = 2000;

export interface LanePlan {
  readonly region: Polygon;
  readonly land: Buildable;
  /** Between neighbouring lanes, which is two lots deep. */
  readonly spacing: number;
  readonly key: number;
}

/** A direction has no sense, so directions are summed as vectors at twice their angle. */
function lengthwise(places: readonly Place[], centre: Place): number {
  let [cosines, sines] = [0, 0];
  for (const { x, y } of places) {
    cosines += (x - centre.x) ** 2 - (y - centre.y) ** 2;
    sines += 2 * (x - centre.x) * (y - centre.y);
  }
  return Math.atan2(sines, cosines) / 2;
}

function alongAt({ land, key }: LanePlan, axis: number, { x, y }: Place): number {
  const [east, north] = land.gradientAt(x, y, SMOOTHING);
  const [weight, contour] = [Math.hypot(east, north) / TELLING_SLOPE, Math.atan2(east, -north)];
  const level = axis + WANDER.radians * valueNoise(x / WANDER.metres, y / WANDER.metres, key);
  return (
    Math.atan2(
      weight * Math.sin(2 * contour) + Math.sin(2 * level),
      weight * Math.cos(2 * contour) + Math.cos(2 * level),
    ) / 2
  );
}

function acrossAt(plan: LanePlan, axis: number, place: Place): number {
  const slope = Math.hypot(...plan.land.gradientAt(place.x, place.y, SMOOTHING));
  return alongAt(plan, axis, place) + Math.asin(Math.min(1, Math.max(0.4, STEEPEST_CROSS_LANE / slope)));
}

function family(
  { region, land }: LanePlan,
  seeds: readonly Place[],
  spacing: number,
  directionAt: (place: Place) => number,
): Place[][] {
  const laid = new Buckets<Place>(spacing);
  const isWithin = (place: Place, reach: number): boolean =>
    laid.near(place.x, place.y).some((other) => distanceBetween(other, place) < reach);
  const isOpen = (place: Place): boolean =>
    region.holds(place.x, place.y) &&
    land.takesLane(place.x, place.y) &&
    !isWithin(place, CROWDING * spacing);

  const trace = (seed: Place, setOff: number, behind: readonly Place[]): Place[] => {
    const line: Place[] = [];
    const lap = Math.ceil((2 * spacing) / STEP);
    for (let [here, heading] = [seed, setOff]; line.length < MOST_STEPS;) {
      const turn = Math.atan(Math.tan(directionAt(here) - heading));
      heading += Math.max(-SHARPEST_TURN, Math.min(SHARPEST_TURN, turn));
      const next = (here = { x: here.x + STEP * Math.cos(heading), y: here.y + STEP * Math.sin(heading) });
      // Round a hill, a lane meets itself.
      const own = [...behind.slice(Math.max(0, lap - line.length)), ...line.slice(0, -lap)];
      if (!isOpen(next) || own.some((other) => distanceBetween(other, next) < 2 * STEP)) break;
      line.push(next);
    }
    return line;
  };

  return seeds.flatMap((seed) => {
    if (isWithin(seed, spacing) || !isOpen(seed)) return [];
    checkpoint();
    const ahead = trace(seed, directionAt(seed), []);
    const lane = [...trace(seed, directionAt(seed) + Math.PI, ahead).toReversed(), seed, ...ahead];
    if (STEP * (lane.length - 1) < SHORTEST_LANE) return [];
    for (const place of lane) laid.add(place, boundsAround(place.x, place.y, spacing));
    return [lane];
  });
}

export function lanesIn(plan: LanePlan): Place[][] {
  const { places } = plan.region.lattice(MOST_SEEDS_ACROSS, plan.spacing / 12);
  const mean = (axis: 'x' | 'y'): number =>
    places.reduce((sum, place) => sum + place[axis], 0) / places.length;
  const centre = { x: mean('x'), y: mean('y') };
  const axis = lengthwise(places, centre);
  const seeds = places.sort((a, b) => distanceBetween(a, centre) - distanceBetween(b, centre));
  return [
    ...family(plan, seeds, plan.spacing, (place) => alongAt(plan, axis, place)),
    ...family(plan, seeds, CROSS_SPACING * plan.spacing, (place) => acrossAt(plan, axis, place)),
  ];
}
