import { plantTileBounds, type PlantTile } from '../../shared/landscape/forest';
import { enclosingAll, type Bounds, type Size } from '../../shared/landscape/grid';

/** The part of a tile that lies in the world. Where there is none, its east is not beyond its west, or likewise. */
export function boundsInWorld(tile: PlantTile, [width, depth]: Size): Bounds {
  const { west, east, south, north } = plantTileBounds(tile);
  return {
    west: Math.max(west, -width / 2),
    east: Math.min(east, width / 2),
    south: Math.max(south, -depth / 2),
    north: Math.min(north, depth / 2),
  };
}

export function boundsOfTiles(tiles: readonly PlantTile[]): Bounds {
  return enclosingAll(tiles.map(plantTileBounds));
}
