// A near-Gaussian blur from two rounds of a first-order recursive filter, run both ways along each axis
// (Alvarez and Mazorra 1994). Its cost does not depend on its width. Edge values continue past the edges.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { blurColumns, blurRows } from '../../kernels/built/blur';
import { changeInWorkspace } from '../../kernels/workspace';

const ROUNDS = 2;
/** Columns that one thread takes together: enough to read memory in long runs. */
const STRIP = 256;

/** `sigma` is the standard deviation, in metres. */
export function blurInPlace({ columns, rows, cell }: Grid, target: Field, sigma: number): Field {
  const spread = Math.sqrt(1 + (sigma / cell) ** 2);
  const memory = (spread - 1) / (spread + 1);
  return changeInWorkspace(target, (field) => {
    for (let round = 0; round < ROUNDS; round++) {
      blurRows(Math.ceil(rows / 4), { field, columns, rows, memory });
      blurColumns(Math.ceil(columns / STRIP), { field, columns, rows, strip: STRIP, memory });
    }
  });
}

export const blur = (grid: Grid, field: Field, sigma: number): Field =>
  blurInPlace(grid, field.slice(), sigma);
