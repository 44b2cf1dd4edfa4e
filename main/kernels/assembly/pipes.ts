// A step of solvers/debris/pipes.ts. Bands are blocks of rows. Once the flows of each block's first and last rows
// are known, blocks are independent, and both halves of the step are done in one sweep through memory.
import { groupAt, groupsPerRow, lanesOf } from './debris/catchment';
import { exportedFrom, resetGhosts } from './debris/ghosts';
import { findFlows, moveWaterAndBed, Rules } from './debris/pipeRows';
import { Floats, ReadonlyFloats } from './simd/arrays';
import { max as atLeast, scaled, splat } from './simd/lanes';
import { withinRow } from './simd/rows';

function lastRowOf(block: i32, blockRows: i32, rows: i32): i32 {
  return min((block + 1) * blockRows, rows) - 1;
}

export function findSeamFlows(
  first: i32,
  last: i32,
  state: Floats,
  rules: ReadonlyFloats,
  columns: i32,
  rows: i32,
  blockRows: i32,
): void {
  for (let block = first; block < last; block++) {
    const top = block * blockRows;
    const bottom = lastRowOf(block, blockRows, rows);
    for (let row = top; row <= bottom; row += max(1, bottom - top))
      findFlows(groupAt(state, row, 0, columns), groupsPerRow(columns), changetype<Rules>(rules));
  }
}

export function sweepBlocks(
  first: i32,
  last: i32,
  state: Floats,
  rules: ReadonlyFloats,
  rises: ReadonlyFloats,
  exported: Floats,
  columns: i32,
  rows: i32,
  blockRows: i32,
): void {
  const stride = groupsPerRow(columns);
  for (let block = first; block < last; block++) {
    const bottom = lastRowOf(block, blockRows, rows);
    for (let row = block * blockRows; row <= bottom; row++) {
      if (row + 1 < bottom) findFlows(groupAt(state, row + 1, 0, columns), stride, changetype<Rules>(rules));
      moveWaterAndBed(groupAt(state, row, 0, columns), stride, changetype<Rules>(rules));
      exported[row] += exportedFrom(state, row, columns, rows);
      resetGhosts(state, rises, row, columns, rows);
    }
  }
}

export function placeGhosts(
  first: i32,
  last: i32,
  state: Floats,
  rises: ReadonlyFloats,
  columns: i32,
  rows: i32,
): void {
  for (let row = first; row < last; row++) resetGhosts(state, rises, row, columns, rows);
}

export function packField(
  first: i32,
  last: i32,
  state: Floats,
  field: ReadonlyFloats,
  place: i32,
  factor: f32,
  least: f32,
  columns: i32,
): void {
  for (let row = first; row < last; row++) {
    for (let column = 0; column < columns; column += 4) {
      const values = withinRow(
        column,
        columns,
        atLeast(scaled(field.four(row * columns + column), factor), splat(least)),
      );
      lanesOf(groupAt(state, row, column, columns)).setFour(4 * place, values);
    }
  }
}

export function unpackField(
  first: i32,
  last: i32,
  state: ReadonlyFloats,
  field: Floats,
  place: i32,
  columns: i32,
): void {
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    for (let column = 0, i = row * columns; i < end; column += 4, i += 4)
      field.setFourUpTo(i, end, lanesOf(groupAt(state, row, column, columns)).four(4 * place));
  }
}
