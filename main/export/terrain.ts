// The ground as it is exported: a grid of heights that ends exactly at the world's edges.
import { CELL_TOLERANCE, type Size } from '../../shared/landscape/grid';
import type { Landscape } from '../../shared/landscape/landscape';
import { groundAt, type Ground } from '../../shared/landscape/sampling';
import { rangeOf } from '../../shared/math/scalar';
import { clearUnderRoads } from '../solvers/paths/clearance';
import { clearUnderRivers } from '../solvers/water/beds';
import { exportGrid, sampleLattice, xsOf, ysOf } from './resample';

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
}

export function cutTerrain({ landscape, resolution }: { landscape: Landscape; resolution: number }): Terrain {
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
  return { grid, height, xs, ys, size, range: rangeOf(height) };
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
