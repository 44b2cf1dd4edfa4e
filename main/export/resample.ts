import { CELL_TOLERANCE, columnOf, rowOf, sameGrid, xOf, yOf } from '../../shared/landscape/grid';
import type { Field, Grid, Size } from '../../shared/landscape/grid';
import { sampleAt } from '../../shared/landscape/sampling';
import { rangeOf } from '../../shared/math/scalar';
import { checkpoint } from '../solvers/checkpoint';

/** Square cells, with some samples along a world's long side. The short side ends at the nearest sample. */
export function exportGrid(size: Size, resolution: number): Grid {
  const cell = Math.max(...size) / (resolution - 1);
  const samples = (metres: number): number => Math.max(1, Math.round(metres / cell)) + 1;
  return { columns: samples(size[0]), rows: samples(size[1]), cell, west: -size[0] / 2, north: size[1] / 2 };
}

/** Takes the rounding error out of a place that is meant to be on a sample, so that its value is exact. */
function snapped(place: number): number {
  return Math.abs(place - Math.round(place)) < CELL_TOLERANCE ? Math.round(place) : place;
}

/** A field's bilinear values where some lines of x cross some lines of y. */
export function sampleLattice(grid: Grid, field: Field, xs: readonly number[], ys: readonly number[]): Field {
  const columns = xs.map((x) => snapped(columnOf(grid, x)));
  const values = new Float32Array(xs.length * ys.length);
  for (const [line, y] of ys.entries()) {
    checkpoint();
    const row = snapped(rowOf(grid, y));
    for (let i = 0; i < columns.length; i++)
      values[line * xs.length + i] = sampleAt(grid, field, columns[i], row);
  }
  return values;
}

export const xsOf = (grid: Grid): number[] => Array.from({ length: grid.columns }, (_, i) => xOf(grid, i));
export const ysOf = (grid: Grid): number[] => Array.from({ length: grid.rows }, (_, i) => yOf(grid, i));

/** A field carried from one grid to another, with its least and greatest value there. */
export function resampleField(input: { field: Field; from: Grid; to: Grid }): {
  values: Field;
  min: number;
  max: number;
} {
  const { field, from, to } = input;
  const values = sameGrid(from, to) ? field : sampleLattice(from, field, xsOf(to), ysOf(to));
  const [min, max] = rangeOf(values);
  return { values, min, max };
}
