// Joins each river to the first larger one that it meets, wherever their meanders have taken them. `buckets` maps where
// the rivers laid so far run: for each square of four cells, one more than a course's number, and one of its stations.
import { Ints, ReadonlyInts } from './simd/arrays';
import {
  copyStation,
  Course,
  courseIn,
  distanceBetween,
  NONE,
  placeBetween,
  smoothLine,
  Station,
} from './water/course';
import { depthOf } from './water/hydraulics';
import { clamp, greater } from './water/numbers';
import { columnOf, isFlooded, rowOf, Site, siteIn } from './water/site';

/** A river captures any that comes within this many of its widths, plus this many cells, of its centre. */
const CAPTURE_WIDTHS = 2.2;
const CAPTURE_CELLS = 0.7;
/** A river does not climb into one that lies more than this many depths above it. */
const CAPTURE_DEPTHS = 4.0;
/** How many stations up and down a river are searched from the one that a bucket names. */
const SEARCH_STATIONS = 12;
const BLENDED_STATIONS = 4;
/** A river shorter than this many cells or widths is only a stub. */
const SHORTEST_CELLS = 5.0;
const SHORTEST_WIDTHS = 16.0;

function slotOf(site: Site, column: i32, row: i32): i32 {
  return 2 * ((row >> 1) * ((site.columns + 1) >> 1) + (column >> 1));
}

function reachOf(site: Site, station: Station): f64 {
  return CAPTURE_WIDTHS * station.width + CAPTURE_CELLS * site.cell;
}

function nearestOn(course: Course, station: Station, first: i32, last: i32): i32 {
  let found = 0;
  let least = Infinity;
  for (let index = max(0, first); index <= min(last, course.last); index++) {
    const distance = distanceBetween(course.stations[index], station);
    if (distance >= least) continue;
    least = distance;
    found = index;
  }
  return found;
}

function canCapture(site: Site, host: Course, contact: Station, course: Course, station: Station): bool {
  const leadsBack = course.sourceLevel !== site.dry && host.mouthLevel === course.sourceLevel;
  // It would have to run under the lake that it was about to enter.
  const isBelowMouth = host.mouthLevel !== course.mouthLevel && contact.surface < course.mouthLevel;
  const canEnter =
    contact.width > station.width / 2 &&
    contact.surface - station.surface < CAPTURE_DEPTHS * depthOf(contact.width);
  return (
    canEnter && !leadsBack && !isBelowMouth && distanceBetween(contact, station) < reachOf(site, contact)
  );
}

/** Sets a course's host and junction, and returns how many of its stations come before them, or 0 if it stays free. */
function findCaptor(site: Site, courses: Ints, buckets: ReadonlyInts, course: Course): i32 {
  for (let index = 1; index <= course.last; index++) {
    const station = course.stations[index];
    const slot = slotOf(site, i32(columnOf(site, station.x)), i32(rowOf(site, station.y)));
    if (buckets[slot] === 0) continue;
    const host = courseIn(courses, buckets[slot] - 1);
    const near = buckets[slot + 1];
    const contact = nearestOn(host, station, near - SEARCH_STATIONS, near + 2 * SEARCH_STATIONS);
    if (!canCapture(site, host, host.stations[contact], course, station)) continue;
    course.host = buckets[slot] - 1;
    course.junction = contact;
    return index;
  }
  return 0;
}

/** The parent may itself have been captured above this junction, in which case its captor is nearer. */
function findNearestDownstream(courses: Ints, course: Course, parent: i32): void {
  const mouth = course.stations[course.last];
  let least = Infinity;
  for (let number = parent; number !== NONE; number = courseIn(courses, number).host) {
    const host = courseIn(courses, number);
    const contact = nearestOn(host, mouth, 0, host.last);
    const distance = distanceBetween(host.stations[contact], mouth);
    if (distance >= least) continue;
    least = distance;
    course.host = number;
    course.junction = contact;
  }
}

/** Keeps a course's first stations, and leads it on to a little downstream of where it touches its host. */
function leadInto(site: Site, course: Course, host: Course, kept: i32, mostParts: i32): void {
  const from = course.stations[kept - 1];
  const contact = host.stations[course.junction];
  const lead = 0.7 * distanceBetween(from, contact);
  // Where the host skirts a lake, it is not at the lake's level.
  for (; course.junction < host.last; course.junction++) {
    const station = host.stations[course.junction];
    if (distanceBetween(contact, station) >= lead && !isFlooded(site, station.x, station.y)) break;
  }
  const junction = host.stations[course.junction];
  const parts = i32(
    clamp(ceil((2 * distanceBetween(from, junction)) / greater(site.cell, from.width)), 1, mostParts - 1),
  );
  course.last = kept - 1 + parts;
  const mouth = course.stations[course.last];
  copyStation(mouth, junction);
  mouth.width = from.width;
  mouth.discharge = from.discharge;
  for (let part = 1; part < parts; part++)
    placeBetween(course.stations[kept - 1 + part], from, mouth, f64(part) / parts);
  smoothLine(course.stations, max(0, kept - BLENDED_STATIONS), course.last, 3);
}

/** Ends a course in the first river to capture it, or else in `parent`, or else where it did. Returns its host. */
export function joinCourse(
  site: ReadonlyInts,
  courses: Ints,
  buckets: ReadonlyInts,
  number: i32,
  parent: i32,
  mostParts: i32,
): i32 {
  const course = courseIn(courses, number);
  const kept = findCaptor(siteIn(site), courses, buckets, course);
  if (kept === 0) findNearestDownstream(courses, course, parent);
  if (course.host !== NONE)
    leadInto(siteIn(site), course, courseIn(courses, course.host), kept > 0 ? kept : course.last, mostParts);
  return course.host;
}

/** 1 if a course is too short to be worth drawing. */
export function isStub(site: ReadonlyInts, courses: ReadonlyInts, number: i32): i32 {
  const course = courseIn(courses, number);
  const mouth = course.stations[course.last];
  const shortest = greater(SHORTEST_CELLS * siteIn(site).cell, SHORTEST_WIDTHS * mouth.width);
  return i32(distanceBetween(course.stations[0], mouth) < shortest);
}

/** Enters a course in the free buckets within its reach. */
export function claimBanks(site: ReadonlyInts, courses: ReadonlyInts, buckets: Ints, number: i32): void {
  const ground = siteIn(site);
  const course = courseIn(courses, number);
  for (let index = 0; index <= course.last; index++) {
    const station = course.stations[index];
    const reach = reachOf(ground, station);
    const left = i32(columnOf(ground, station.x - reach)) & ~1;
    const right = i32(columnOf(ground, station.x + reach));
    const bottom = i32(rowOf(ground, station.y - reach));
    for (let row = i32(rowOf(ground, station.y + reach)) & ~1; row <= bottom; row += 2) {
      for (let column = left; column <= right; column += 2) {
        const slot = slotOf(ground, column, row);
        if (buckets[slot] !== 0) continue;
        buckets[slot] = number + 1;
        buckets[slot + 1] = index;
      }
    }
  }
}
