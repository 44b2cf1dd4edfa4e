import { DRY } from '../../shared/landscape/landscape';
import type { Landscape } from '../../shared/landscape/landscape';
import { groundAt } from '../../shared/landscape/sampling';
import { riverMesh, standingWaterMesh, type WaterMesh } from '../../shared/landscape/waterMesh';
import { heightOn, type Terrain } from './terrain';

export interface WaterBody extends WaterMesh {
  readonly kind: 'sea' | 'lakes' | 'rivers';
}

/** The waters of a landscape as triangles, with the rivers resting on a terrain. None is empty. */
export function waterBodies({ grid, size, parts: { waters } }: Landscape, terrain: Terrain): WaterBody[] {
  if (!waters) return [];
  const seaLevel = waters.seaLevel === null ? null : Math.fround(waters.seaLevel);
  const standing = (isSea: boolean): WaterMesh => {
    const level = waters.level.map((surface) => ((surface === seaLevel) === isSea ? surface : DRY));
    return standingWaterMesh(grid, size, { ...waters, level });
  };

  const { positions, indices } = riverMesh(terrain, size, waters.rivers);
  // The ribbons were laid on even cells, and those at the world's edge may not be.
  for (let i = 0; i < positions.length; i += 3) {
    const [x, y] = [positions[i], positions[i + 1]];
    positions[i + 2] += heightOn(terrain, x, y) - groundAt(terrain, x, y);
  }

  const bodies: WaterBody[] = [
    { kind: 'sea', ...standing(true) },
    { kind: 'lakes', ...standing(false) },
    { kind: 'rivers', positions, indices },
  ];
  return bodies.filter((body) => body.indices.length > 0);
}
