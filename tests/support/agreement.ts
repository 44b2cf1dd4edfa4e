// For tests that set a kernel beside its reference.
import type { Field, Grid } from '../../shared/landscape/grid';
import { random } from '../../shared/math/random';
import { mix } from '../../shared/math/scalar';

/** Columns and rows: the thinnest grids, rows that end on each of the four lanes, and one that is cut into bands. */
export const AWKWARD_SIZES = [
  [2, 2],
  [2, 9],
  [7, 3],
  [12, 5],
  [301, 70],
];

export const gridOf = (columns: number, rows: number): Grid => ({
  columns,
  rows,
  cell: 3,
  west: 0,
  north: 0,
});

/** White noise between two values. */
export const scattered = ({ columns, rows }: Grid, low: number, high: number, key: number): Field =>
  Float32Array.from({ length: columns * rows }, (_, i) => mix(low, high, random(i, 0, key)));

/** It is NaN, which fails any comparison, if either has a NaN or `expected` is the shorter. */
export const greatestGap = (actual: Field, expected: ArrayLike<number>): number =>
  actual.reduce((gap, value, i) => Math.max(gap, Math.abs(value - expected[i])), 0);
