// The height of the rivers' surfaces. Each lies just under the lowest ground that it has passed, so it cuts through
// whatever rises in its way. It is then held up to the level of the water that it enters.
import { groundAt, type Ground } from '../../../shared/landscape/sampling';
import { checkpoint } from '../checkpoint';
import { distanceBetween, type Course, type Station } from './course';
import { depthOf } from './hydraulics';
import { FALL_SLOPE } from './waterfalls';

/** How far a river lies below its floodplain, in depths. */
const FREEBOARD = 0.5;
/** The most that a tributary is steepened to reach the river that it joins. */
const RAMP_SLOPE = 0.25;
const EVENING_PASSES = 3;

function descend(ground: Ground, { stations, sourceLevel }: Course): void {
  let lowest = sourceLevel ?? Infinity;
  // A lake's level is kept until one station past its rim, which must not be cut.
  let isAtRim = sourceLevel !== undefined;
  for (const station of stations) {
    const floor = Math.min(station.surface, groundAt(ground, station.x, station.y));
    if (!isAtRim) lowest = Math.min(lowest, floor - FREEBOARD * depthOf(station.width));
    isAtRim &&= distanceBetween(station, stations[0]) <= Math.SQRT2 * ground.grid.cell;
    station.surface = lowest;
  }
}

/** Lowers a river, from a station on, so that a tributary can reach it. */
function lowerFrom(stations: readonly Station[], first: number, surface: number): void {
  for (let index = first; index < stations.length && stations[index].surface > surface; index++)
    stations[index].surface = surface;
}

/** Evens out the steps that samples leave, but not waterfalls. An average of a falling line still falls. */
function evenOut(stations: readonly Station[]): void {
  let before = stations[0].surface;
  for (let index = 1; index < stations.length - 1; index++) {
    const { surface } = stations[index];
    const after = stations[index + 1].surface;
    const isFall = before - after > FALL_SLOPE * distanceBetween(stations[index - 1], stations[index + 1]);
    if (surface < stations[0].surface && !isFall)
      stations[index].surface = (before + 2 * surface + after) / 4;
    before = surface;
  }
}

/** Cuts a tributary down to a river that lies below its own floor, over a ramp and not a step. */
function rampDown(stations: readonly Station[], host: Station): void {
  const mouth = stations[stations.length - 1];
  const drop =
    (stations.find((station) => distanceBetween(station, mouth) <= host.width / 2) ?? mouth).surface -
    host.surface;
  const source = stations[0].surface;
  let beyondBank = -host.width / 2;
  for (let index = stations.length - 1; index > 0 && stations[index].surface < source; index--) {
    const cut = Math.min(drop, drop - RAMP_SLOPE * beyondBank);
    if (cut <= 0) break;
    stations[index].surface -= cut;
    beyondBank += distanceBetween(stations[index], stations[index - 1]);
  }
}

/** Makes the end of a river level with what it enters, within `reach` metres, and nothing above it lower. */
function meet(stations: readonly Station[], level: number, reach: number): void {
  const mouth = stations[stations.length - 1];
  let index = stations.length - 1;
  for (; index > 0 && distanceBetween(stations[index], mouth) <= reach; index--)
    stations[index].surface = level;
  for (; index >= 0 && stations[index].surface < level; index--) stations[index].surface = level;
}

/** Sets every station's surface. Each course must come after the one that it joins. */
export function gradeCourses(ground: Ground, courses: readonly Course[]): void {
  for (const course of courses) {
    checkpoint();
    descend(ground, course);
  }
  for (const { stations, junction } of courses.toReversed()) {
    for (let pass = 0; pass < EVENING_PASSES; pass++) evenOut(stations);
    if (junction) lowerFrom(junction.course.stations, junction.index, stations[stations.length - 1].surface);
  }
  for (const { stations, junction, mouthLevel } of courses) {
    const host = junction?.course.stations[junction.index];
    if (host) {
      rampDown(stations, host);
      meet(stations, host.surface, host.width / 2);
    } else if (mouthLevel !== undefined) {
      meet(stations, mouthLevel, ground.grid.cell / 2);
    }
  }
}
