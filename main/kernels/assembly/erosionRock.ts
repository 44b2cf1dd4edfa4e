// The passes that carry the land onto a finer rung and roughen it, for solvers/erosion/refine.ts and erodeRung.ts.
import { barenessOf, between, exposureUnder, slopeAt } from './erosion/rock';
import { Floats, ReadonlyFloats } from './simd/arrays';
import {
  abs,
  add,
  clamp,
  counting,
  floor,
  linear,
  max,
  min,
  mix,
  mul,
  positive,
  scaled,
  splat,
  sub,
  toIntegers,
} from './simd/lanes';
import { signedRandom, valueNoise } from './simd/random';

const STEEPEST_JITTER_SLOPE: f32 = 0.7;
const SEDIMENT_JITTER: f32 = 0.16;
const CLIFF_SLOPE: f32 = 0.75;
/** The warp's wavelength, and the margin over which it fades at the edge, in cells. */
const BEND_CELLS: f32 = 5;
const MARGIN_CELLS: f32 = 6;
/** Warping crumples sediment, so this many metres of it cut the warp to its least share. */
const STIFF_SEDIMENT: f32 = 5;
const LEAST_WARP: f32 = 0.14;
/** In cells. Bolder detail, such as a sculpted knoll, stands through any depth of sediment. */
const DEEPEST_BURIAL: f32 = 0.4;
/** Ground far from the sketch has lost the sketch's detail, by this share of the distance. */
const FADING: f32 = 0.04;

function noiseAt(column: i32, row: i32, cells: f32, key: i32): v128 {
  return valueNoise(scaled(counting(column), 1 / cells), splat(f32(row) / cells), key);
}

/** Adds value noise, `cells` wide and within ± `size`. */
export function addNoise(
  first: i32,
  last: i32,
  field: Floats,
  columns: i32,
  cells: f32,
  size: f32,
  key: i32,
): void {
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    for (let column = 0, i = row * columns; i < end; column += 4, i += 4) {
      field.setFourUpTo(i, end, add(field.four(i), scaled(noiseAt(column, row, cells, key), size)));
    }
  }
}

/** Adds bumps to bare slopes. `jitter` and `swell` are the heights of narrow and broad ones, in falls across a cell. */
export function roughen(
  first: i32,
  last: i32,
  before: ReadonlyFloats,
  height: Floats,
  sediment: ReadonlyFloats,
  steepness: ReadonlyFloats,
  softness: ReadonlyFloats,
  erodibility: ReadonlyFloats,
  columns: i32,
  rows: i32,
  cell: f32,
  jitter: f32,
  swell: f32,
  gullying: f32,
  mantling: f32,
  key: i32,
): void {
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    for (let column = 0, i = row * columns; i < end; column += 4, i += 4) {
      const grain = scaled(signedRandom(counting(column), splat(f32(row)), key + 1), 0.4);
      let bump = scaled(add(noiseAt(column, row, 2.5, key), grain), jitter);
      if (swell > 0) bump = add(bump, scaled(noiseAt(column, row, 7, key + 2), swell));
      const slope = slopeAt(before, column, row, columns, rows, cell);
      const fall = scaled(min(slope, splat(STEEPEST_JITTER_SLOPE)), cell);
      const proneness = mul(linear(1, gullying, softness.four(i)), clamp(erodibility.four(i)));
      const bare = mul(
        between(SEDIMENT_JITTER, 1, exposureUnder(sediment.four(i))),
        barenessOf(steepness.four(i), slope, mantling),
      );
      height.setFourUpTo(i, end, add(before.four(i), mul(mul(bump, fall), mul(proneness, bare))));
    }
  }
}

