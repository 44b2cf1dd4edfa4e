// One step of main/solvers/debris/thermal.ts, a sample at a time.
import { PACE, type Heap } from '../../main/solvers/debris/thermal';
import type { Grid } from '../../shared/landscape/grid';

/** Quicker than `Math.max`, which branches. */
const positive = (value: number) => 0.5 * (value + Math.abs(value));

function findRates({ columns, rows }: Grid, { surface, loose, rate }: Heap, talusDrop: number) {
  for (let row = 0, i = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, i++) {
      const here = surface[i];
      const west = column > 0 ? positive(here - surface[i - 1]) : 0;
      const east = column < columns - 1 ? positive(here - surface[i + 1]) : 0;
      const north = row > 0 ? positive(here - surface[i - columns]) : 0;
      const south = row < rows - 1 ? positive(here - surface[i + columns]) : 0;
      const alongRow = west + positive(east - west);
      const alongColumn = north + positive(south - north);
      const excess = Math.sqrt(alongRow * alongRow + alongColumn * alongColumn) - talusDrop;
      rate[i] = excess > 0 ? Math.min(loose[i], PACE * excess) / (west + east + north + south) : 0;
    }
  }
}

function gainFrom(surface: Float32Array, rate: Float32Array, i: number, neighbour: number) {
  const rise = surface[neighbour] - surface[i];
  return rise * rate[rise > 0 ? neighbour : i];
}

function slide({ columns, rows }: Grid, { surface, loose, rate, nextSurface }: Heap) {
  for (let row = 0, i = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, i++) {
      let gain = 0;
      if (column > 0) gain += gainFrom(surface, rate, i, i - 1);
      if (column < columns - 1) gain += gainFrom(surface, rate, i, i + 1);
      if (row > 0) gain += gainFrom(surface, rate, i, i - columns);
      if (row < rows - 1) gain += gainFrom(surface, rate, i, i + columns);
      loose[i] = positive(loose[i] + gain);
      nextSurface[i] = surface[i] + gain;
    }
  }
}

export function referenceThermalStep(grid: Grid, heap: Heap, talusSlope: number) {
  findRates(grid, heap, talusSlope * grid.cell);
  slide(grid, heap);
  [heap.surface, heap.nextSurface] = [heap.nextSurface, heap.surface];
}
