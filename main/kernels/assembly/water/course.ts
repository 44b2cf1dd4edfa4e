// A river while it is being laid out: a line of stations, and the operations that all its stages share.
// solvers/water/courses.ts makes room for these records, and so knows their sizes.
import { ReadonlyFloats, ReadonlyInts } from '../simd/arrays';
import { mix } from './numbers';

export const NONE = -1;
const STATION_BYTES = 48;
const COURSE_BYTES = 40;

@unmanaged
export class Station {
  x!: f64;
  y!: f64;
  /** The height of the valley's floor at first, and that of the water in the end. */
  surface!: f64;
  width!: f64;
  discharge!: f64;
  /** It keeps its height when the river settles, for the sake of a tributary or a lake. */
  isPinned!: bool;
}

@unmanaged
export class Line {
  [key: number]: Station;

  @operator('[]') get(index: i32): Station {
    return changetype<Station>(changetype<usize>(this) + index * STATION_BYTES);
  }
}

@unmanaged
export class Course {
  /** The levels of the standing water that it leaves and enters, either of which may be dry. */
  sourceLevel!: f64;
  mouthLevel!: f64;
  stations: Line = changetype<Line>(0);
  last!: i32;
  /** The number of the course that it joins, or NONE, and at which of its stations. */
  host!: i32;
  junction!: i32;
  hasPlume!: bool;
}

export function lineIn(words: ReadonlyFloats): Line {
  return changetype<Line>(words);
}

export function courseIn(courses: ReadonlyInts, number: i32): Course {
  return changetype<Course>(changetype<usize>(courses) + number * COURSE_BYTES);
}

export function distanceBetween(a: Station, b: Station): f64 {
  return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

export function placeBetween(station: Station, from: Station, to: Station, share: f64): void {
  station.x = mix(from.x, to.x, share);
  station.y = mix(from.y, to.y, share);
  station.surface = mix(from.surface, to.surface, share);
  station.width = mix(from.width, to.width, share);
  station.discharge = mix(from.discharge, to.discharge, share);
}

export function copyStation(station: Station, from: Station): void {
  placeBetween(station, from, from, 0);
}

/** Passes of the filter ¼, ½, ¼ over a line and its widths, between two stations that stay put. */
export function smoothLine(stations: Line, first: i32, last: i32, passes: i32): void {
  for (let pass = 0; pass < passes; pass++) {
    let x = stations[first].x;
    let y = stations[first].y;
    let width = stations[first].width;
    for (let index = first + 1; index < last; index++) {
      const station = stations[index];
      const next = stations[index + 1];
      const pullX = (x + next.x) / 2 - station.x;
      const pullY = (y + next.y) / 2 - station.y;
      const pullWidth = (width + next.width) / 2 - station.width;
      x = station.x;
      y = station.y;
      width = station.width;
      station.x += pullX / 2;
      station.y += pullY / 2;
      station.width += pullWidth / 2;
    }
  }
}