/** Adds knobs and ledges to bare cliffs. `size` is their height in cells. */
export function addCrags(
  first: i32,
  last: i32,
  before: ReadonlyFloats,
  height: Floats,
  sediment: ReadonlyFloats,
  erodibility: ReadonlyFloats,
  columns: i32,
  rows: i32,
  cell: f32,
  size: f32,
  key: i32,
): void {
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    for (let column = 0, i = row * columns; i < end; column += 4, i += 4) {
      const steep = clamp(linear(-2 * CLIFF_SLOPE, 2, slopeAt(before, column, row, columns, rows, cell)));
      const cliff = mul(mul(steep, exposureUnder(sediment.four(i))), clamp(erodibility.four(i)));
      const along = scaled(counting(column + row), 1.0 / 16);
      const up = scaled(add(scaled(before.four(i), 1 / cell), scaled(counting(column), 0.2)), 0.4);
      const crag = add(noiseAt(column, row, 1.7, key), scaled(valueNoise(along, up, key + 1), 1.2));
      height.setFourUpTo(i, end, add(before.four(i), scaled(mul(cliff, crag), size * cell)));
    }
  }
}

function bilinear(field: ReadonlyFloats, corners: v128, columns: i32, east: v128, south: v128): v128 {
  const below = i32x4.add(corners, i32x4.splat(columns));
  const one = i32x4.splat(1);
  return mix(
    mix(field.gather(corners), field.gather(i32x4.add(corners, one)), east),
    mix(field.gather(below), field.gather(i32x4.add(below, one)), east),
    south,
  );
}

/** Pushes the land about by up to `reach` cells. `stiffness` is its sediment, blurred. */
export function warp(
  first: i32,
  last: i32,
  straightHeight: ReadonlyFloats,
  straightSediment: ReadonlyFloats,
  stiffness: ReadonlyFloats,
  erodibility: ReadonlyFloats,
  height: Floats,
  sediment: Floats,
  columns: i32,
  rows: i32,
  reach: f32,
  key: i32,
): void {
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    const rowMargin = splat(f32(row < rows - 1 - row ? row : rows - 1 - row));
    for (let column = 0, i = row * columns; i < end; column += 4, i += 4) {
      const margin = min(rowMargin, min(counting(column), sub(splat(f32(columns - 1)), counting(column))));
      const give = mul(
        clamp(linear(1, -1 / STIFF_SEDIMENT, stiffness.four(i)), LEAST_WARP, 1),
        clamp(erodibility.four(i)),
      );
      const push = scaled(mul(give, clamp(scaled(margin, 1 / MARGIN_CELLS))), reach);
      const x = clamp(
        add(counting(column), mul(push, noiseAt(column, row, BEND_CELLS, key))),
        0,
        f32(columns - 1),
      );
      const y = clamp(
        add(splat(f32(row)), mul(push, noiseAt(column, row, BEND_CELLS, key + 1))),
        0,
        f32(rows - 1),
      );
      const left = min(floor(x), splat(f32(columns - 2)));
      const top = min(floor(y), splat(f32(rows - 2)));
      const corners = i32x4.add(i32x4.mul(toIntegers(top), i32x4.splat(columns)), toIntegers(left));
      height.setFourUpTo(i, end, bilinear(straightHeight, corners, columns, sub(x, left), sub(y, top)));
      // A cubic undershoots beside the edge of a deposit.
      sediment.setFourUpTo(
        i,
        end,
        positive(bilinear(straightSediment, corners, columns, sub(x, left), sub(y, top))),
      );
    }
  }
}

/** Adds what the sketch holds beyond the `known` coarser one, less what has been buried or worn away. */
export function addSketchDetail(
  first: i32,
  last: i32,
  sketch: ReadonlyFloats,
  known: ReadonlyFloats,
  sediment: ReadonlyFloats,
  height: Floats,
  columns: i32,
  cell: f32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) {
    const faded = scaled(abs(sub(height.four(i), known.four(i))), FADING);
    const lost = min(add(sediment.four(i), faded), splat(DEEPEST_BURIAL * cell));
    const detail = sub(sketch.four(i), known.four(i));
    const hidden = min(lost, max(detail, f32x4.neg(lost)));
    height.setFourUpTo(i, end, add(height.four(i), sub(detail, hidden)));
  }
}
