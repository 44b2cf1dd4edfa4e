import { isSame } from '../../../shared/math/isSame';
import type { Species } from '../../../shared/species/species';
import { withoutSpecies, withSpecies } from '../../../shared/world/ownSpecies';
import type { World } from '../../../shared/world/world';
import { useBuiltInSpecies } from '../../store/species';

/** What each of the studio's tabs is given. A species of the library is only shown. */
export interface Editing {
  readonly species: Species;
  readonly disabled: boolean;
}

/** A built-in species that is changed back to what it was is no longer the project's own. */
export function changed(world: World, species: Species, change: Partial<Species>): World {
  const after = { ...species, ...change };
  const isBuiltIn = useBuiltInSpecies.getState().all.some((builtIn) => isSame(builtIn, after));
  return isBuiltIn ? withoutSpecies(world, after.id) : withSpecies(world, after);
}
