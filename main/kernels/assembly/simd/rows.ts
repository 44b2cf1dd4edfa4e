// Where four samples lie in their row, and what they add up to.
import { counting, greater, less, only, splat } from './lanes';

export function hasWest(column: i32): v128 {
  return greater(counting(column), splat(0));
}

export function hasEast(column: i32, columns: i32): v128 {
  return less(counting(column), splat(f32(columns - 1)));
}

/** Zero in the lanes that lie past the end of the row. */
export function withinRow(column: i32, columns: i32, values: v128): v128 {
  return only(less(counting(column), splat(f32(columns))), values);
}

export function sumOfLanes(values: v128): f32 {
  return (
    f32x4.extract_lane(values, 0) +
    f32x4.extract_lane(values, 1) +
    f32x4.extract_lane(values, 2) +
    f32x4.extract_lane(values, 3)
  );
}
