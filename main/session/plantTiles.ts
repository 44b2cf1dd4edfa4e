// The viewport's supply of plants.
import { PLANT, PLANT_STRIDE, PLANT_TILE_METRES, type PlantTile } from '../../shared/landscape/forest';
import type { Size } from '../../shared/landscape/grid';
import type { Landscape } from '../../shared/landscape/landscape';
import { plantingsOf, speciesIn } from '../../shared/landscape/planting';
import { leastReachAt } from '../../shared/landscape/plantReach';
import type { Runner } from '../evaluate/runner';
import { estimatePlants } from '../plants/estimate';
import { joined } from '../../shared/math/joined';

const ESTIMATE_TILES_ACROSS = 16;

/** A few hundred tiles at most that cover a world. */
function coarseTiles(size: Size): PlantTile[] {
  const level = Math.max(
    0,
    Math.ceil(Math.log2(Math.max(...size) / PLANT_TILE_METRES / ESTIMATE_TILES_ACROSS)),
  );
  const [across, up] = size.map((side) => Math.ceil(side / 2 / (PLANT_TILE_METRES * 2 ** level)));
  return Array.from({ length: 4 * across * up }, (_, i) => ({
    level,
    x: (i % (2 * across)) - across,
    y: Math.floor(i / (2 * across)) - up,
  }));
}

/** About how many plants a landscape holds at true density. */
export function countPlants(landscape: Landscape): number {
  const tiles = coarseTiles(landscape.size);
  const counts = (landscape.parts.forests ?? []).flatMap((forest) =>
    estimatePlants(landscape, forest, tiles),
  );
  return counts.reduce((sum, count) => sum + count, 0);
}

/** The things of all plantings on each tile, thinned as the tile's level asks. Species count in the landscape's. */
export async function plantsOn(
  runner: Runner,
  landscape: Landscape,
  tiles: PlantTile[],
): Promise<Float32Array[]> {
  const thinned = tiles.map((tile) => ({ tile, leastReach: leastReachAt(tile.level) }));
  const ids = speciesIn(landscape).map(({ id }) => id);
  const plantings: Float32Array[][] = [];
  for (const planting of plantingsOf(landscape)) {
    const filled = await runner.run(
      'fillPlanting',
      { landscape, planting, tiles: thinned },
      { background: true },
    );
    const indices = planting.species.map(({ id }) => ids.indexOf(id));
    for (const rows of filled)
      for (let at = PLANT.species; at < rows.length; at += PLANT_STRIDE) rows[at] = indices[rows[at]];
    plantings.push(filled);
  }
  return tiles.map((_, index) => joined(plantings.map((filled) => filled[index])));
}
