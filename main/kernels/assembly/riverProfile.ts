// The height of the rivers' surfaces. Each lies just under the lowest ground that it has passed, so it cuts through
// whatever rises in its way. It is then held up to the level of the water that it enters.
import { Ints, ReadonlyInts } from './simd/arrays';
import { checkpointAt } from './simd/checkpoint';
import { Course, courseIn, distanceBetween, Line, NONE, Station } from './water/course';
import { depthOf, FALL_SLOPE } from './water/hydraulics';
import { clamp, greater, lesser } from './water/numbers';
import { groundAt, levelAround, Site, siteIn } from './water/site';

/** How far a river lies below its floodplain, in depths. */
const FREEBOARD = 0.5;
/** The most that a tributary is steepened to reach the river that it joins. */
const RAMP_SLOPE = 0.25;
const EVENING_PASSES = 3;
/** In cells: a lake's level is kept until one station past its rim, which must not be cut. */
const RIM_REACH = 1.4143;
/** How far a settled river stands above the ground at its higher edge, in depths. */
const LEAST_EDGE_DEPTHS = 0.06;
const GREATEST_EDGE_DEPTHS = 0.6;

function descend(site: Site, course: Course): void {
  let isAtRim = course.sourceLevel !== site.dry;
  let lowest = isAtRim ? course.sourceLevel : Infinity;
  for (let index = 0; index <= course.last; index++) {
    const station = course.stations[index];
    const bed = lesser(station.surface, groundAt(site, station.x, station.y));
    if (!isAtRim) lowest = lesser(lowest, bed - FREEBOARD * depthOf(station.width));
    isAtRim = isAtRim && distanceBetween(station, course.stations[0]) <= RIM_REACH * site.cell;
    station.surface = lowest;
  }
}

/** Lowers a river, from a station on, so that a tributary can reach it. */
function lowerFrom(course: Course, first: i32, surface: f64): void {
  for (let index = first; index <= course.last && course.stations[index].surface > surface; index++)
    course.stations[index].surface = surface;
}

/** Evens out the steps that samples leave, but not waterfalls. An average of a falling line still falls. */
function evenOut(stations: Line, last: i32): void {
  let before = stations[0].surface;
  for (let index = 1; index < last; index++) {
    const surface = stations[index].surface;
    const after = stations[index + 1].surface;
    const isFall =
      before - surface > FALL_SLOPE * distanceBetween(stations[index - 1], stations[index]) ||
      surface - after > FALL_SLOPE * distanceBetween(stations[index], stations[index + 1]);
    if (surface < stations[0].surface && !isFall)
      stations[index].surface = (before + 2 * surface + after) / 4;
    before = surface;
  }
}

/** Carries a river that passes over a lake's rim a station beyond it, so that its bed does not breach the rim. */
function holdOverRims(site: Site, course: Course): void {
  for (let index = 1; index < course.last; index++) {
    const before = course.stations[index - 1];
    const station = course.stations[index];
    const rim = levelAround(site, before.x, before.y);
    if (rim === site.dry || groundAt(site, before.x, before.y) < rim - depthOf(before.width)) continue;
    if (station.surface >= rim) continue;
    station.surface = lesser(before.surface, rim);
    station.isPinned = true;
    before.isPinned = true;
  }
}

/** Cuts a tributary down to a river that lies below its own floor, over a ramp and not a step. */
function rampDown(stations: Line, last: i32, host: Station): void {
  let bank = 0;
  while (bank < last && distanceBetween(stations[bank], stations[last]) > host.width / 2) bank++;
  const drop = stations[bank].surface - host.surface;
  let beyondBank = -host.width / 2;
  for (let index = last; index > 0 && stations[index].surface < stations[0].surface; index--) {
    const cut = lesser(drop, drop - RAMP_SLOPE * beyondBank);
    if (cut <= 0) break;
    stations[index].surface -= cut;
    beyondBank += distanceBetween(stations[index], stations[index - 1]);
  }
}

