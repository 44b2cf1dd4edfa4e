// Arithmetic on whole fields, for the erosion solver.
import { Floats, ReadonlyFloats } from './simd/arrays';
import {
  add,
  counting,
  less,
  linear,
  max,
  min,
  mul,
  only,
  positive,
  scaled,
  smoothstep,
  splat,
  square,
  where,
} from './simd/lanes';
import { sumOfLanes } from './simd/rows';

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
