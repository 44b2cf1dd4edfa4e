// Species' models, each grown once.
import type { PlantModel } from '../../shared/landscape/plantModel';
import type { Species } from '../../shared/species/species';
import { recipeKey } from '../evaluate/cache';
import type { Engine } from '../evaluate/engine';

/** The file that a species was imported from, if it was. */
export function fileOf(engine: Engine, { form, name }: Species): Uint8Array | undefined {
  if (form.model !== 'mesh') return undefined;
  const file = engine.asset(form.asset);
  if (!file) throw new Error(`The model of “${name}”, ${form.fileName}, is missing from the project.`);
  return file;
}

export function modelOf(engine: Engine, species: Species): Promise<PlantModel> {
  const { id, role, form, look } = species;
  return engine.remember(recipeKey('model', id, role, form, look), () =>
    engine.runner.run('growModel', { species, file: fileOf(engine, species) }, { background: true }),
  );
}
