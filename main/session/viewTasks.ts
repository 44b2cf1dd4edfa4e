// The worker's part in showing a landscape.
import type { Landscape } from '../../shared/landscape/landscape';
import { patchesBetween, type GroundMaps, type Patch, type WaterView } from '../../shared/protocol/view';
import { groundLook } from '../solvers/groundLook';
import { overlaid, type Overlay } from './overlay';
import { countPlants } from './plantTiles';
import { waterView } from './waterView';

export interface Packed {
  readonly maps: GroundMaps;
  readonly patches: Patch[];
  readonly water?: WaterView | null;
  readonly plants?: number;
}

export function mapsOf(landscape: Landscape): GroundMaps {
  return { grid: landscape.grid, height: landscape.parts.height, ...groundLook(landscape) };
}

export function packView(input: {
  landscape: Landscape;
  shown: GroundMaps | null;
  overlay?: Overlay;
  withWater: boolean;
  withPlants: boolean;
}): Packed {
  const { landscape, shown, overlay, withWater, withPlants } = input;
  const maps = mapsOf(landscape);
  const patches = packPatches({ shown, overlay, maps });
  const water = withWater ? waterView(landscape) : undefined;
  return { maps, patches, water, plants: withPlants ? countPlants(landscape) : undefined };
}

/** For a landscape whose maps were made before. */
export function packPatches(input: {
  shown: GroundMaps | null;
  overlay?: Overlay;
  maps: GroundMaps;
}): Patch[] {
  const { shown, overlay, maps } = input;
  return patchesBetween(shown && overlaid(shown, overlay), maps);
}
