// Fills or counts the tiles of a forest or of a scatter.
import type { Forest, PlantTile } from '../../shared/landscape/forest';
import type { Landscape } from '../../shared/landscape/landscape';
import type { Scatter } from '../../shared/landscape/scatter';
import type { Storey } from '../solvers/plants/storeys';
import { estimatePlants } from './estimate';
import { fillPlants, type FillInput } from './fillPlants';
import { estimateScatter, fillScatter } from './fillScatter';

/** For each tile, its things as rows of `PLANT_STRIDE` floats. */
export function fillPlanting(
  input: Omit<FillInput, 'forest'> & { planting: Forest | Scatter },
): Float32Array[] {
  const { landscape, planting, tiles, only } = input;
  return planting.type === 'forest'
    ? fillPlants({ landscape, forest: planting, tiles, only })
    : fillScatter(landscape, planting, tiles, only);
}

export function estimatePlanting(
  landscape: Landscape,
  planting: Forest | Scatter,
  tiles: readonly PlantTile[],
  only?: Storey,
): number[] {
  return planting.type === 'forest'
    ? estimatePlants(landscape, planting, tiles, only)
    : estimateScatter(landscape, planting, tiles, only);
}
