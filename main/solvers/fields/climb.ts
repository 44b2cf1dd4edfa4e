// The cheapest way over the ground from a set of sources, by a two-pass chamfer transform (Borgefors 1986).
// A step costs its change of height plus a toll on its length. Paths that double back are not found.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { checkpoint } from '../checkpoint';

/** The starting cost of a sample that is not a source. */
export const UNREACHED = 1e9;

/** One pass: forwards from the north-west corner if `way` is 1, and back from the south-east if it is -1. */
function sweep({ columns, rows }: Grid, height: Field, cost: Field, toll: number, way: 1 | -1): void {
  const diagonalToll = Math.SQRT2 * toll;
  for (let row = 0, i = way > 0 ? 0 : cost.length - 1; row < rows; row++) {
    checkpoint();
    for (let column = 0; column < columns; column++, i += way) {
      const above = i - way * columns;
      let least = cost[i];
      if (column > 0) least = cheaper(least, height, cost, i - way, i, toll);
      if (row > 0) {
        least = cheaper(least, height, cost, above, i, toll);
        if (column > 0) least = cheaper(least, height, cost, above - way, i, diagonalToll);
        if (column < columns - 1) least = cheaper(least, height, cost, above + way, i, diagonalToll);
      }
      cost[i] = least;
    }
  }
}

function cheaper(least: number, height: Field, cost: Field, from: number, to: number, toll: number): number {
  const offered = cost[from] + Math.abs(height[to] - height[from]) + toll;
  return offered < least ? offered : least;
}

/** Lowers each cost, in place, to that of climbing from a cheaper sample. `toll` is per metre travelled. */
export function spreadClimb(grid: Grid, height: Field, cost: Field, toll: number): void {
  sweep(grid, height, cost, toll * grid.cell, 1);
  sweep(grid, height, cost, toll * grid.cell, -1);
}
