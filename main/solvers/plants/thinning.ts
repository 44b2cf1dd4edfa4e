// An even thinning of the map's cells, by an ordered dither whose order is shuffled in every square of a quadtree.
// Each cell has a rank in [0, 1), and a share keeps those ranked below it. So a thinner forest is part of a denser
// one, and whole squares are passed over at once: the cost follows the number of cells kept.
import { hash, random } from '../../../shared/math/random';

const ROOT_CELLS = 64;

/** A block of the map's cells, which count east and north from the origin. `east` and `north` are exclusive. */
export interface CellBlock {
  readonly west: number;
  readonly east: number;
  readonly south: number;
  readonly north: number;
}

/** Flips of a square's x and y bits that take its quarters in order: the second is opposite the first. */
const QUARTER_ORDER = [0, 3, 1, 2];

export function forEachKeptCell(
  block: CellBlock,
  share: number,
  key: number,
  visit: (column: number, row: number) => void,
): void {
  const visitAll = (west: number, south: number, side: number): void => {
    const east = Math.min(west + side, block.east);
    const north = Math.min(south + side, block.north);
    for (let row = Math.max(south, block.south); row < north; row++) {
      for (let column = Math.max(west, block.west); column < east; column++) visit(column, row);
    }
  };
  /** `rank` is the lowest within the square, and the others follow at equal steps. */
  const descend = (column: number, row: number, side: number, rank: number): void => {
    if (column >= block.east || column + side <= block.west) return;
    if (row >= block.north || row + side <= block.south) return;
    const step = 1 / (side * side);
    if (side === 1 || rank + 1 - step < share) return visitAll(column, row, side);
    const first = hash(column, row, key + side) & 3;
    const half = side >> 1;
    for (let turn = 0; turn < 4 && rank + turn * step < share; turn++) {
      const quarter = first ^ QUARTER_ORDER[turn];
      descend(column + (quarter & 1) * half, row + (quarter >> 1) * half, half, rank + turn * step);
    }
  };
  for (let row = block.south & -ROOT_CELLS; row < block.north; row += ROOT_CELLS) {
    for (let column = block.west & -ROOT_CELLS; column < block.east; column += ROOT_CELLS) {
      descend(column, row, ROOT_CELLS, random(column, row, key) / ROOT_CELLS ** 2);
    }
  }
}
