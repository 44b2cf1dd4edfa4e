// What the row before hands on to four samples, in a sweep from solvers/climate/sweep.ts.
import { ReadonlyFloats } from '../simd/arrays';
import { counting, mix, splat, where } from '../simd/lanes';

/** The row that comes `count` rows into a sweep. */
export function sweptRow(count: i32, rows: i32, way: i32): i32 {
  return way > 0 ? count : rows - 1 - count;
}

/** A field `shift` columns to the side of the samples from `i`, which are in `column`. Edge values continue. */
export function shifted(field: ReadonlyFloats, i: i32, column: i32, columns: i32, shift: f32): v128 {
  const straight = field.four(i);
  const isOnEdge = f32x4.eq(counting(column), splat(shift > 0 ? f32(columns - 1) : 0));
  const beside = where(isOnEdge, straight, field.four(shift > 0 ? i + 1 : i - 1));
  return mix(straight, beside, splat(f32.abs(shift)));
}
