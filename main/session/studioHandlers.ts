import type { Handlers } from '../../shared/protocol/server';
import type { STUDIO_REQUESTS } from '../../shared/protocol/studio';
import { loadPart } from '../buildings/loadPart';
import { recipeKey } from '../evaluate/cache';
import { builtInSpecies } from '../plants/builtInSpecies';
import { fileOf } from '../plants/models';
import { SpeciesLibrary } from '../project/speciesLibrary';
import type { SessionParts } from './sessionParts';

export function studioHandlers(
  { engine }: SessionParts,
  settingsFolder: string,
): Pick<Handlers, keyof typeof STUDIO_REQUESTS> {
  const library = new SpeciesLibrary(engine, settingsFolder);
  return {
    builtInSpecies,
    readLibrary: () => library.read(),
    saveToLibrary: (species) => library.save(species),
    removeFromLibrary: (id) => library.remove(id),
    checkGrammar: (grammar) => engine.runner.run('findProblems', grammar),
    checkShapes: (rules) => engine.runner.run('findShapeProblems', rules),
    checkPart: (file) => loadPart(engine, file).then(() => undefined),
    speciesPictures: (species) =>
      engine.runner.run('growModel', { species, file: fileOf(engine, species), growths: [] }),
    speciesShape({ species, ...growth }) {
      const { id, role, form, look } = species;
      return engine.remember(recipeKey('specimen', id, role, form, look, growth), () =>
        engine.runner.run('growSpecimen', { species, file: fileOf(engine, species), growths: [growth] }),
      );
    },
    speciesThumbnail(species) {
      const { id, role, form, look } = species;
      return engine.remember(recipeKey('species thumbnail', id, role, form, look), () =>
        engine.runner.run('paintSpecies', { species, file: fileOf(engine, species) }, { background: true }),
      );
    },
  };
}
