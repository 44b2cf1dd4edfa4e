import type { Box3, Object3D } from 'three';
import type { Cards } from './cards';
import { detailWithin, type TilePlants } from './tilePlants';

/** A tile in one pass of one frame. */
export interface DrawnTile {
  readonly plants: TilePlants;
  readonly cards: Cards;
  readonly box: Box3;
  /** The distance that its plants must reach in order to be drawn. */
  readonly range: number;
}

/**
 * Makes some tiles' cards the children of a parent, in order, thinned until there are no more than so many.
 * Gives the detail that this leaves. The tiles are lent rather than added, as every pass has its own choice of them.
 */
export function lendCards(
  parent: Object3D,
  tiles: readonly DrawnTile[],
  wanted: number,
  mostCards: number,
): number {
  const detail = detailWithin(mostCards, wanted, tiles);
  let left = mostCards;
  parent.children.length = 0;
  for (const [order, { plants, cards, range }] of tiles.entries()) {
    const count = Math.min(left, plants.countReaching(range / detail));
    left -= count;
    cards.geometry.instanceCount = count;
    // After the meshes and before the ground.
    cards.renderOrder = (order + 1) / (tiles.length + 1);
    if (count > 0) parent.children.push(cards);
  }
  return detail;
}
