import type { Species } from '../../../shared/species/species';
import { withSpecies } from '../../../shared/world/ownSpecies';
import type { World } from '../../../shared/world/world';

/** What each of the studio's tabs is given. A species of the library is only shown. */
export interface Editing {
  readonly species: Species;
  readonly disabled: boolean;
}

export const changed = (world: World, species: Species, change: Partial<Species>): World =>
  withSpecies(world, { ...species, ...change });
