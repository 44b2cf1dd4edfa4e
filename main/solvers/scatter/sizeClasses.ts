// Sizes follow a power law, as broken rock does: the number of things taller than h goes as h^-b.
// Each doubling of height is a class with a lattice of its own, whose cells are as wide as its things need and hold
// one candidate each. That alone gives b = 2, and the chance of keeping a candidate makes up the rest. So the cost
// of a class follows its numbers, and a view from afar passes over the small ones without looking at them.
import type { Scatter } from '../../../shared/landscape/scatter';
import { keyOf } from '../../../shared/math/random';
import type { Species } from '../../../shared/species/species';

/** A species' largest thing is 2 to this power times as tall as its smallest. */
const DOUBLINGS = 2;
/** A cell's side, in radii of the class's smallest thing. A log is narrow, and needs less room. */
const SPACING = { plant: 5, rock: 4.5, log: 3.5 } as const;
/** No cell is narrower than this many metres, however thin an imported model is. */
const FINEST_CELL = 0.5;

/** Rocks from this height up, in metres, roll on to the foot of the scree and leave its slope to the small ones. */
const ROLLING_HEIGHT = 0.75;

/** Things that come to rest in the same places. */
export type Sort = 'stones' | 'boulders' | 'logs';

export interface SizeClass {
  readonly sort: Sort;
  /** The index of its species in the scatter. */
  readonly species: number;
  /** In metres. Its things are up to twice as tall as `shortest`. */
  readonly shortest: number;
  readonly cell: number;
  /** The height of the species' smallest thing. */
  readonly smallest: number;
  readonly key: number;
}

function sortOf(role: Species['role'], shortest: number): Sort {
  if (role === 'log') return 'logs';
  return shortest < ROLLING_HEIGHT ? 'stones' : 'boulders';
}

export function sizeClassesOf({ species: all, radii, settings, key }: Scatter): SizeClass[] {
  return all.flatMap(({ id, role, traits }, species) => {
    const smallest = (traits.height * settings.size) / 2 ** DOUBLINGS;
    const cell = Math.max(FINEST_CELL, SPACING[role] * radii[species] * smallest);
    return Array.from({ length: DOUBLINGS }, (_, doubling) => ({
      sort: sortOf(role, smallest * 2 ** doubling),
      species,
      shortest: smallest * 2 ** doubling,
      cell: cell * 2 ** doubling,
      smallest,
      key: keyOf(key + doubling, id),
    }));
  });
}

/** A height within a class, for luck from 0 to 1, by the inverse of the law with b = 2. */
export const heightIn = ({ shortest }: SizeClass, luck: number): number =>
  shortest / Math.sqrt(1 - 0.75 * luck);

/** The chance of keeping a candidate that steepens the law from 2 to an exponent. */
export const rarityOf = ({ smallest }: SizeClass, height: number, exponent: number): number =>
  (height / smallest) ** (2 - exponent);
