// The two passes of solvers/fields/upsample.ts. Their bands are rows of the coarse grid.
import { Floats, ReadonlyFloats } from './simd/arrays';
import { add, scaled, sub } from './simd/lanes';

function onCubic(before: v128, from: v128, to: v128, after: v128): v128 {
  return scaled(sub(scaled(add(from, to), 9), add(before, after)), 1.0 / 16);
}

/** Fills the even rows. */
export function widenRows(first: i32, last: i32, coarse: ReadonlyFloats, fine: Floats, columns: i32): void {
  const coarseColumns = (columns + 1) >> 1;
  for (let row = first; row < last; row++) {
    const start = 2 * row * columns;
    const end = start + columns;
    for (let i = start, source = row * coarseColumns; i < end; i += 8, source += 4) {
      const old = coarse.four(source);
      const between = onCubic(coarse.four(source - 1), old, coarse.four(source + 1), coarse.four(source + 2));
      fine.setFourUpTo(i, end, v128.shuffle<f32>(old, between, 0, 4, 1, 5));
      if (i + 4 < end) fine.setFourUpTo(i + 4, end, v128.shuffle<f32>(old, between, 2, 6, 3, 7));
    }
    fine[start + 1] = 0.5 * (fine[start] + fine[start + 2]);
    fine[end - 2] = 0.5 * (fine[end - 3] + fine[end - 1]);
  }
}

/** Fills the odd row to the south of each even one. */
export function fillBetweenRows(first: i32, last: i32, fine: Floats, columns: i32, rows: i32): void {
  for (let row = 2 * first + 1; row < 2 * last; row += 2) {
    const end = (row + 1) * columns;
    const hasRoom = row > 1 && row < rows - 2;
    for (let i = row * columns; i < end; i += 4) {
      const north = fine.four(i - columns);
      const south = fine.four(i + columns);
      const between = hasRoom
        ? onCubic(fine.four(i - 3 * columns), north, south, fine.four(i + 3 * columns))
        : scaled(add(north, south), 0.5);
      fine.setFourUpTo(i, end, between);
    }
  }
}
