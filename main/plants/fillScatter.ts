import type { PlantTile } from '../../shared/landscape/forest';
import type { Landscape } from '../../shared/landscape/landscape';
import type { Scatter } from '../../shared/landscape/scatter';
import type { FillInput } from './fillPlants';

export function fillScatter(
  _landscape: Landscape,
  _scatter: Scatter,
  tiles: FillInput['tiles'],
): Float32Array[] {
  return tiles.map(() => new Float32Array());
}

export function estimateScatter(
  _landscape: Landscape,
  _scatter: Scatter,
  tiles: readonly PlantTile[],
): number[] {
  return tiles.map(() => 0);
}