/** Makes the end of a river level with what it enters, within `reach` metres, and nothing above it lower. */
function meet(stations: Line, last: i32, level: f64, reach: f64): void {
  let index = last;
  for (; index > 0 && distanceBetween(stations[index], stations[last]) <= reach; index--)
    stations[index].surface = level;
  for (; index >= 0 && stations[index].surface < level; index--) stations[index].surface = level;
}

function junctionOf(courses: ReadonlyInts, course: Course): Station {
  return courseIn(courses, course.host).stations[course.junction];
}

/** Sets every station's surface. Each course must come after the one that it joins. */
export function gradeCourses(site: ReadonlyInts, courses: Ints, count: i32): void {
  const ground = siteIn(site);
  for (let number = 0; number < count; number++) {
    checkpointAt(number << 10);
    descend(ground, courseIn(courses, number));
  }
  for (let number = count - 1; number >= 0; number--) {
    const course = courseIn(courses, number);
    for (let pass = 0; pass < EVENING_PASSES; pass++) evenOut(course.stations, course.last);
    holdOverRims(ground, course);
    if (course.host !== NONE)
      lowerFrom(courseIn(courses, course.host), course.junction, course.stations[course.last].surface);
  }
  for (let number = 0; number < count; number++) {
    const course = courseIn(courses, number);
    if (course.host !== NONE) {
      const host = junctionOf(courses, course);
      host.isPinned = true;
      rampDown(course.stations, course.last, host);
      meet(course.stations, course.last, host.surface, host.width / 2);
    } else if (course.mouthLevel !== ground.dry) {
      meet(course.stations, course.last, course.mouthLevel, ground.cell / 2);
    }
  }
}

/** The ground under the higher of a station's two edges. */
function higherEdgeAt(site: Site, course: Course, index: i32): f64 {
  const station = course.stations[index];
  const before = course.stations[max(0, index - 1)];
  const after = course.stations[min(course.last, index + 1)];
  const reach = station.width / 2 / greater(1e-9, distanceBetween(before, after));
  const acrossX = (before.y - after.y) * reach;
  const acrossY = (after.x - before.x) * reach;
  return greater(
    groundAt(site, station.x + acrossX, station.y + acrossY),
    groundAt(site, station.x - acrossX, station.y - acrossY),
  );
}

/** To settle here would cut the rim of the lake that the river leaves. */
function isAtOutlet(site: Site, course: Course, index: i32): bool {
  if (course.sourceLevel === site.dry) return false;
  const station = course.stations[index];
  const reach = 2 * RIM_REACH * site.cell + station.width;
  return station.surface === course.sourceLevel || distanceBetween(station, course.stations[0]) < reach;
}

/** Seats the rivers on their carved beds, whose triangles cut the corners of every lip, hollow and junction. */
export function settleCourses(site: ReadonlyInts, courses: Ints, count: i32): void {
  const ground = siteIn(site);
  for (let number = 0; number < count; number++) {
    checkpointAt(number << 10);
    const course = courseIn(courses, number);
    const stations = course.stations;
    if (course.host !== NONE) {
      const host = junctionOf(courses, course);
      meet(stations, course.last, host.surface, host.width / 2);
    }
    for (let index = course.last - 1; index >= 0 && !isAtOutlet(ground, course, index); index--) {
      const station = stations[index];
      if (station.isPinned) continue;
      const edge = higherEdgeAt(ground, course, index);
      const depth = depthOf(station.width);
      // Rising only halfway to the station above, it cannot lift that one.
      const ceiling = (station.surface + stations[max(0, index - 1)].surface) / 2;
      const seated = clamp(
        station.surface,
        edge + LEAST_EDGE_DEPTHS * depth,
        edge + GREATEST_EDGE_DEPTHS * depth,
      );
      station.surface = greater(stations[index + 1].surface, lesser(ceiling, seated));
    }
  }
}
