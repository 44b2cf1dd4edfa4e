// The passes of solvers/fields/blur.ts: y ← y + (1 − memory)·(x − y), run both ways along an axis.
import { Floats } from './simd/arrays';
import { abs, counting, greater, mix, only, splat, toIntegers } from './simd/lanes';

/** Tails die away into subnormal numbers, which are many times slower to multiply. */
const NEGLIGIBLE: f32 = 1e-20;

function pulled(value: v128, towards: v128, memory: f32): v128 {
  const result = mix(value, towards, splat(memory));
  return only(greater(abs(result), splat(NEGLIGIBLE)), result);
}

/** Each step waits for the one before, so the four lanes hold four rows. `way` is 1 or -1. */
function filterRows(field: Floats, starts: v128, columns: i32, way: i32, memory: f32): void {
  let places = way > 0 ? starts : i32x4.add(starts, i32x4.splat(columns - 1));
  let running = field.gather(places);
  for (let step = 1; step < columns; step++) {
    places = i32x4.add(places, i32x4.splat(way));
    running = pulled(field.gather(places), running, memory);
    field.scatter(places, running);
  }
}

/** Its bands are groups of four rows. A last, short group takes its last row more than once. */
export function blurRows(first: i32, last: i32, field: Floats, columns: i32, rows: i32, memory: f32): void {
  for (let row = 4 * first; row < 4 * last; row += 4) {
    const group = i32x4.min_s(toIntegers(counting(row)), i32x4.splat(rows - 1));
    const starts = i32x4.mul(group, i32x4.splat(columns));
    filterRows(field, starts, columns, 1, memory);
    filterRows(field, starts, columns, -1, memory);
  }
}

function pullSpan(field: Floats, start: i32, end: i32, towards: i32, memory: f32): void {
  for (let i = start; i < end; i += 4) {
    field.setFourUpTo(i, end, pulled(field.four(i), field.four(i + towards), memory));
  }
}

/** Its bands are strips of columns, each `strip` wide. */
export function blurColumns(
  first: i32,
  last: i32,
  field: Floats,
  columns: i32,
  rows: i32,
  strip: i32,
  memory: f32,
): void {
  const left = first * strip;
  const right = min(last * strip, columns);
  for (let start = columns; start < rows * columns; start += columns) {
    pullSpan(field, start + left, start + right, -columns, memory);
  }
  for (let start = (rows - 2) * columns; start >= 0; start -= columns) {
    pullSpan(field, start + left, start + right, columns, memory);
  }
}
