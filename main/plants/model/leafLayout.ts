// Where things are in the leaf picture: four twigs in two rows, of which the last gives way to four blooms if the plant bears any.
import { LEAF_TILES } from '../../../shared/grammar/skeleton';

/** A square of the picture, in shares of its side from the top left. */
export interface Square {
  readonly u: number;
  readonly v: number;
  readonly side: number;
}

export interface LeafLayout {
  readonly twigs: readonly Square[];
  readonly blooms: readonly Square[];
}

function quartersOf({ u, v, side }: Square): Square[] {
  const half = side / 2;
  return Array.from({ length: LEAF_TILES }, (_, i) => ({
    u: u + half * (i % 2),
    v: v + half * (i >> 1),
    side: half,
  }));
}

const TILES = quartersOf({ u: 0, v: 0, side: 1 });

export function leafLayout(hasBlooms: boolean): LeafLayout {
  return hasBlooms
    ? { twigs: TILES.slice(0, -1), blooms: quartersOf(TILES.at(-1)!) }
    : { twigs: TILES, blooms: [] };
}
