// Where each species' pictures lie in the cards' atlas: a block with a column for each shape and a row for each view.
import { SHAPES_PER_SPECIES } from '../../../shared/landscape/plantModel';
import { isTree, SMALL_CARDS_ACROSS, type Cast } from './cast';

/** From level to straight down. */
export const VIEWS = 5;

/** Its corner, and the side of one view, in pixels. */
export interface Block {
  readonly x: number;
  readonly y: number;
  readonly cell: number;
}

export interface AtlasLayout {
  readonly width: number;
  readonly height: number;
  /** By slot. */
  readonly blocks: readonly (Block | null)[];
}

/** Trees come first, and then the small blocks, several to the room of a large one. Pictures are halved until all fit. */
export function layOutAtlas(cast: Cast, cell: number, mostPixels: number): AtlasLayout {
  const trees = cast.filter((species) => species && isTree(species));
  const others = cast.filter((species) => species && !isTree(species));
  const perRoom = SMALL_CARDS_ACROSS ** 2;
  const rooms = Math.max(1, trees.length + Math.ceil(others.length / perRoom));
  const across = Math.ceil(rooms / Math.ceil(Math.sqrt(rooms)));
  const [roomWidth, roomHeight] = [SHAPES_PER_SPECIES * cell, VIEWS * cell];
  const [width, height] = [across * roomWidth, Math.ceil(rooms / across) * roomHeight];
  if (Math.max(width, height) > mostPixels) return layOutAtlas(cast, cell / 2, mostPixels);

  const blockAt = (room: number, place: number, split: number): Block => ({
    x: roomWidth * (room % across) + (roomWidth / split) * (place % split),
    y: roomHeight * Math.floor(room / across) + (roomHeight / split) * Math.floor(place / split),
    cell: cell / split,
  });
  const blocks = cast.map((species) => {
    if (!species) return null;
    if (isTree(species)) return blockAt(trees.indexOf(species), 0, 1);
    const index = others.indexOf(species);
    return blockAt(trees.length + Math.floor(index / perRoom), index % perRoom, SMALL_CARDS_ACROSS);
  });
  return { width, height, blocks };
}
