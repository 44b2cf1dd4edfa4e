// The two passes of solvers/fields/climb.ts. A row first takes from the row before it, and then along itself.
import { Floats, ReadonlyFloats } from './simd/arrays';
import { checkpointAt } from './simd/checkpoint';
import { abs, add, counting, greater, less, min, splat, sub, where } from './simd/lanes';

function costVia(height: ReadonlyFloats, cost: Floats, from: i32, to: i32, toll: f32): v128 {
  return add(cost.four(from), add(abs(sub(height.four(to), height.four(from))), splat(toll)));
}

function takeFromRow(
  height: ReadonlyFloats,
  cost: Floats,
  start: i32,
  columns: i32,
  towards: i32,
  toll: f32,
): void {
  const diagonalToll = f32(Math.SQRT2) * toll;
  for (let column = 0, i = start; column < columns; column += 4, i += 4) {
    const straight = min(cost.four(i), costVia(height, cost, i + towards, i, toll));
    const hasWest = greater(counting(column), splat(0));
    const hasEast = less(counting(column), splat(f32(columns - 1)));
    const west = where(hasWest, costVia(height, cost, i + towards - 1, i, diagonalToll), straight);
    const east = where(hasEast, costVia(height, cost, i + towards + 1, i, diagonalToll), straight);
    cost.setFourUpTo(i, start + columns, min(straight, min(west, east)));
  }
}

function takeAlongRow(height: ReadonlyFloats, cost: Floats, from: i32, to: i32, way: i32, toll: f32): void {
  // Lanes are used for their minimum, which unlike that of single floats needs no branch.
  let running = splat(cost[from]);
  for (let i = from; i !== to; i += way) {
    const step = splat(f32.abs(height[i + way] - height[i]) + toll);
    running = min(add(running, step), splat(cost[i + way]));
    cost[i + way] = f32x4.extract_lane(running, 0);
  }
}

export function sweepClimb(height: ReadonlyFloats, cost: Floats, columns: i32, rows: i32, toll: f32): void {
  for (let row = 0, start = 0; row < rows; row++, start += columns) {
    checkpointAt(row << 10);
    if (row > 0) takeFromRow(height, cost, start, columns, -columns, toll);
    takeAlongRow(height, cost, start, start + columns - 1, 1, toll);
  }
  for (let row = rows - 1, start = row * columns; row >= 0; row--, start -= columns) {
    checkpointAt(row << 10);
    if (row < rows - 1) takeFromRow(height, cost, start, columns, columns, toll);
    takeAlongRow(height, cost, start + columns - 1, start, -1, toll);
  }
}
