// Doubles a field's resolution by four-point subdivision (Dubuc 1986): old samples keep their values, and new
// ones lie on the cubic through their four neighbours, or on the line between two beside an edge.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { checkpoint } from '../checkpoint';

function between(field: Field, i: number, step: number, hasRoom: boolean): number {
  const inner = field[i - step] + field[i + step];
  return hasRoom ? (9 * inner - field[i - 3 * step] - field[i + 3 * step]) / 16 : inner / 2;
}

/** Brings a field onto `grid` from the next coarser one. */
export function upsample({ columns, rows }: Grid, coarse: Field): Field {
  const fine = new Float32Array(columns * rows);
  for (let row = 0, source = 0; row < rows; row += 2) {
    checkpoint();
    const start = row * columns;
    for (let column = 0; column < columns; column += 2) fine[start + column] = coarse[source++];
    for (let column = 1; column < columns; column += 2) {
      fine[start + column] = between(fine, start + column, 1, column > 1 && column < columns - 2);
    }
  }
  for (let row = 1; row < rows; row += 2) {
    checkpoint();
    const hasRoom = row > 1 && row < rows - 2;
    for (let i = row * columns; i < (row + 1) * columns; i++) fine[i] = between(fine, i, columns, hasRoom);
  }
  return fine;
}
