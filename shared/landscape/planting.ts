// What forests and scatters have in common: any tile can be filled with their things, which are drawn as instances.
import type { Species } from '../species/species';
import type { Forest } from './forest';
import type { Landscape } from './landscape';
import type { Scatter } from './scatter';

export interface Planting {
  readonly layerId: string;
  readonly key: number;
  /** What the species column of its rows counts in. */
  readonly species: readonly Species[];
}

export function plantingsOf({ parts: { forests = [], scatters = [] } }: Landscape): (Forest | Scatter)[] {
  return [...forests, ...scatters];
}

/** The species of all of a landscape's plantings, each once. */
export function speciesIn(landscape: Landscape): Species[] {
  const all = plantingsOf(landscape).flatMap(({ species }) => species);
  return [...new Map(all.map((species) => [species.id, species])).values()];
}
