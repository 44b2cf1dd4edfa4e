// The cheapest way over the ground from a set of sources, by a two-pass chamfer transform (Borgefors 1986).
// A step costs its change of height plus a toll on its length. Paths that double back are not found.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { sweepClimb } from '../../kernels/built/climb';

/** The starting cost of a sample that is not a source. */
export const UNREACHED = 1e9;

/** Lowers each cost, in place, to that of climbing from a cheaper sample. `toll` is per metre travelled. */
export function spreadClimb(grid: Grid, height: Field, cost: Field, toll: number): void {
  sweepClimb({ ...grid, height, cost, toll: toll * grid.cell });
}
