// Trees matter from farther away than herbs, and what was placed by hand matters most, so each can be had alone.
import type { Species } from '../../../shared/species/species';

/** Low plants are the species that never reach `LEAST_TALL`. Placed ones are the heroes. */
export type Storey = 'tall' | 'low' | 'placed';

/** In metres. */
const LEAST_TALL = 2;

export const isTall = ({ traits }: Species): boolean => traits.height >= LEAST_TALL;

/** Whether the grown plants of a species are in a storey. With none named, all are. */
export const isIn = (storey: Storey | undefined, species: Species): boolean =>
  storey === undefined || storey === (isTall(species) ? 'tall' : 'low');
