// The height of the rivers' surfaces. Each lies just under the lowest ground that it has passed, so it cuts through
// whatever rises in its way. It is then held up to the level of the water that it enters.
import { groundAt, type Ground } from '../../../shared/landscape/sampling';
import { checkpoint } from '../checkpoint';
import { distanceBetween, type Course, type Station } from './course';
import { depthOf } from './hydraulics';

/** How far a river lies below its floodplain, in depths. */
const FREEBOARD = 0.5;
const EVENING_PASSES = 3;

function descend(ground: Ground, { stations, sourceLevel }: Course): void {
  let lowest = sourceLevel ?? Infinity;
  for (const station of stations) {
    const floor = Math.min(station.surface, groundAt(ground, station.x, station.y));
    // The lake's level is kept as far as its rim, which must not be cut.
    const isAtRim = distanceBetween(station, stations[0]) <= ground.grid.cell + station.width / 2;
    if (sourceLevel === undefined || !isAtRim)
      lowest = Math.min(lowest, floor - FREEBOARD * depthOf(station.width));
    station.surface = lowest;
  }
}

/** Lowers a river, from a station on, so that a tributary can reach it. */
function lowerFrom(stations: readonly Station[], first: number, surface: number): void {
  for (let index = first; index < stations.length && stations[index].surface > surface; index++)
    stations[index].surface = surface;
}

/** Evens out the steps that samples leave. An average of a falling line still falls. */
function evenOut(stations: readonly Station[]): void {
  let before = stations[0].surface;
  for (let index = 1; index < stations.length - 1; index++) {
    const { surface } = stations[index];
    if (surface < stations[0].surface)
      stations[index].surface = (before + 2 * surface + stations[index + 1].surface) / 4;
    before = surface;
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
    if (host) meet(stations, host.surface, host.width / 2);
    else if (mouthLevel !== undefined) meet(stations, mouthLevel, ground.grid.cell / 2);
  }
}
