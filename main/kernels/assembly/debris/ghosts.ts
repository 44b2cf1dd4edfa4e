// The ghost samples round a catchment. They stay dry, and stand above or below the water beside them by the fixed
// amounts in `rises`: those of the west side, then of the east, the north and the south.
import { Floats, ReadonlyFloats } from '../simd/arrays';
import { add, mul } from '../simd/lanes';
import { BED, groupAt, lanesOf, SEDIMENT, WATER } from './catchment';

function laneOf(values: v128, column: i32): f32 {
  const pair = column & 2 ? v128.shuffle<f32>(values, values, 2, 3, 2, 3) : values;
  return column & 1 ? f32x4.extract_lane(pair, 1) : f32x4.extract_lane(pair, 0);
}

function placeGhost(
  state: Floats,
  row: i32,
  column: i32,
  columns: i32,
  south: i32,
  east: i32,
  rise: f32,
): void {
  const edge = lanesOf(groupAt(state, row, column, columns));
  const level = edge[4 * BED + (column & 3)] + edge[4 * WATER + (column & 3)];
  const ghost = lanesOf(groupAt(state, row + south, column + east, columns));
  const lane = (column + east) & 3;
  ghost[4 * BED + lane] = level + rise;
  ghost[4 * WATER + lane] = 0;
  ghost[4 * SEDIMENT + lane] = 0;
}

/** Resets the ghosts that belong to a row. Those at the corners carry on both slopes. */
export function resetGhosts(state: Floats, rises: ReadonlyFloats, row: i32, columns: i32, rows: i32): void {
  placeGhost(state, row, 0, columns, 0, -1, rises[row]);
  placeGhost(state, row, columns - 1, columns, 0, 1, rises[rows + row]);
  if (row > 0 && row < rows - 1) return;
  const south = row === 0 ? -1 : 1;
  const start = 2 * rows + (row === 0 ? 0 : columns);
  for (let column = 0; column < columns; column++)
    placeGhost(state, row, column, columns, south, 0, rises[start + column]);
  placeGhost(state, row, 0, columns, south, -1, rises[row] + rises[start]);
  placeGhost(state, row, columns - 1, columns, south, 1, rises[rows + row] + rises[start + columns - 1]);
}

function exportedAt(state: Floats, row: i32, column: i32, columns: i32, rows: i32): f32 {
  const group = groupAt(state, row, column, columns);
  const isWest = column === 0;
  const isEast = column === columns - 1;
  const isNorth = row === 0;
  const isSouth = row === rows - 1;
  let flow = f32x4.splat(0);
  if (isWest) flow = add(flow, group.toWest);
  if (isEast) flow = add(flow, group.toEast);
  if (isNorth) flow = add(flow, group.toNorth);
  if (isSouth) flow = add(flow, group.toSouth);
  if (isNorth || isWest) flow = add(flow, group.toNorthWest);
  if (isNorth || isEast) flow = add(flow, group.toNorthEast);
  if (isSouth || isWest) flow = add(flow, group.toSouthWest);
  if (isSouth || isEast) flow = add(flow, group.toSouthEast);
  return laneOf(mul(flow, group.load), column);
}

/** The sediment that a row has just sent into ghosts. */
export function exportedFrom(state: Floats, row: i32, columns: i32, rows: i32): f32 {
  const stride = row === 0 || row === rows - 1 ? 1 : columns - 1;
  let sum: f32 = 0;
  for (let column = 0; column < columns; column += stride)
    sum += exportedAt(state, row, column, columns, rows);
  return sum;
}
