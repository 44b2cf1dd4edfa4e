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

/** The greatest gap between any field and the like-named values of a reference. */
export function greatestGapByName<Name extends string>(
  actual: Record<NoInfer<Name>, Field>,
  expected: readonly Record<Name, number>[],
): number {
  const gapIn = (name: Name) =>
    greatestGap(
      actual[name],
      expected.map((values) => values[name]),
    );
  return Math.max(...(Object.keys(expected[0]) as Name[]).map(gapIn));
}

/** A field of NaN for each name, so that a sample which a kernel misses fails any comparison. */
export const unwritten = <Name extends string>(grid: Grid, ...names: Name[]): Record<Name, Field> =>
  Object.fromEntries(
    names.map((name) => [name, new Float32Array(grid.columns * grid.rows).fill(NaN)]),
  ) as Record<Name, Field>;
