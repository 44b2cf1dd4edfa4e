// A grey picture of each material that repeats both ways. Across it is level, and up it is up the wall or the roof.
import type { Picture } from '../landscape/picture';
import { random, signedRandom } from '../math/random';
import { clamp, mix, smoothstep } from '../math/scalar';
import { PICTURE_MEAN, type MaterialName } from './materials';

export const PICTURE_PIXELS = 256;

/** Brightness at a place, with both coordinates from 0 to 1. */
type Pattern = (u: number, v: number) => number;

const wrapped = (index: number, count: number): number => ((index % count) + count) % count;

/** Value noise within ±1, with whole numbers of cells across and up. */
function grain(u: number, v: number, across: number, up: number): number {
  const [column, row] = [Math.floor(u * across), Math.floor(v * up)];
  const at = (i: number, j: number): number => signedRandom(wrapped(i, across), wrapped(j, up), across + up);
  const along = smoothstep(0, 1, u * across - column);
  return mix(
    mix(at(column, row), at(column + 1, row), along),
    mix(at(column, row + 1), at(column + 1, row + 1), along),
    smoothstep(0, 1, v * up - row),
  );
}

interface Unit {
  /** Where a place lies within its brick, tile or plank, from 0 to 1. */
  readonly across: number;
  readonly up: number;
  /** Within ±1, and the same all over one unit. */
  readonly tone: number;
}

/** Courses of units, each shifted by half of one against the last. `ragged` makes their lengths uneven. */
function unitAt(u: number, v: number, columns: number, rows: number, ragged = 0): Unit {
  const row = wrapped(Math.floor(v * rows), rows);
  const shifted = u + (0.5 * row + 2 * ragged * random(row, 0, 1)) / columns;
  const along = columns * shifted + ragged * grain(shifted, row / rows, columns, rows);
  const column = Math.floor(along);
  return {
    across: along - column,
    up: wrapped(v * rows, 1),
    tone: signedRandom(wrapped(column, columns), row, 2),
  };
}

/** 0 in a joint of some width, as a share of the unit, and 1 clear of it. */
const clearOf = (share: number, width: number): number =>
  smoothstep(0.3 * width, width, Math.min(share, 1 - share));

/** Each course lies in the shadow of the one above. */
const lapped = (up: number): number => 1 - 0.6 * smoothstep(0.72, 1, up);

const overlapping =
  (columns: number, rows: number, ragged: number): Pattern =>
  (u, v) => {
    const { across, up, tone } = unitAt(u, v, columns, rows, ragged);
    return (1 + 0.22 * tone + 0.1 * grain(u, v, 96, 12)) * lapped(up) * mix(0.5, 1, clearOf(across, 0.06));
  };

const PATTERNS: Record<MaterialName, Pattern> = {
  plaster: (u, v) => 1 + 0.03 * grain(u, v, 5, 4) + 0.03 * grain(u, v, 19, 17) + 0.04 * grain(u, v, 90, 90),
  stone(u, v) {
    const [bentU, bentV] = [u + 0.008 * grain(u, v, 11, 14), v + 0.018 * grain(u, v, 6, 5)];
    const { across, up, tone } = unitAt(bentU, bentV, 5, 9, 0.45);
    const face = 1 + 0.3 * tone + 0.14 * grain(u, v, 40, 40) + 0.12 * (up - 0.5);
    return mix(0.45, face, clearOf(across, 0.06) * clearOf(up, 0.11));
  },
  brick(u, v) {
    const { across, up, tone } = unitAt(u, v, 9, 26);
    return mix(1.6, 1 + 0.3 * tone + 0.1 * grain(u, v, 70, 70), clearOf(across, 0.04) * clearOf(up, 0.12));
  },
  planks(u, v) {
    const { up, tone } = unitAt(v, u, 1, 12);
    return (1 + 0.2 * tone + 0.16 * grain(u, v, 110, 5)) * mix(0.35, 1, clearOf(up, 0.08));
  },
  logs(u, v) {
    const { up, tone } = unitAt(u, v, 1, 9);
    return (1 + 0.14 * tone + 0.16 * grain(u, v, 5, 120)) * mix(0.22, 0.9 + 0.3 * up, clearOf(up, 0.24));
  },
  tiles(u, v) {
    const [column, row] = [Math.floor(9 * u), Math.floor(6 * v)];
    const roll = Math.sin(Math.PI * (9 * u - column));
    const tone = 1 + 0.26 * signedRandom(column, row, 3) + 0.08 * grain(u, v, 60, 40);
    return tone * mix(0.4, 1.1, Math.sqrt(roll)) * mix(1, lapped(6 * v - row), 0.7);
  },
  slate: overlapping(7, 10, 0),
  shingles: overlapping(12, 8, 0.4),
  thatch(u, v) {
    const course = wrapped(4 * v + 0.2 * grain(u, v, 30, 4), 1);
    return (1 + 0.3 * grain(u, v, 128, 9) + 0.16 * grain(u, v, 44, 5)) * mix(1, lapped(course), 0.3);
  },
  hedge: (u, v) =>
    (1 + 0.55 * grain(u, v, 44, 44)) * (1 + 0.4 * grain(u, v, 13, 13) + 0.2 * grain(u, v, 4, 4)),
  paint: (u, v) => 1 + 0.04 * grain(u, v, 24, 6),
  glass: () => 1,
};

export function paintMaterial(name: MaterialName): Picture {
  const side = PICTURE_PIXELS;
  const shades = new Float32Array(side * side).map((_, i) =>
    PATTERNS[name](((i % side) + 0.5) / side, 1 - (Math.floor(i / side) + 0.5) / side),
  );
  const gain = (PICTURE_MEAN * shades.length) / shades.reduce((sum, shade) => sum + shade);
  const rgba = new Uint8Array(4 * shades.length).fill(255);
  for (const [i, shade] of shades.entries())
    rgba.fill(255 * (1.055 * clamp(gain * shade, 0.004, 1) ** (1 / 2.4) - 0.055) + 0.5, 4 * i, 4 * i + 3);
  return { width: side, height: side, rgba };
}
