// Carries plain courses to and from the records of main/kernels/assembly/water/course.ts.
import { describeSite } from '../../main/kernels/built/riverLine';
import { copyIn, floats, ints } from '../../main/kernels/workspace';
import { DRY } from '../../shared/landscape/landscape';
import type { Course, Site, Station } from '../reference/riverCourse';

const STATION_DOUBLES = 6;
const COURSE_WORDS = 10;
/** Room for the stations that a kernel adds. */
const SPARE_STATIONS = 2000;

export function siteRecord({ grid, size, height, level }: Site): Int32Array {
  const site = ints(16);
  describeSite({
    ...grid,
    site,
    height: copyIn(height),
    level: copyIn(level),
    width: size[0],
    length: size[1],
    dry: DRY,
  });
  return site;
}

export function lineRecord(stations: Station[] = []): Float32Array {
  const words = floats(2 * STATION_DOUBLES * (stations.length + SPARE_STATIONS));
  for (const [index, { x, y, surface, width, discharge, isPinned }] of stations.entries()) {
    const address = words.byteOffset + 8 * STATION_DOUBLES * index;
    new Float64Array(words.buffer, address).set([x, y, surface, width, discharge]);
    new Uint8Array(words.buffer, address)[40] = Number(isPinned ?? false);
  }
  return words;
}

export function lineAt(
  { buffer, byteOffset }: { buffer: ArrayBufferLike; byteOffset: number },
  count: number,
): Station[] {
  return Array.from({ length: count }, (_, index) => {
    const address = byteOffset + 8 * STATION_DOUBLES * index;
    const [x, y, surface, width, discharge] = new Float64Array(buffer, address, STATION_DOUBLES);
    return { x, y, surface, width, discharge, isPinned: new Uint8Array(buffer, address)[40] === 1 };
  });
}

export function courseRecords(courses: Course[]): Int32Array {
  const lines = courses.map(({ stations }) => lineRecord(stations).byteOffset);
  const words = ints(COURSE_WORDS * Math.max(1, courses.length));
  for (const [number, { stations, host, junction, ...course }] of courses.entries()) {
    const own = words.subarray(COURSE_WORDS * number);
    new Float64Array(own.buffer, own.byteOffset).set([course.sourceLevel, course.mouthLevel]);
    own.set([lines[number], stations.length - 1, host, junction, Number(course.hasPlume)], 4);
  }
  return words;
}

export function coursesIn(words: Int32Array): Course[] {
  return Array.from({ length: words.length / COURSE_WORDS }, (_, number) => {
    const own = words.subarray(COURSE_WORDS * number);
    const [sourceLevel, mouthLevel] = new Float64Array(own.buffer, own.byteOffset, 2);
    const [byteOffset, last, host, junction, hasPlume] = own.subarray(4);
    const stations = lineAt({ buffer: own.buffer, byteOffset }, last + 1);
    return { stations, sourceLevel, mouthLevel, host, junction, hasPlume: hasPlume === 1 };
  });
}
