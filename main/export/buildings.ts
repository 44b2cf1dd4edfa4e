// Buildings as they stand on an export's own terrain.
import { paintMaterial } from '../../shared/buildings/materialPicture';
import { MATERIAL_NAMES } from '../../shared/buildings/materials';
import type { PieceList } from '../../shared/buildings/pieces';
import { listsFor, placeBuilding } from '../../shared/buildings/seating';
import type { Building, Settlement } from '../../shared/buildings/settlement';
import { encodePng } from '../formats/png';
import { checkpoint } from '../solvers/checkpoint';
import { heightOn, type Terrain } from './terrain';

/** Each building is in just one tile: that which holds the middle of its lot. */
export function buildingsWithin({ buildings }: Settlement, { region }: Terrain): Building[] {
  return buildings.filter(
    ({ lot: { x, y } }) =>
      !region || (x >= region.west && x < region.east && y >= region.south && y < region.north),
  );
}

/** In full detail: the faces, and then each of the settlement's parts. */
export function piecesOf(
  settlement: Settlement,
  buildings: readonly Building[],
  terrain: Terrain,
): PieceList[] {
  const lists = listsFor(settlement);
  for (const building of buildings) {
    checkpoint();
    placeBuilding(settlement, building, 'near', (x, y) => heightOn(terrain, x, y), lists);
  }
  return lists;
}

export const materialPng = (material: number): Uint8Array =>
  encodePng(paintMaterial(MATERIAL_NAMES[material]));
