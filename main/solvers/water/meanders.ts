// Meanders, as a wave about the valley's line with a wavelength of 10 to 14 widths. It swings only as far as the floor
// is level, and dies away on steep ground. A second harmonic along the valley fattens the bends into loops.
// They are drawn, not migrated: there are no cut-offs or oxbows.
import { isInside, type Size } from '../../../shared/landscape/grid';
import { groundAt, type Ground } from '../../../shared/landscape/sampling';
import { valueNoise } from '../../../shared/math/noise';
import { clamp, mix, smoothstep } from '../../../shared/math/scalar';
import { between, distanceBetween, smoothLine, type Station } from './course';
import { depthOf } from './hydraulics';

export interface MeanderRules {
  readonly size: Size;
  /** From 0 to 1. */
  readonly meander: number;
  readonly key: number;
}

/** The way across the valley, to the left, and how many metres the river may swing to each side. */
interface Belt {
  readonly acrossX: number;
  readonly acrossY: number;
  left: number;
  right: number;
}

const WAVELENGTH_WIDTHS = 12;
const WAVELENGTH_SPREAD = 2;
const GREATEST_SWING_WIDTHS = 6.5;
/** Gradients of the valley at which meanders start to fade, and are gone. */
const GENTLE_GRADIENT = 0.035;
const STEEP_GRADIENT = 0.14;
/** Wavelengths, in cells, below which they fade and are gone. */
const SHORT_WAVE = 2.2;
const SHORTEST_WAVE = 1.2;
/** The floor is what lies within this many depths of the river's height, plus a gentle slope. */
const FLOOR_DEPTHS = 2;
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

function roomTowards(
  ground: Ground,
  size: Size,
  station: Station,
  towardsX: number,
  towardsY: number,
  wanted: number,
): number {
  const tolerance = FLOOR_DEPTHS * depthOf(station.width);
  let room = 0;
  for (let probe = 1; probe <= PROBES; probe++) {
    const swing = (wanted * probe) / PROBES;
    const bank = swing + station.width / 2;
    const x = station.x + bank * towardsX;
    const y = station.y + bank * towardsY;
    const rise = Math.abs(groundAt(ground, x, y) - station.surface);
    if (rise > tolerance + FLOOR_SLOPE * bank || !isInside(size, x, y)) break;
    room = swing;
  }
  return room;
}

function beltAt(ground: Ground, stations: readonly Station[], index: number, rules: MeanderRules): Belt {
  const station = stations[index];
  const { cell } = ground.grid;
  const wavelength = WAVELENGTH_WIDTHS * station.width;
  // The valley's direction over half a wave, or its own bends would fold the meanders over.
  const span = Math.max(2, Math.round(wavelength / 4 / Math.max(cell, station.width * 0.7)));
  const before = stations[Math.max(0, index - span)];
  const after = stations[Math.min(stations.length - 1, index + span)];
  const length = distanceBetween(before, after) || 1;
  const acrossX = (before.y - after.y) / length;
  const acrossY = (after.x - before.x) / length;
  const vigour =
    smoothstep(STEEP_GRADIENT, GENTLE_GRADIENT, (before.surface - after.surface) / length) *
    smoothstep(SHORTEST_WAVE, SHORT_WAVE, wavelength / cell) *
    smoothstep(0, 2 * span, Math.min(index, stations.length - 1 - index));
  const wanted = rules.meander * vigour * GREATEST_SWING_WIDTHS * station.width;
  if (wanted === 0) return { acrossX, acrossY, left: 0, right: 0 };
  const left = roomTowards(ground, rules.size, station, acrossX, acrossY, wanted);
  return {
    acrossX,
    acrossY,
    left,
    right: roomTowards(ground, rules.size, station, -acrossX, -acrossY, wanted),
  };
}

/** Narrows the belt ahead of each pinch and after it, so that the river eases in and out. */
function easeBelts(stations: readonly Station[], belts: readonly Belt[]): void {
  const ease = (index: number, other: number): void => {
    const slack = 0.4 * distanceBetween(stations[index], stations[other]);
    belts[index].left = Math.min(belts[index].left, belts[other].left + slack);
    belts[index].right = Math.min(belts[index].right, belts[other].right + slack);
  };
  for (let index = 1; index < belts.length; index++) ease(index, index - 1);
  for (let index = belts.length - 2; index >= 0; index--) ease(index, index + 1);
}

/** Moves a station that lies some share of the way between two belts. */
function swing(station: Station, from: Belt, to: Belt, share: number, phase: number, key: number): void {
  const left = mix(from.left, to.left, share);
  const right = mix(from.right, to.right, share);
  if (left + right === 0) return;
  const size = mix(SMALLEST_BEND, 1, smoothstep(-0.7, 0.6, valueNoise(phase / 3.7, 0, key)));
  const turn = phase + IRREGULARITY * valueNoise(phase / 4.3, 3, key);
  const sweep = clamp(1.2 * valueNoise(phase / 9, 9, key), -1, 1);
  const room = (left + right) / 2;
  const bend = size * Math.min(room, BEND_WIDTHS * station.width);
  const across = (left - right) / 2 + bend * Math.sin(turn + SKEW * Math.sin(turn)) + (room - bend) * sweep;
  const along = ((LOOP_FULLNESS * bend * bend) / (BEND_WIDTHS * station.width)) * Math.sin(2 * turn);
  const acrossX = mix(from.acrossX, to.acrossX, share);
  const acrossY = mix(from.acrossY, to.acrossY, share);
  station.x += across * acrossX + along * acrossY;
  station.y += across * acrossY - along * acrossX;
}

function turnsAt(stations: readonly Station[], index: number): boolean {
  if (index === 0 || index === stations.length - 1) return false;
  const before = stations[index - 1];
  const after = stations[index + 1];
  const { x, y } = stations[index];
  const cross = (x - before.x) * (after.y - y) - (y - before.y) * (after.x - x);
  const dot = (x - before.x) * (after.x - x) + (y - before.y) * (after.y - y);
  return Math.abs(cross) > SHARPEST_TURN * dot;
}

/** A valley's line with its meanders, and stations close enough to draw them. */
export function meandering(ground: Ground, valley: readonly Station[], rules: MeanderRules): Station[] {
  const belts = valley.map((_, index) => beltAt(ground, valley, index, rules));
  easeBelts(valley, belts);
  const stations = [valley[valley.length - 1]];
  // The phase is counted from the mouth, which moves less than the source when the ground is edited.
  let phase = Math.PI * valueNoise(stations[0].x / 97, stations[0].y / 97, rules.key);
  const key = rules.key + Math.round(1000 * phase);
  for (let index = valley.length - 1; index > 0; index--) {
    const from = valley[index];
    const to = valley[index - 1];
    const swings = belts[index].left + belts[index].right > 0;
    const length = distanceBetween(from, to);
    const isTurning = turnsAt(valley, index) || turnsAt(valley, index - 1);
    const parts = Math.max(
      isTurning ? 2 : 1,
      swings ? Math.ceil(length / (MEANDER_SPACING_WIDTHS * from.width)) : 1,
    );
    const wavelength =
      from.width * (WAVELENGTH_WIDTHS + WAVELENGTH_SPREAD * clamp(2 * valueNoise(phase / 4, 5, key), -1, 1));
    for (let part = 1; part <= parts; part++) {
      const station = between(from, to, part / parts);
      if (swings) phase += (2 * Math.PI * length) / parts / wavelength;
      swing(station, belts[index], belts[index - 1], part / parts, phase, key);
      stations.push(station);
    }
  }
  smoothLine(stations, 1);
  return stations.toReversed();
}
