// A near-Gaussian blur from two rounds of a first-order recursive filter, run both ways along each axis
// (Alvarez and Mazorra 1994). Its cost does not depend on its width. Edge values continue past the edges.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { mix } from '../../../shared/math/scalar';
import { checkpoint } from '../checkpoint';

const ROUNDS = 2;

function blurRows({ columns }: Grid, field: Field, memory: number): void {
  for (let start = 0; start < field.length; start += columns) {
    checkpoint();
    let running = field[start];
    for (let i = start; i < start + columns; i++) field[i] = running = mix(field[i], running, memory);
    for (let i = start + columns - 1; i >= start; i--) field[i] = running = mix(field[i], running, memory);
  }
}

function pullRow(field: Field, start: number, columns: number, towards: number, memory: number): void {
  checkpoint();
  for (let i = start; i < start + columns; i++) field[i] = mix(field[i], field[i + towards], memory);
}

function blurColumns({ columns, rows }: Grid, field: Field, memory: number): void {
  for (let row = 1; row < rows; row++) pullRow(field, row * columns, columns, -columns, memory);
  for (let row = rows - 2; row >= 0; row--) pullRow(field, row * columns, columns, columns, memory);
}

/** A blurred copy of a field. `sigma` is the standard deviation, in metres. */
export function blur(grid: Grid, field: Field, sigma: number): Field {
  const spread = Math.sqrt(1 + (sigma / grid.cell) ** 2);
  const memory = (spread - 1) / (spread + 1);
  checkpoint();
  const blurred = field.slice();
  for (let round = 0; round < ROUNDS; round++) {
    blurRows(grid, blurred, memory);
    blurColumns(grid, blurred, memory);
  }
  return blurred;
}
