// Starts a rung from the eroded rung before it.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { sampleAt } from '../../../shared/landscape/sampling';
import { valueNoise } from '../../../shared/math/noise';
import { clamp } from '../../../shared/math/scalar';
import { checkpoint, checkpointAt } from '../checkpoint';
import { blur } from '../fields/blur';
import { upsample } from '../fields/upsample';
import { exposureUnder, type Land } from './land';

/** The warp's wavelength, in coarse cells. */
const BEND_CELLS = 2.5;
/** The warp fades out over this many cells from the edge. */
const MARGIN_CELLS = 8;
/** Warping crumples sediment, so this many metres of it cut the warp to its least share. */
const STIFF_SEDIMENT = 5;
const LEAST_WARP = 0.12;

/** One component of the warp, within ±1. It is made on the coarse grid, where it costs a quarter as much. */
function pushes(grid: Grid, coarse: Grid, burial: Field, key: number): Field {
  const push = new Float32Array(burial.length);
  for (let row = 0, i = 0; row < coarse.rows; row++) {
    checkpoint();
    for (let column = 0; column < coarse.columns; column++, i++) {
      const freedom = clamp(1 - burial[i] / STIFF_SEDIMENT, LEAST_WARP, 1);
      push[i] = freedom * valueNoise(column / BEND_CELLS, row / BEND_CELLS, key);
    }
  }
  return upsample(grid, push);
}

function warped(grid: Grid, field: Field, east: Field, south: Field, cells: number): Field {
  const { columns, rows } = grid;
  const result = new Float32Array(field.length);
  for (let row = 0, i = 0; row < rows; row++) {
    checkpoint();
    const rowMargin = Math.min(MARGIN_CELLS, row, rows - 1 - row);
    for (let column = 0; column < columns; column++, i++) {
      const reach = (cells * Math.min(rowMargin, column, columns - 1 - column)) / MARGIN_CELLS;
      result[i] = sampleAt(grid, field, column + reach * east[i], row + reach * south[i]);
    }
  }
  return result;
}

/** The land on a grid twice as fine, pushed about by up to `warpCells` so that straight valleys bend. */
export function refineLand(coarse: Land, grid: Grid, warpCells: number, key: number): Land {
  const burial = blur(coarse.grid, coarse.sediment, coarse.grid.cell);
  const east = pushes(grid, coarse.grid, burial, key);
  const south = pushes(grid, coarse.grid, burial, key + 1);
  const height = warped(grid, upsample(grid, coarse.height), east, south, warpCells);
  const sediment = warped(grid, upsample(grid, coarse.sediment), east, south, warpCells);
  // A cubic undershoots beside the edge of a deposit.
  for (let i = 0; i < sediment.length; i++) if (sediment[i] < 0) sediment[i] = 0;
  return { grid, height, sediment };
}

/** Adds what the sketch holds that was too fine for the coarser rung, except where sediment has buried it. */
export function addSketchDetail({ grid, height, sediment }: Land, sketch: Field, coarserSketch: Field): void {
  const known = upsample(grid, coarserSketch);
  for (let i = 0; i < height.length; i++) {
    checkpointAt(i);
    height[i] += exposureUnder(sediment[i]) * (sketch[i] - known[i]);
  }
}
