// The measure of solvers/fields/descent.ts.
import { Floats, ReadonlyFloats } from './simd/arrays';
import { riseEast, riseSouth } from './simd/gradient';
import { abs, add, only, positive, scaled, sqrt, square, sub } from './simd/lanes';
import { hasEast, hasWest } from './simd/rows';

/** How far samples stand above the mean of two neighbours, over the cell. */
function crestAlong(height: ReadonlyFloats, i: i32, offset: i32, cell: f32): v128 {
  const around = scaled(add(height.four(i - offset), height.four(i + offset)), 0.5);
  return scaled(positive(sub(height.four(i), around)), 1 / cell);
}

export function measureDescent(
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
    const rowOffset = row > 0 && row < rows - 1 ? columns : 0;
    for (let column = 0, i = row * columns; i < end; column += 4, i += 4) {
      const isInside = v128.and(hasWest(column), hasEast(column, columns));
      const east = add(
        abs(riseEast(height, i, column, columns, cell)),
        only(isInside, crestAlong(height, i, 1, cell)),
      );
      const south = add(
        abs(riseSouth(height, i, row, columns, rows, cell)),
        crestAlong(height, i, rowOffset, cell),
      );
      slope.setFourUpTo(i, end, sqrt(add(square(east), square(south))));
    }
  }
}
