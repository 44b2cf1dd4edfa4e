// Meanders, as a wave about the valley's line with a wavelength of 10 to 14 widths. It swings only as far as the floor
// is level and dry, and dies away on steep ground. A second harmonic along the valley fattens the bends into loops.
// They are drawn, not migrated: there are no cut-offs or oxbows.
import { Floats, ReadonlyBytes, ReadonlyFloats, ReadonlyInts } from './simd/arrays';
import {
  copyStation,
  distanceBetween,
  Line,
  lineIn,
  placeBetween,
  smoothLine,
  Station,
} from './water/course';
import { depthOf } from './water/hydraulics';
import { clamp, greater, lesser, mix, noiseAt, PI, sine, smoothstep } from './water/numbers';
import { groundAt, isFlooded, isInside, Site, siteIn } from './water/site';

/** The way across the valley, to the left, and how many metres the river may swing to each side. */
@unmanaged
class Belt {
  acrossX!: f64;
  acrossY!: f64;
  left!: f64;
  right!: f64;
}

const WAVELENGTH_WIDTHS = 12.0;
const WAVELENGTH_SPREAD = 2.0;
const GREATEST_SWING_WIDTHS = 6.5;
/** Gradients of the valley at which meanders start to fade, and are gone. */
const GENTLE_GRADIENT = 0.035;
const STEEP_GRADIENT = 0.14;
/** Wavelengths, in cells, below which they fade and are gone. */
const SHORT_WAVE = 2.2;
const SHORTEST_WAVE = 1.2;
/** The floor is what lies within this many depths of the river's height, plus a gentle slope. */
const FLOOR_DEPTHS = 2.0;
const FLOOR_SLOPE = 0.07;
const PROBES = 6;
/** How far a single bend swings at the most. Any room that is left goes to a sweep several bends long. */
const BEND_WIDTHS = 3.2;
const SMALLEST_BEND = 0.2;
/** How far, in radians of the wave, bends come early or late. */
const IRREGULARITY = 1.3;
const LOOP_FULLNESS = 0.38;
const SKEW = 0.22;
/** On a meander stations are at most this many widths apart. Elsewhere they are added only to round a turn. */
const MEANDER_SPACING_WIDTHS = 0.7;
const SHARPEST_TURN = 0.14;

function beltIn(belts: ReadonlyFloats, index: i32): Belt {
  return changetype<Belt>(changetype<usize>(belts) + index * offsetof<Belt>());
}

function roomTowards(site: Site, station: Station, towardsX: f64, towardsY: f64, wanted: f64): f64 {
  if (wanted === 0) return 0;
  const tolerance = FLOOR_DEPTHS * depthOf(station.width);
  let room = 0.0;
  for (let probe = 1; probe <= PROBES; probe++) {
    const reach = (wanted * probe) / PROBES;
    const bank = reach + station.width / 2;
    const x = station.x + bank * towardsX;
    const y = station.y + bank * towardsY;
    const rise = abs(groundAt(site, x, y) - station.surface);
    if (rise > tolerance + FLOOR_SLOPE * bank || !isInside(site, x, y) || isFlooded(site, x, y)) break;
    room = reach;
  }
  return room;
}

function measureBelt(site: Site, belt: Belt, valley: Line, index: i32, last: i32, share: f64): void {
  const station = valley[index];
  const wavelength = WAVELENGTH_WIDTHS * station.width;
  // The valley's direction over half a wave, or its own bends would fold the meanders over.
  const span = max(2, i32(wavelength / 4 / greater(site.cell, station.width * 0.7) + 0.5));
  const before = valley[max(0, index - span)];
  const after = valley[min(last, index + span)];
  const length = greater(1e-9, distanceBetween(before, after));
  belt.acrossX = (before.y - after.y) / length;
  belt.acrossY = (after.x - before.x) / length;
  const vigour =
    smoothstep(STEEP_GRADIENT, GENTLE_GRADIENT, (before.surface - after.surface) / length) *
    smoothstep(SHORTEST_WAVE, SHORT_WAVE, wavelength / site.cell) *
    smoothstep(0, 2 * span, min(index, last - index));
  const wanted = share * vigour * GREATEST_SWING_WIDTHS * station.width;
  belt.left = roomTowards(site, station, belt.acrossX, belt.acrossY, wanted);
  belt.right = roomTowards(site, station, -belt.acrossX, -belt.acrossY, wanted);
}

/** Narrows a belt beside a pinch, so that the river eases in and out. */
function easeBelt(valley: Line, belts: Floats, index: i32, other: i32): void {
  const slack = 0.4 * distanceBetween(valley[index], valley[other]);
  const belt = beltIn(belts, index);
  belt.left = lesser(belt.left, beltIn(belts, other).left + slack);
  belt.right = lesser(belt.right, beltIn(belts, other).right + slack);
}

