// Arithmetic on whole fields, for the erosion solver.
import { Floats, ReadonlyFloats } from './simd/arrays';
import {
  abs,
  add,
  clamp,
  counting,
  div,
  greater,
  less,
  linear,
  max,
  min,
  mix,
  mul,
  only,
  positive,
  scaled,
  smoothstep,
  splat,
  sqrt,
  square,
  sub,
  where,
} from './simd/lanes';

/** Land by the coast stands at most this many times as high above the sea as it was sketched. */
const COAST_STEEPENING: f32 = 2.5;
/** Half of a gap is closed where this share of the surroundings is held. */
const FADING_SHARE: f32 = 0.06;

/** into = offset + factor × from. */
export function rescale(
  first: i32,
  last: i32,
  from: ReadonlyFloats,
  into: Floats,
  columns: i32,
  offset: f32,
  factor: f32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4)
    into.setFourUpTo(i, end, linear(offset, factor, from.four(i)));
}

/** into = base + factor × other. */
export function combine(
  first: i32,
  last: i32,
  base: ReadonlyFloats,
  other: ReadonlyFloats,
  into: Floats,
  columns: i32,
  factor: f32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4)
    into.setFourUpTo(i, end, add(base.four(i), scaled(other.four(i), factor)));
}

/** Multiplies a field by a smooth step in another, from 0 at `from` to 1 at `to`. */
export function fade(
  first: i32,
  last: i32,
  field: Floats,
  by: ReadonlyFloats,
  columns: i32,
  from: f32,
  to: f32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4)
    field.setFourUpTo(i, end, mul(field.four(i), smoothstep(from, to, by.four(i))));
}

/** Multiplies a field by offset + factor × another. */
export function modulate(
  first: i32,
  last: i32,
  field: Floats,
  by: ReadonlyFloats,
  columns: i32,
  offset: f32,
  factor: f32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4)
    field.setFourUpTo(i, end, mul(field.four(i), linear(offset, factor, by.four(i))));
}

function sumOfLanes(a: v128): f32 {
  return (
    f32x4.extract_lane(a, 0) + f32x4.extract_lane(a, 1) + f32x4.extract_lane(a, 2) + f32x4.extract_lane(a, 3)
  );
}

/** For each row: the least, the greatest, the sum, the sum of the positive values and that of the squares. */
export function summariseRows(
  first: i32,
  last: i32,
  field: ReadonlyFloats,
  summaries: Floats,
  columns: i32,
): void {
  for (let row = first; row < last; row++) {
    const start = splat(field[row * columns]);
    let least = start;
    let greatest = start;
    let sum = splat(0);
    let positives = splat(0);
    let squares = splat(0);
    for (let column = 0; column < columns; column += 4) {
      const isInRow = less(counting(column), splat(f32(columns)));
      const values = only(isInRow, field.four(row * columns + column));
      least = min(least, where(isInRow, values, start));
      greatest = max(greatest, where(isInRow, values, start));
      sum = add(sum, values);
      positives = add(positives, positive(values));
      squares = add(squares, square(values));
    }
    least = min(least, v128.shuffle<f32>(least, least, 2, 3, 0, 1));
    greatest = max(greatest, v128.shuffle<f32>(greatest, greatest, 2, 3, 0, 1));
    summaries[5 * row] = f32.min(f32x4.extract_lane(least, 0), f32x4.extract_lane(least, 1));
    summaries[5 * row + 1] = f32.max(f32x4.extract_lane(greatest, 0), f32x4.extract_lane(greatest, 1));
    summaries[5 * row + 2] = sumOfLanes(sum);
    summaries[5 * row + 3] = sumOfLanes(positives);
    summaries[5 * row + 4] = sumOfLanes(squares);
  }
}

/** Raises the ground by its share of what has been lost, less where a river has the `power` to keep pace. */
export function raise(
  first: i32,
  last: i32,
  height: Floats,
  loss: ReadonlyFloats,
  shares: ReadonlyFloats,
  power: ReadonlyFloats,
  columns: i32,
  holding: f32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) {
    const share = div(shares.four(i), linear(1, holding, square(power.four(i))));
    height.setFourUpTo(i, end, add(height.four(i), mul(share, positive(loss.four(i)))));
  }
}

/** Divides a field by its local mean, up to `most`. */
export function normalise(
  first: i32,
  last: i32,
  field: Floats,
  mean: ReadonlyFloats,
  columns: i32,
  most: f32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4)
    field.setFourUpTo(i, end, clamp(div(field.four(i), max(mean.four(i), splat(1e-6))), 0, most));
}

/** Adds the mean `gap` of the held ground nearby, fading with the share of the surroundings that is `held`. */
export function closeGap(
  first: i32,
  last: i32,
  height: Floats,
  gap: ReadonlyFloats,
  held: ReadonlyFloats,
  columns: i32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) {
    const nearness = div(splat(1 + FADING_SHARE), add(held.four(i), splat(FADING_SHARE)));
    height.setFourUpTo(i, end, add(height.four(i), mul(gap.four(i), nearness)));
  }
}

/** Stretches the ground that stands above `foot` by `gain`. */
export function stretch(
  first: i32,
  last: i32,
  height: Floats,
  foot: ReadonlyFloats,
  gain: ReadonlyFloats,
  columns: i32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4)
    height.setFourUpTo(
      i,
      end,
      add(height.four(i), mul(gain.four(i), positive(sub(height.four(i), foot.four(i))))),
    );
}

