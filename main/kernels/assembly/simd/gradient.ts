// The ground's rise over run at four samples of a row, from central differences that turn one-sided at the edges.
import { ReadonlyFloats } from './arrays';
import { mul, scaled, splat, sub, where } from './lanes';
import { hasEast, hasWest } from './rows';

export function riseEast(height: ReadonlyFloats, i: i32, column: i32, columns: i32, cell: f32): v128 {
  if (column > 0 && column + 4 < columns)
    return scaled(sub(height.four(i + 1), height.four(i - 1)), 0.5 / cell);
  const west = hasWest(column);
  const east = hasEast(column, columns);
  const here = height.four(i);
  const rise = sub(where(east, height.four(i + 1), here), where(west, height.four(i - 1), here));
  return mul(rise, where(v128.and(west, east), splat(0.5 / cell), splat(1 / cell)));
}

export function riseSouth(
  height: ReadonlyFloats,
  i: i32,
  row: i32,
  columns: i32,
  rows: i32,
  cell: f32,
): v128 {
  const north = row > 0 ? columns : 0;
  const south = row < rows - 1 ? columns : 0;
  return scaled(sub(height.four(i + south), height.four(i - north)), north === south ? 0.5 / cell : 1 / cell);
}