/** Moves a station that lies some share of the way between two belts. */
function swing(station: Station, from: Belt, to: Belt, share: f64, phase: f64, key: i32): void {
  const left = mix(from.left, to.left, share);
  const right = mix(from.right, to.right, share);
  if (left + right === 0) return;
  const size = mix(SMALLEST_BEND, 1, smoothstep(-0.7, 0.6, noiseAt(phase / 3.7, 0, key)));
  const turn = phase + IRREGULARITY * noiseAt(phase / 4.3, 3, key);
  const sweep = clamp(1.2 * noiseAt(phase / 9, 9, key), -1, 1);
  const room = (left + right) / 2;
  const bend = size * lesser(room, BEND_WIDTHS * station.width);
  const across = (left - right) / 2 + bend * sine(turn + SKEW * sine(turn)) + (room - bend) * sweep;
  const along = ((LOOP_FULLNESS * bend * bend) / (BEND_WIDTHS * station.width)) * sine(2 * turn);
  const acrossX = mix(from.acrossX, to.acrossX, share);
  const acrossY = mix(from.acrossY, to.acrossY, share);
  station.x += across * acrossX + along * acrossY;
  station.y += across * acrossY - along * acrossX;
}

function turnsAt(valley: Line, index: i32, last: i32): bool {
  if (index === 0 || index === last) return false;
  const inX = valley[index].x - valley[index - 1].x;
  const inY = valley[index].y - valley[index - 1].y;
  const outX = valley[index + 1].x - valley[index].x;
  const outY = valley[index + 1].y - valley[index].y;
  return abs(inX * outY - inY * outX) > SHARPEST_TURN * (inX * outX + inY * outY);
}

/** Into how many parts the reach above a station must be split. */
function partsAbove(valley: Line, belts: ReadonlyFloats, index: i32, last: i32, mostParts: i32): i32 {
  const fewest = turnsAt(valley, index, last) || turnsAt(valley, index - 1, last) ? 2 : 1;
  if (beltIn(belts, index).left + beltIn(belts, index).right === 0) return fewest;
  const spacing = MEANDER_SPACING_WIDTHS * valley[index].width;
  return i32(clamp(ceil(distanceBetween(valley[index], valley[index - 1]) / spacing), fewest, mostParts));
}

/** Whether any corner of a station's cell is on a river that was drawn, which must keep to its line. */
function isDrawn(site: Site, drawn: ReadonlyBytes, station: Station): bool {
  const column = i32(clamp((station.x - site.west) / site.cell, 0, site.columns - 2));
  const i = i32(clamp((site.north - station.y) / site.cell, 0, site.rows - 2)) * site.columns + column;
  return drawn[i] + drawn[i + 1] + drawn[i + site.columns] + drawn[i + site.columns + 1] > 0;
}

/** Writes to `line` a valley's line with its meanders, in stations close enough to draw them. Returns their count. */
export function meander(
  site: ReadonlyInts,
  valley: ReadonlyFloats,
  count: i32,
  belts: Floats,
  line: Floats,
  mostParts: i32,
  vigour: f64,
  drawn: ReadonlyBytes,
  key: i32,
): i32 {
  const straight = lineIn(valley);
  const stations = lineIn(line);
  const last = count - 1;
  for (let index = 0; index <= last; index++) {
    const share = isDrawn(siteIn(site), drawn, straight[index]) ? 0.0 : vigour;
    measureBelt(siteIn(site), beltIn(belts, index), straight, index, last, share);
  }
  for (let index = 1; index <= last; index++) easeBelt(straight, belts, index, index - 1);
  for (let index = last - 1; index >= 0; index--) easeBelt(straight, belts, index, index + 1);
  let mouth = 0;
  for (let index = last; index > 0; index--) mouth += partsAbove(straight, belts, index, last, mostParts);

  // The phase is counted from the mouth, which moves less than the source when the ground is edited.
  copyStation(stations[mouth], straight[last]);
  let phase = PI * noiseAt(straight[last].x / 97, straight[last].y / 97, key);
  const ownKey = key + i32(1000 * phase);
  for (let index = last, next = mouth - 1; index > 0; index--) {
    const from = straight[index];
    const belt = beltIn(belts, index);
    const parts = partsAbove(straight, belts, index, last, mostParts);
    const spread = WAVELENGTH_SPREAD * clamp(2 * noiseAt(phase / 4, 5, ownKey), -1, 1);
    const waves = distanceBetween(from, straight[index - 1]) / (from.width * (WAVELENGTH_WIDTHS + spread));
    for (let part = 1; part <= parts; part++, next--) {
      placeBetween(stations[next], from, straight[index - 1], f64(part) / parts);
      if (belt.left + belt.right > 0) phase += (2 * PI * waves) / parts;
      swing(stations[next], belt, beltIn(belts, index - 1), f64(part) / parts, phase, ownKey);
    }
  }
  smoothLine(stations, 0, mouth, 1);
  return mouth + 1;
}
