// Walks over a grid, for the other references.
import type { Grid } from '../../shared/landscape/grid';

export function placeOf({ columns }: Grid, i: number): [column: number, row: number] {
  return [i % columns, Math.floor(i / columns)];
}

export function mapSamples<T>(grid: Grid, valueAt: (i: number, column: number, row: number) => T): T[] {
  return Array.from({ length: grid.columns * grid.rows }, (_, i) => valueAt(i, ...placeOf(grid, i)));
}

/** Up to eight samples, each with the step to it. */
export function neighboursOf(grid: Grid, i: number) {
  const [column, row] = placeOf(grid, i);
  const found: { sample: number; east: number; south: number }[] = [];
  for (let y = Math.max(0, row - 1); y <= Math.min(grid.rows - 1, row + 1); y++)
    for (let x = Math.max(0, column - 1); x <= Math.min(grid.columns - 1, column + 1); x++)
      if (x !== column || y !== row)
        found.push({ sample: y * grid.columns + x, east: x - column, south: y - row });
  return found;
}

/** The greatest value at or beside a sample. */
export const greatestAround = (grid: Grid, field: ArrayLike<number>, i: number): number =>
  Math.max(field[i], ...neighboursOf(grid, i).map(({ sample }) => field[sample]));
