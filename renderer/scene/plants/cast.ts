// The species on show. Each keeps its slot from one forest to the next, so that old tiles stay right until new ones come.
import type { Species } from '../../../shared/species/species';

export type Cast = readonly (Species | null)[];

/** A species that grows lower than this many metres has small pictures on its cards. */
const LEAST_TREE = 5;

export const isTree = ({ role, traits }: Species): boolean => role === 'plant' && traits.height >= LEAST_TREE;

/** How many times a small picture fits across a tree's. */
export const SMALL_CARDS_ACROSS = 3;

/** Multiplies a thing's height, when it is asked how far away that thing still needs its mesh. */
export function bulkOf(species: Species): number {
  return isTree(species) ? 1 : SMALL_CARDS_ACROSS * { plant: 1, rock: 2, log: 7 }[species.role];
}

/** A slot that is left now is not filled until the next time, since tiles on show may still point at it. */
export function recast(before: Cast, species: readonly Species[]): Cast {
  const cast = before.map((old) => species.find(({ id }) => id === old?.id) ?? null);
  for (const newcomer of species.filter((one) => !cast.includes(one))) {
    const free = cast.findIndex((taken, slot) => !taken && !before[slot]);
    cast[free < 0 ? cast.length : free] = newcomer;
  }
  return cast;
}
