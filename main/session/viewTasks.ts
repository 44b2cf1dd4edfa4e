// The worker's part in showing a landscape.
import type { Landscape } from '../../shared/landscape/landscape';
import {
  patchesBetween,
  type GroundMaps,
  type Patch,
  type RiverPatch,
  type WaterView,
} from '../../shared/protocol/view';
import { groundLook } from '../solvers/groundLook';
import { countPlants } from './plantTiles';
import { waterView } from './waterView';

export interface Packed {
  readonly maps: GroundMaps;
  readonly patches: Patch[];
  readonly water?: WaterView | null;
  readonly riverPatch?: RiverPatch;
  readonly plants?: number;
}

export function mapsOf(landscape: Landscape): GroundMaps {
  return { grid: landscape.grid, height: landscape.parts.height, ...groundLook(landscape) };
}

export function packView(input: {
  landscape: Landscape;
  shown: GroundMaps | null;
  withWater: boolean;
  withPlants: boolean;
}): Packed {
  const { landscape, shown, withWater, withPlants } = input;
  const maps = mapsOf(landscape);
  const patches = patchesBetween(shown, maps);
  const water = withWater ? waterView(landscape) : undefined;
  return { maps, patches, water, plants: withPlants ? countPlants(landscape) : undefined };
}

/** For a landscape whose maps were made before. */
export const packPatches = ({ shown, maps }: { shown: GroundMaps | null; maps: GroundMaps }): Patch[] =>
  patchesBetween(shown, maps);
