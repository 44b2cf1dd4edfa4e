// From courses to the points of rivers, with their plumes and white water. A waterfall is an unbroken run steeper than
// 40° whose drop is worth the name. A height field cannot overhang, so no fall is sheerer than its cells allow.
import { Floats, Ints, ReadonlyInts } from './simd/arrays';
import { copyStation, Course, courseIn, distanceBetween, NONE, Station } from './water/course';
import { depthOf, FALL_SLOPE, speedOf } from './water/hydraulics';
import { exponential, greater, lesser, mix, smoothstep } from './water/numbers';
import { DEPTH, FOAM, SPEED, STRIDE, SURFACE, WIDTH, X, Y } from './water/reaches';
import { isInside, levelAt, siteIn } from './water/site';

/** How far a plume reaches, in widths of its river. It is halved until it fits. */
const LONGEST_PLUME = 5.0;
const PLUME_SPREAD = 0.4;
/** The least drop of a waterfall, in metres and in widths. */
const LEAST_DROP = 1.0;
const LEAST_DROP_WIDTHS = 0.5;
/** The slope at which rapids begin, and how white they are just short of a fall. */
const RAPIDS_SLOPE = 0.04;
const RAPIDS_FOAM = 0.55;
/** Foam fades by a factor of e over this many widths. */
const FOAM_WIDTHS = 1.5;
/** White water runs this many times as fast as calm. */
const WHITE_WATER_SPEED = 4.0;
/** A fall is listed as x, y, z, drop, width and discharge. */
const FALL_STRIDE = 6;

/** Where a river enters the sea or a lake it runs on a little under the surface, spreading as it dies away. */
export function addPlume(site: ReadonlyInts, courses: Ints, number: i32): void {
  const ground = siteIn(site);
  const course = courseIn(courses, number);
  if (course.host !== NONE || course.mouthLevel === ground.dry) return;
  const mouth = course.stations[course.last];
  const before = course.stations[course.last - 1];
  const plume = course.stations[course.last + 1];
  copyStation(plume, mouth);
  for (let widths = LONGEST_PLUME; widths > 1 && !course.hasPlume; widths /= 2) {
    const steps = (widths * mouth.width) / distanceBetween(before, mouth);
    plume.x = mix(mouth.x, before.x, -steps);
    plume.y = mix(mouth.y, before.y, -steps);
    plume.width = mouth.width * (1 + PLUME_SPREAD * widths);
    course.hasPlume =
      isInside(ground, plume.x, plume.y) && levelAt(ground, plume.x, plume.y) === course.mouthLevel;
  }
  if (course.hasPlume) course.last++;
}

export function countStations(courses: ReadonlyInts, number: i32): i32 {
  return courseIn(courses, number).last + 1;
}

/** Whitens and lists a steep run if it is a waterfall. Returns how many there now are. */
function endRun(course: Course, lip: i32, foot: i32, points: Floats, falls: Floats, count: i32): i32 {
  const station = course.stations[lip];
  const drop = station.surface - course.stations[foot].surface;
  if (drop < greater(LEAST_DROP, LEAST_DROP_WIDTHS * station.width)) return count;
  for (let index = lip; index <= foot; index++) points[index * STRIDE + FOAM] = 1;
  const fall = count * FALL_STRIDE;
  falls[fall] = f32(station.x);
  falls[fall + 1] = f32(station.y);
  falls[fall + 2] = f32(station.surface);
  falls[fall + 3] = f32(drop);
  falls[fall + 4] = f32(station.width);
  falls[fall + 5] = f32(station.discharge);
  return count + 1;
}

/** Writes the share of the surface that is white at each point, and returns the number of falls. */
function whiten(course: Course, points: Floats, falls: Floats): i32 {
  let count = 0;
  let lip = 0;
  for (let index = 1; index <= course.last; index++) {
    const station = course.stations[index];
    const length = greater(1e-9, distanceBetween(course.stations[index - 1], station));
    const slope = (course.stations[index - 1].surface - station.surface) / length;
    if (slope < FALL_SLOPE) {
      count = endRun(course, lip, index - 1, points, falls, count);
      lip = index;
    }
    const carried =
      exponential(-length / (FOAM_WIDTHS * station.width)) * points[(index - 1) * STRIDE + FOAM];
    const rapids = RAPIDS_FOAM * sqrt(smoothstep(RAPIDS_SLOPE, FALL_SLOPE, slope));
    points[index * STRIDE + FOAM] = f32(greater(carried, rapids));
  }
  return endRun(course, lip, course.last, points, falls, count);
}

/** `box` holds west, east, south and north. */
function enclose(box: Floats, station: Station, isFirst: bool): void {
  for (let side = 0; side < 4; side += 2) {
    const centre = side === 0 ? station.x : station.y;
    box[side] = f32(lesser(isFirst ? centre : box[side], centre - station.width / 2));
    box[side + 1] = f32(greater(isFirst ? centre : box[side + 1], centre + station.width / 2));
  }
}

/** Writes a river's points, its bounds and its waterfalls, and returns the number of those. */
export function packCourse(
  courses: ReadonlyInts,
  number: i32,
  points: Floats,
  box: Floats,
  falls: Floats,
): i32 {
  const course = courseIn(courses, number);
  const fallCount = whiten(course, points, falls);
  for (let index = 0, p = 0; index <= course.last; index++, p += STRIDE) {
    const station = course.stations[index];
    points[p + X] = f32(station.x);
    points[p + Y] = f32(station.y);
    points[p + WIDTH] = f32(station.width);
    points[p + SURFACE] = f32(station.surface);
    points[p + DEPTH] = course.hasPlume && index === course.last ? 0 : f32(depthOf(station.width));
    points[p + SPEED] = f32(speedOf(station.discharge) * mix(1, WHITE_WATER_SPEED, points[p + FOAM]));
    enclose(box, station, index === 0);
  }
  return fallCount;
}
