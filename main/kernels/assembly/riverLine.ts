// From a chain of samples to a smooth line down the middle of its valley, and from a finished line to a course.
import { Floats, Ints, ReadonlyFloats, ReadonlyInts } from './simd/arrays';
import {
  copyStation,
  courseIn,
  distanceBetween,
  Line,
  lineIn,
  NONE,
  smoothLine,
  Station,
} from './water/course';
import { widthOf } from './water/hydraulics';
import { clamp, greater, lesser, mix, noiseAt, smoothstep } from './water/numbers';
import { groundAt, isFlooded, Site, siteIn } from './water/site';

/** A wide river cannot follow every turn of the grid, so its stations are at least this many widths apart. */
const LEAST_STEP_WIDTHS = 0.6;
const SMOOTHING_PASSES = 4;
/** In cells. A wander of under half a cell adds only what the grid cannot resolve, and bends its straight runs. */
const WANDER_LENGTH = 3.5;
const WANDER_REACH = 0.45;
/** How many samples ahead a river looks for a way round a detour. */
const LONGEST_DETOUR = 24;
/** Smoothing takes a river no higher up its valley's side than this many cells plus this many widths. */
const CLIMB_CELLS = 0.04;
const CLIMB_WIDTHS = 0.3;
/** A river starts at this share of its width. */
const SOURCE_WIDTH = 0.25;

export function describeSite(
  site: Ints,
  height: ReadonlyFloats,
  level: ReadonlyFloats,
  columns: i32,
  rows: i32,
  cell: f64,
  west: f64,
  north: f64,
  width: f64,
  length: f64,
  dry: f32,
): void {
  const record = siteIn(site);
  record.height = height;
  record.level = level;
  record.columns = columns;
  record.rows = rows;
  record.cell = cell;
  record.west = west;
  record.north = north;
  record.halfWidth = width / 2;
  record.halfLength = length / 2;
  record.dry = dry;
}

/** The next sample to visit, past any hairpin by which the drainage visits the lowest sample of a dry hollow. */
function pastDetour(site: Site, samples: ReadonlyInts, count: i32, index: i32): i32 {
  for (let ahead = min(count - 1, index + LONGEST_DETOUR); ahead > index + 2; ahead--) {
    const apart = abs(samples[ahead] - samples[index]);
    const isBeside = apart === 1 || abs(apart - site.columns) <= 1;
    if (isBeside && site.height[samples[ahead - 1]] <= site.height[samples[ahead]]) return ahead;
  }
  return index + 1;
}

function placeOn(site: Site, station: Station, sample: i32): void {
  station.x = site.west + f64(sample % site.columns) * site.cell;
  station.y = site.north - f64(sample / site.columns) * site.cell;
  station.surface = greater(site.height[sample], site.level[sample]);
}

/** Drops the stations that are too close together, and returns the index of the last. */
function thin(stations: Line, last: i32): i32 {
  let kept = 0;
  for (let index = 1; index < last; index++) {
    const station = stations[index];
    const step = LEAST_STEP_WIDTHS * station.width;
    if (
      distanceBetween(station, stations[kept]) >= step &&
      distanceBetween(station, stations[last]) >= step / 2
    )
      copyStation(stations[++kept], station);
  }
  copyStation(stations[++kept], stations[last]);
  return kept;
}

function wander(station: Station, cell: f64, key: i32): void {
  const u = station.x / (WANDER_LENGTH * cell);
  const v = station.y / (WANDER_LENGTH * cell);
  station.x += WANDER_REACH * cell * noiseAt(u, v, key);
  station.y += WANDER_REACH * cell * noiseAt(u, v, key + 1);
}

/** Draws a station back towards its sample, out of a lake or off a wall that its bed would have to cut away. */
function confine(site: Site, station: Station, sample: Station): void {
  const allowed = CLIMB_CELLS * site.cell + CLIMB_WIDTHS * station.width;
  const climb = groundAt(site, station.x, station.y) - sample.surface;
  const share = isFlooded(site, station.x, station.y) ? 0.0 : allowed / greater(allowed, climb);
  station.x = mix(sample.x, station.x, share);
  station.y = mix(sample.y, station.y, share);
}

/** Writes `valley` and returns its count, using `line` as scratch. A source that is NaN lies on the first sample. */
export function traceCentreline(
  site: ReadonlyInts,
  flow: ReadonlyFloats,
  samples: ReadonlyInts,
  count: i32,
  valley: Floats,
  line: Floats,
  sourceX: f64,
  sourceY: f64,
  widening: f64,
  greatestWidth: f64,
  key: i32,
): i32 {
  const ground = siteIn(site);
  const stations = lineIn(valley);
  const unsmoothed = lineIn(line);
  let last = -1;
  for (let index = 0; index < count; index = pastDetour(ground, samples, count, index)) {
    const station = stations[++last];
    placeOn(ground, station, samples[index]);
    // The last sample's flow is not this river's alone, and that of one in a lake has yet to evaporate.
    const own = min(index, count - 2);
    station.discharge = lesser(flow[samples[own]], flow[samples[own + 1]]);
    station.width = lesser(greatestWidth, widening * widthOf(station.discharge));
  }
  last = thin(stations, last);
  if (!isNaN(sourceX)) {
    stations[0].x = sourceX;
    stations[0].y = sourceY;
  }
  for (let index = 1; index < last; index++) {
    copyStation(unsmoothed[index], stations[index]);
    wander(stations[index], ground.cell, key);
  }
  smoothLine(stations, 0, last, SMOOTHING_PASSES);
  for (let index = 1; index < last; index++) confine(ground, stations[index], unsmoothed[index]);
  smoothLine(stations, 0, last, 1);
  return last + 1;
}

function taper(stations: Line, last: i32, widths: f64): void {
  const length = widths * stations[0].width;
  for (let index = 0, distance = 0.0; index <= last && distance < length; index++) {
    stations[index].width *= mix(SOURCE_WIDTH, 1, smoothstep(0, length, distance));
    if (index < last) distance += distanceBetween(stations[index], stations[index + 1]);
  }
}

/** Makes a course of stations that stay in the workspace. `source` and `mouth` are samples. */
export function openCourse(
  site: ReadonlyInts,
  courses: Ints,
  number: i32,
  stations: Floats,
  count: i32,
  source: i32,
  mouth: i32,
  taperWidths: f64,
): void {
  const ground = siteIn(site);
  const course = courseIn(courses, number);
  course.stations = lineIn(stations);
  course.last = count - 1;
  course.sourceLevel = ground.level[source];
  course.mouthLevel = ground.level[mouth];
  course.host = NONE;
  for (let index = 0; index < count; index++) {
    const station = course.stations[index];
    station.x = clamp(station.x, -ground.halfWidth, ground.halfWidth);
    station.y = clamp(station.y, -ground.halfLength, ground.halfLength);
  }
  if (course.sourceLevel === ground.dry) taper(course.stations, course.last, taperWidths);
}
