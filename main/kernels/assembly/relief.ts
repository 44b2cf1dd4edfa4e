// The measures of solvers/fields/relief.ts.
import { Floats, ReadonlyFloats } from './simd/arrays';
import { riseEast, riseSouth } from './simd/gradient';
import { add, div, scaled, splat, sqrt, square, sub } from './simd/lanes';

export function measureSlope(
  first: i32,
  last: i32,
  height: ReadonlyFloats,
  slope: Floats,
  columns: i32,
  rows: i32,
  cell: f32,
): void {
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    for (let column = 0, i = row * columns; i < end; column += 4, i += 4) {
      const east = riseEast(height, i, column, columns, cell);
      const south = riseSouth(height, i, row, columns, rows, cell);
      slope.setFourUpTo(i, end, sqrt(add(square(east), square(south))));
    }
  }
}

export function measureShade(
  first: i32,
  last: i32,
  height: ReadonlyFloats,
  shade: Floats,
  columns: i32,
  rows: i32,
  cell: f32,
): void {
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    for (let column = 0, i = row * columns; i < end; column += 4, i += 4) {
      const east = riseEast(height, i, column, columns, cell);
      const south = riseSouth(height, i, row, columns, rows, cell);
      shade.setFourUpTo(i, end, div(south, sqrt(add(splat(1), add(square(east), square(south))))));
    }
  }
}

/** Turns the blurred ground into its height above the ground itself, over `reach`. */
export function measureHollowness(
  first: i32,
  last: i32,
  height: ReadonlyFloats,
  blurred: Floats,
  columns: i32,
  reach: f32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) {
    blurred.setFourUpTo(i, end, scaled(sub(blurred.four(i), height.four(i)), 1 / reach));
  }
}
