// Starts a rung from the eroded rung before it.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { sampleAt } from '../../../shared/landscape/sampling';
import { valueNoise } from '../../../shared/math/noise';
import { clamp, mix } from '../../../shared/math/scalar';
import { checkpoint, checkpointAt } from '../checkpoint';
import { blur } from '../fields/blur';
import { upsample } from '../fields/upsample';
import { mapOnto, type Geology } from './geology';
import type { Land } from './land';

/** The warp's wavelength, in coarse cells. */
const BEND_CELLS = 2.5;
/** The warp fades out over this many cells from the edge. */
const MARGIN_CELLS = 8;
/** Warping crumples sediment, so this many metres of it cut the warp to its least share. */
const STIFF_SEDIMENT = 5;
const LEAST_WARP = 0.12;
/** On lowland, gullies are too shallow to hide the lumps that a full warp leaves. */
const LOWLAND_WARP = 0.7;
/** Ground above the sketch may be a fill or only uplifted, so this share of its rise counts as burial. */
const FILL_BURIAL = 0.1;
/** In cells. Bolder detail, such as a sculpted knoll, stands through any depth of sediment. */
const DEEPEST_BURIAL = 0.4;

/** The share of the full warp that each sample of the coarse land takes. */
function freedomOf({ grid, sediment }: Land, geology: Geology): Field {
  const burial = blur(grid, sediment, grid.cell);
  const freedom = mapOnto(grid, geology, 'ruggedness');
  for (let i = 0; i < freedom.length; i++) {
    freedom[i] = mix(LOWLAND_WARP, 1, freedom[i]) * clamp(1 - burial[i] / STIFF_SEDIMENT, LEAST_WARP, 1);
  }
  return freedom;
}

/** One component of the warp, within ±1. It is made on the coarse grid, where it costs a quarter as much. */
function pushes(grid: Grid, coarse: Grid, freedom: Field, key: number): Field {
  const push = new Float32Array(freedom.length);
  for (let row = 0, i = 0; row < coarse.rows; row++) {
    checkpoint();
    for (let column = 0; column < coarse.columns; column++, i++) {
      push[i] = freedom[i] * valueNoise(column / BEND_CELLS, row / BEND_CELLS, key);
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
export function refineLand(coarse: Land, geology: Geology, grid: Grid, warpCells: number, key: number): Land {
  const freedom = freedomOf(coarse, geology);
  const east = pushes(grid, coarse.grid, freedom, key);
  const south = pushes(grid, coarse.grid, freedom, key + 1);
  const height = warped(grid, upsample(grid, coarse.height), east, south, warpCells);
  const sediment = warped(grid, upsample(grid, coarse.sediment), east, south, warpCells);
  // A cubic undershoots beside the edge of a deposit.
  for (let i = 0; i < sediment.length; i++) if (sediment[i] < 0) sediment[i] = 0;
  return { grid, height, sediment };
}

/** Adds what the sketch holds that was too fine for the coarser rung, less what sediment and fills have buried. */
export function addSketchDetail({ grid, height, sediment }: Land, sketch: Field, coarserSketch: Field): void {
  const known = upsample(grid, coarserSketch);
  for (let i = 0; i < height.length; i++) {
    checkpointAt(i);
    const fill = FILL_BURIAL * Math.max(0, height[i] - known[i]);
    const buried = Math.min(sediment[i] + fill, DEEPEST_BURIAL * grid.cell);
    const detail = sketch[i] - known[i];
    height[i] += detail - clamp(detail, -buried, buried);
  }
}
