// Reading a field at four samples and at their neighbours along the axes. `isAtSide` is always a literal, so the
// groups in the middle of a row are compiled without the tests that its first and last groups need.
import { Floats, ReadonlyFloats } from '../simd/arrays';
import { where } from '../simd/lanes';
import { hasEast, hasWest } from '../simd/rows';

/** All five loads of a stencil start from this one address, which V8 would otherwise work out for each. */
function addressBefore(field: ReadonlyFloats, i: i32): usize {
  return changetype<usize>(field) - 4 + (i << 2);
}

export function centreOf(field: ReadonlyFloats, i: i32): v128 {
  return v128.load(addressBefore(field, i), 4);
}

/** `step` is plus or minus a row's length, or zero at an edge, where a sample stands in for its neighbour. */
export function acrossFrom(field: ReadonlyFloats, i: i32, step: i32): v128 {
  return v128.load(addressBefore(field, i) + (step << 2), 4);
}

export function westOf(field: ReadonlyFloats, i: i32, column: i32, beyond: v128, isAtSide: bool): v128 {
  const west = v128.load(addressBefore(field, i));
  return isAtSide ? where(hasWest(column), west, beyond) : west;
}

export function eastOf(
  field: ReadonlyFloats,
  i: i32,
  column: i32,
  columns: i32,
  beyond: v128,
  isAtSide: bool,
): v128 {
  const east = v128.load(addressBefore(field, i), 8);
  return isAtSide ? where(hasEast(column, columns), east, beyond) : east;
}

/** The column of a row's last group. The groups between this and the first have neighbours on both sides. */
export function lastGroupOf(columns: i32): i32 {
  return (columns - 1) & ~3;
}

/** `remaining` counts the samples from `i` to the end of the row. */
export function put(field: Floats, i: i32, remaining: i32, values: v128, isAtSide: bool): void {
  if (isAtSide) field.setFourUpTo(i, i + remaining, values);
  else field.setFour(i, values);
}
