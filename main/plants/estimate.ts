import type { Forest, PlantTile } from '../../shared/landscape/forest';
import type { Bounds } from '../../shared/landscape/grid';
import type { Landscape } from '../../shared/landscape/landscape';
import { random } from '../../shared/math/random';
import { clamp, mix } from '../../shared/math/scalar';
import { checkpoint } from '../solvers/checkpoint';
import { footingTest, isDrowned, type Footing } from '../solvers/plants/footing';
import { Paintwork } from '../solvers/plants/presence';
import { standAt } from '../solvers/plants/stands';
import { boundsInWorld, boundsOfTiles } from './tiles';

/** Probes along a tile's side. There are more on larger tiles, and enough to find the finest stroke. */
const FEWEST_PROBES = 8;
const MOST_PROBES = 192;
const PROBES_PER_BRUSH_RADIUS = 2;
const SQUARE_METRES_PER_HECTARE = 10_000;

function estimateWithin(
  bounds: Bounds,
  fewestProbes: number,
  forest: Forest,
  paintwork: Paintwork,
  canStand: Footing,
): number {
  const { west, east, south, north } = bounds;
  if (east <= west || north <= south) return 0;
  const side = Math.max(east - west, north - south);
  const forStrokes = Math.ceil((PROBES_PER_BRUSH_RADIUS * side) / paintwork.finestBrush(bounds));
  const probes = clamp(forStrokes, fewestProbes, MOST_PROBES);
  const presenceAt = paintwork.presenceOver({
    columns: probes + 1,
    rows: probes + 1,
    cell: side / probes,
    west,
    north,
  });
  if (!presenceAt) return 0;

  let perHectare = 0;
  for (let row = 0; row < probes; row++) {
    for (let column = 0; column < probes; column++) {
      const x = mix(west, east, (column + random(column, row, west)) / probes);
      const y = mix(south, north, (row + random(row, column, south + 1)) / probes);
      const presence = presenceAt(x, y);
      if (presence > 0 && canStand(x, y)) perHectare += presence * standAt(forest, x, y).perHectare;
    }
  }
  return ((perHectare / probes ** 2) * (east - west) * (north - south)) / SQUARE_METRES_PER_HECTARE;
}

/**
 * The expected number of plants in each tile at true density, from a few probes. It counts those that are crowded
 * out at seams, as a thinned fill does, so it runs a few per cent high and is safe to budget by.
 */
export function estimatePlants(landscape: Landscape, forest: Forest, tiles: readonly PlantTile[]): number[] {
  const paintwork = new Paintwork(forest);
  const canStand = footingTest(landscape, forest.steepestSlope, boundsOfTiles(tiles));
  return tiles.map((tile) => {
    checkpoint();
    const bounds = boundsInWorld(tile, landscape.size);
    if (isDrowned(landscape, bounds)) return 0;
    return estimateWithin(bounds, FEWEST_PROBES * (1 + tile.level), forest, paintwork, canStand);
  });
}
