// The sweeps of solvers/climate/sweep.ts.
import { Floats, ReadonlyFloats } from './simd/arrays';
import { max, mix, splat, sub } from './simd/lanes';
import { shifted, sweptRow } from './sweeps/upstream';

export function transpose(from: ReadonlyFloats, to: Floats, columns: i32, rows: i32): void {
  for (let column = 0, i = 0; column < columns; column++) {
    for (let row = 0; row < rows; row++, i++) to[i] = from[row * columns + column];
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
