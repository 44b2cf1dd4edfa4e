// The ground as it is exported: a grid of heights that ends exactly at the world's edges.
import { focusWindowOn, groundOn, seamed, type FocusWindow } from '../../shared/landscape/focusWindow';
import { CELL_TOLERANCE, sameGrid, type Size } from '../../shared/landscape/grid';
import type { Landscape } from '../../shared/landscape/landscape';
import { groundAt, type Ground } from '../../shared/landscape/sampling';
import { rangeOf } from '../../shared/math/scalar';
import { clearUnderRoads } from '../solvers/paths/clearance';
import type { FocusView } from '../../shared/protocol/focus';
import type { Focus } from '../../shared/world/focus';
import { clearUnderRivers } from '../solvers/water/beds';
import { exportGrid, sampleLattice, xsOf, ysOf } from './resample';

/** A world's focus region, as it was refined for an export. */
export interface ExportedFocus {
  readonly region: Focus;
  readonly view: FocusView;
}

/** The finer ground that takes the place of some of a terrain's cells. */
export interface TerrainFocus extends Ground {
  readonly window: FocusWindow;
}

/**
 * Where the world's short side is no whole number of cells, the last column or row is moved onto the edge, so
 * that the cells beside it are a little narrower or wider than the rest.
 */
export interface Terrain extends Ground {
  /** Where each column and each row really lies. */
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  readonly size: Size;
  readonly range: readonly [low: number, high: number];
  readonly focus?: TerrainFocus;
}

export interface Cutting {
  readonly landscape: Landscape;
  readonly resolution: number;
  readonly focus?: ExportedFocus;
  /** By default the region has as many as it was refined with. */
  readonly mostFocusSamples?: number;
}

/** The region on a terrain's own lattice. Where that is not the rung's, it is resampled and joined afresh. */
function cutFocus(
  terrain: Ground,
  { landscape, focus, mostFocusSamples }: Cutting,
): TerrainFocus | undefined {
  if (!focus) return undefined;
  const { maps } = focus.view;
  const region = { ...focus.region, cell: maps.grid.cell };
  const window = focusWindowOn(terrain.grid, landscape.size, region, mostFocusSamples);
  if (!window) return undefined;
  const refined = { grid: landscape.grid, height: landscape.parts.height, focus: maps };
  const height =
    sameGrid(window.fine, maps.grid) && sameGrid(window.coarse, focus.view.window.coarse)
      ? maps.height
      : seamed(window, groundOn(window.fine, refined), terrain);
  return { window, grid: window.fine, height };
}

export function cutTerrain(cutting: Cutting): Terrain {
  const { landscape, resolution } = cutting;
  const { size } = landscape;
  const grid = exportGrid(size, resolution);
  const xs = xsOf(grid).with(-1, size[0] / 2);
  const ys = ysOf(grid).with(-1, -size[1] / 2);
  const height = sampleLattice(landscape.grid, landscape.parts.height, xs, ys);
  // The beds were carved for the landscape's own triangles, and others may cut across them.
  if (Math.abs(grid.cell / landscape.grid.cell - 1) > CELL_TOLERANCE) {
    const { waters, roads = [] } = landscape.parts;
    if (waters) clearUnderRivers(grid, size, height, waters.rivers);
    clearUnderRoads({ grid, height }, roads);
  }
  const focus = cutFocus({ grid, height }, cutting);
  const range = rangeOf([...rangeOf(height), ...(focus ? rangeOf(focus.height) : [])]);
  return { grid, height, xs, ys, size, range, focus };
}

/** Where a place would lie if the last cell along some lines were a whole step like the others. */
function evened(lines: readonly number[], step: number, place: number): number {
  const lastEven = lines[lines.length - 2];
  const share = (place - lastEven) / (lines[lines.length - 1] - lastEven);
  return share > 0 ? lastEven + share * step : place;
}

/** The height of the exported triangles. */
export function heightOn(terrain: Terrain, x: number, y: number): number {
  const { cell } = terrain.grid;
  return groundAt(terrain, evened(terrain.xs, cell, x), evened(terrain.ys, -cell, y));
}