/** Returns the bedrock to the sketch where it is not free, and keeps it above the base level. */
export function confine(
  first: i32,
  last: i32,
  height: Floats,
  sketch: ReadonlyFloats,
  sediment: ReadonlyFloats,
  freedom: ReadonlyFloats,
  columns: i32,
  baseLevel: f32,
  hasSea: bool,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) {
    const drawn = sketch.four(i);
    let level = max(height.four(i), min(drawn, splat(baseLevel)));
    if (hasSea) level = min(level, linear(baseLevel, COAST_STEEPENING, sub(drawn, splat(baseLevel))));
    height.setFourUpTo(i, end, mix(add(drawn, sediment.four(i)), level, freedom.four(i)));
  }
}

/** Raises the ground `filling` of the way to `surface` where it is free, and adds `share` of the rise to `gain`. */
export function fillTowards(
  first: i32,
  last: i32,
  height: Floats,
  surface: ReadonlyFloats,
  freedom: ReadonlyFloats,
  gain: Floats,
  columns: i32,
  filling: f32,
  share: f32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) {
    const rise = mul(scaled(freedom.four(i), filling), sub(surface.four(i), height.four(i)));
    height.setFourUpTo(i, end, add(height.four(i), rise));
    gain.setFourUpTo(i, end, add(gain.four(i), scaled(rise, share)));
  }
}

/** A stream that drains `fullArea` cells or more cuts the whole `depth`. */
export function cutBeds(
  first: i32,
  last: i32,
  height: Floats,
  area: ReadonlyFloats,
  freedom: ReadonlyFloats,
  columns: i32,
  fullArea: f32,
  depth: f32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) {
    const cut = mul(freedom.four(i), sqrt(clamp(scaled(area.four(i), 1 / fullArea))));
    height.setFourUpTo(i, end, sub(height.four(i), scaled(cut, depth)));
  }
}

/** Leaves a change of up to half the limit as it is, and bends the rest so that it never quite gets there. */
function softlyLimited(change: v128, limit: f32): v128 {
  const excess = positive(linear(-1, 2 / limit, abs(change)));
  const bent = linear(0.5 * limit, 0.49 * limit, div(excess, sqrt(add(splat(1), square(excess)))));
  return where(greater(excess, splat(0)), v128.or(bent, v128.and(change, splat(-0.0))), change);
}

/** Turns `height` and `sediment` into true metres, and finds the wear. Unchanged ground keeps its very bits. */
export function toTrueGround(
  first: i32,
  last: i32,
  ground: ReadonlyFloats,
  sketch: ReadonlyFloats,
  height: Floats,
  sediment: Floats,
  wear: Floats,
  columns: i32,
  scale: f32,
  limit: f32,
  top: f32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) {
    const change = softlyLimited(scaled(sub(height.four(i), sketch.four(i)), scale), limit);
    const level = min(add(ground.four(i), change), splat(top));
    const deposit = clamp(scaled(sediment.four(i), scale), 0, limit);
    height.setFourUpTo(i, end, level);
    sediment.setFourUpTo(i, end, deposit);
    wear.setFourUpTo(i, end, positive(add(sub(ground.four(i), level), deposit)));
  }
}

/** The greatest value within half a `stride` of each sample of a lattice. Its bands are the lattice's rows. */
export function poolGreatest(
  first: i32,
  last: i32,
  field: ReadonlyFloats,
  pooled: Floats,
  columns: i32,
  rows: i32,
  stride: i32,
): void {
  const half = stride >> 1;
  for (let row = first, i = first * ((columns - 1) / stride + 1); row < last; row++) {
    for (let centre = 0; centre < columns; centre += stride, i++) {
      let greatest = splat(-Infinity);
      for (let y = atLeast(row * stride - half, 0); y < atMost(row * stride + half + 1, rows); y++) {
        for (let x = atLeast(centre - half, 0); x < atMost(centre + half + 1, columns); x++) {
          greatest = max(greatest, splat(field[y * columns + x]));
        }
      }
      pooled[i] = f32x4.extract_lane(greatest, 0);
    }
  }
}

/** The greatest value within `radius` cells. */
export function dilate(
  first: i32,
  last: i32,
  field: ReadonlyFloats,
  dilated: Floats,
  columns: i32,
  rows: i32,
  radius: i32,
): void {
  for (let row = first; row < last; row++) {
    for (let column = 0; column < columns; column += 4) {
      let greatest = splat(-Infinity);
      for (let y = atLeast(row - radius, 0); y < atMost(row + radius + 1, rows); y++) {
        const reach = i32(f32.sqrt(f32(radius * (radius + 1) - (y - row) * (y - row))));
        for (let x = column - reach; x <= column + reach; x++) {
          if (x >= 0 && x + 4 <= columns) {
            greatest = max(greatest, field.four(y * columns + x));
            continue;
          }
          const isInRow = v128.and(greater(counting(x), splat(-1)), less(counting(x), splat(f32(columns))));
          greatest = max(greatest, where(isInRow, field.four(y * columns + x), greatest));
        }
      }
      dilated.setFourUpTo(row * columns + column, (row + 1) * columns, greatest);
    }
  }
}

function atLeast(value: i32, least: i32): i32 {
  return value > least ? value : least;
}

function atMost(value: i32, most: i32): i32 {
  return value < most ? value : most;
}
