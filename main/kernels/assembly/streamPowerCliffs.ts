// The last pass of solvers/streamPower/hillslopes.ts: a chamfer sweep, which carries a limit right across the grid.
import { Floats } from './simd/arrays';
import { checkpointAt } from './simd/checkpoint';
import { add, min, splat } from './simd/lanes';

/** Four samples, each held within `step` a cell of the row before, and of `previous`, which is beside the four. */
function held(rise: Floats, i: i32, rowBefore: i32, previous: v128, step: f32): v128 {
  const before = i + rowBefore;
  const diagonal = add(min(rise.four(before - 1), rise.four(before + 1)), splat(step * 1.41421356));
  const own = min(rise.four(i), min(add(rise.four(before), splat(step)), diagonal));
  const inPairs = min(own, add(v128.shuffle<f32>(own, own, 1, 0, 3, 2), splat(step)));
  const acrossPairs = f32x4(2 * step, step, step, 2 * step);
  return min(previous, min(inPairs, add(v128.shuffle<f32>(inPairs, inPairs, 2, 2, 1, 1), acrossPairs)));
}

/** Lowers inner samples until none is more than `step` a cell above another. It needs six columns or more. */
export function trimCliffs(rise: Floats, columns: i32, rows: i32, step: f32): void {
  const eastward = f32x4(step, 2 * step, 3 * step, 4 * step);
  const westward = f32x4(4 * step, 3 * step, 2 * step, step);
  for (let row = 1; row < rows - 1; row++) {
    checkpointAt(row << 10);
    for (let column = 1; column < columns - 1; column += 4) {
      const i = row * columns + (column < columns - 5 ? column : columns - 5);
      rise.setFour(i, held(rise, i, -columns, add(splat(rise[i - 1]), eastward), step));
    }
  }
  for (let row = rows - 2; row > 0; row--) {
    checkpointAt(row << 10);
    for (let column = columns - 5; column > -3; column -= 4) {
      const i = row * columns + (column > 1 ? column : 1);
      rise.setFour(i, held(rise, i, columns, add(splat(rise[i + 4]), westward), step));
    }
  }
}
