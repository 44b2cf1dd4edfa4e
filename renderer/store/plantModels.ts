// Species' models, each fetched once for the viewport, the saved pictures and the walker.
import type { PlantModel } from '../../shared/landscape/plantModel';
import type { Species } from '../../shared/species/species';
import { engine } from './connection';
import { reportError } from './notices';

/** The latest of each id. */
const fetched = new Map<string, { readonly recipe: string; readonly model: Promise<PlantModel | null> }>();

/** The same promise for as long as a species looks the same. It gives null, and says why, if none can be grown. */
export function modelOf(species: Species): Promise<PlantModel | null> {
  const recipe = JSON.stringify([species.role, species.form, species.look]);
  const known = fetched.get(species.id);
  if (known?.recipe === recipe) return known.model;
  const model = engine.request('plantModel', species).catch((error: unknown) => {
    reportError(error);
    return null;
  });
  fetched.set(species.id, { recipe, model });
  return model;
}
