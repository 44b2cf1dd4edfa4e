// The passes of solvers/fields/arithmetic.ts. Their bands are runs of four samples, unless they say otherwise.
import { Floats, ReadonlyFloats } from './simd/arrays';
import { add, max, mul, scaled, splat } from './simd/lanes';
import { withinRow } from './simd/rows';

/** `sum = max(a × aShare + b × bShare, least)`, where `sum` may be either field. */
export function weighFields(
  first: i32,
  last: i32,
  sum: Floats,
  a: ReadonlyFloats,
  aShare: f32,
  b: ReadonlyFloats,
  bShare: f32,
  least: f32,
): void {
  const bound = splat(least);
  for (let i = 4 * first; i < 4 * last; i += 4)
    sum.setFour(i, max(add(scaled(a.four(i), aShare), scaled(b.four(i), bShare)), bound));
}

export function multiplyFields(first: i32, last: i32, target: Floats, factor: ReadonlyFloats): void {
  for (let i = 4 * first; i < 4 * last; i += 4) target.setFour(i, mul(target.four(i), factor.four(i)));
}

/** Its bands are rows. Nothing counts as less than zero. */
export function greatestInRows(
  first: i32,
  last: i32,
  field: ReadonlyFloats,
  greatest: Floats,
  columns: i32,
): void {
  for (let row = first; row < last; row++) {
    let lanes = splat(0);
    for (let column = 0; column < columns; column += 4)
      lanes = max(lanes, withinRow(column, columns, field.four(row * columns + column)));
    lanes = max(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
    greatest[row] = f32x4.extract_lane(max(lanes, v128.shuffle<f32>(lanes, lanes, 1, 0, 3, 2)), 0);
  }
}

function addLanes(a: v128): f64 {
  const pairs = add(a, v128.shuffle<f32>(a, a, 2, 3, 0, 1));
  return f64(f32x4.extract_lane(pairs, 0)) + f64(f32x4.extract_lane(pairs, 1));
}

export function sumOf(field: ReadonlyFloats, length: i32): f64 {
  let sum: f64 = 0;
  let i = 0;
  for (; i + 4 <= length; i += 4) sum += addLanes(field.four(i));
  for (; i < length; i++) sum += field[i];
  return sum;
}
