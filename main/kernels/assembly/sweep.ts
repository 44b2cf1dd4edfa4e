// The sweeps of solvers/climate/sweep.ts.
import { Floats, ReadonlyFloats } from './simd/arrays';
import { max, mix, splat, sub } from './simd/lanes';
import { shifted, sweptRow } from './sweeps/upstream';

function transposeBlock(from: ReadonlyFloats, i: i32, columns: i32, to: Floats, j: i32, rows: i32): void {
  const upperLeft = v128.shuffle<f32>(from.four(i), from.four(i + columns), 0, 4, 1, 5);
  const upperRight = v128.shuffle<f32>(from.four(i), from.four(i + columns), 2, 6, 3, 7);
  const lowerLeft = v128.shuffle<f32>(from.four(i + 2 * columns), from.four(i + 3 * columns), 0, 4, 1, 5);
  const lowerRight = v128.shuffle<f32>(from.four(i + 2 * columns), from.four(i + 3 * columns), 2, 6, 3, 7);
  to.setFour(j, v128.shuffle<f32>(upperLeft, lowerLeft, 0, 1, 4, 5));
  to.setFour(j + rows, v128.shuffle<f32>(upperLeft, lowerLeft, 2, 3, 6, 7));
  to.setFour(j + 2 * rows, v128.shuffle<f32>(upperRight, lowerRight, 0, 1, 4, 5));
  to.setFour(j + 3 * rows, v128.shuffle<f32>(upperRight, lowerRight, 2, 3, 6, 7));
}

export function transpose(from: ReadonlyFloats, to: Floats, columns: i32, rows: i32): void {
  const wholeColumns = columns & ~3;
  const wholeRows = rows & ~3;
  for (let row = 0; row < wholeRows; row += 4) {
    for (let column = 0; column < wholeColumns; column += 4)
      transposeBlock(from, row * columns + column, columns, to, column * rows + row, rows);
  }
  for (let row = 0; row < rows; row++) {
    for (let column = row < wholeRows ? wholeColumns : 0; column < columns; column++)
      to[column * rows + row] = from[row * columns + column];
  }
}

/** Finds the top of the shadow, or the ground where that is lit. A ray falls by `fall` from row to row. */
export function sweepShadow(
  given: ReadonlyFloats,
  swept: Floats,
  columns: i32,
  rows: i32,
  way: i32,
  shift: f32,
  fall: f32,
): void {
  for (let count = 0; count < rows; count++) {
    const start = sweptRow(count, rows, way) * columns;
    for (let column = 0, i = start; column < columns; column += 4, i += 4) {
      let top = given.four(i);
      if (count > 0)
        top = max(top, sub(shifted(swept, i - way * columns, column, columns, shift), splat(fall)));
      swept.setFourUpTo(i, start + columns, top);
    }
  }
}

/** Finds a running mean of what lies upstream, which keeps the share `memory` of itself from row to row. */
export function sweepMean(
  given: ReadonlyFloats,
  swept: Floats,
  columns: i32,
  rows: i32,
  way: i32,
  shift: f32,
  memory: f32,
): void {
  for (let count = 0; count < rows; count++) {
    const start = sweptRow(count, rows, way) * columns;
    for (let column = 0, i = start; column < columns; column += 4, i += 4) {
      let mean = given.four(i);
      if (count > 0)
        mean = mix(mean, shifted(swept, i - way * columns, column, columns, shift), splat(memory));
      swept.setFourUpTo(i, start + columns, mean);
    }
  }
}
