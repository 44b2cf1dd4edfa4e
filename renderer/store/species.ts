// The species that the open project can use, and those in the artist's library.
import { useMemo } from 'react';
import { create } from 'zustand';
import type { Library } from '../../shared/protocol/studio';
import { catalogueOf, type Species } from '../../shared/species/species';
import { apartFrom, copyAmong, withSpecies } from '../../shared/world/ownSpecies';
import { engine } from './connection';
import { committedWorld, edit, useDocument } from './document';

const NONE: readonly Species[] = [];

export const useBuiltInSpecies = create<{ all: readonly Species[] }>(() => ({ all: NONE }));
export const useLibrary = create<Library>(() => ({ species: NONE, faults: [] }));

export async function loadSpecies(): Promise<void> {
  useBuiltInSpecies.setState({ all: await engine.request('builtInSpecies', null) });
}

/** Another window may have changed it, so it is read whenever it is about to be shown. */
export async function loadLibrary(): Promise<void> {
  useLibrary.setState(await engine.request('readLibrary', null));
}

/** A drag in the plant studio is left out until it ends. */
export const catalogue = (): Species[] =>
  catalogueOf(useBuiltInSpecies.getState().all, committedWorld()?.species ?? NONE);

export const useOwnSpecies = (): readonly Species[] =>
  useDocument((document) => committedWorld(document)?.species ?? NONE);

export function useCatalogue(): Species[] {
  const builtIn = useBuiltInSpecies(({ all }) => all);
  const own = useOwnSpecies();
  return useMemo(() => catalogueOf(builtIn, own), [builtIn, own]);
}

/** Adds a species to the project beside any of the same id or name, as one step, and gives its id there. */
export function addSpecies(label: string, wanted: Species): string {
  const species = apartFrom(catalogue(), wanted);
  edit(label, (world) => withSpecies(world, species));
  return species.id;
}

/** Copies a species of the library into the project, unless it is there already, and gives its id there. */
export const adopt = (species: Species): string =>
  copyAmong(catalogue(), species)?.id ?? addSpecies(`Add ${species.name} from the library`, species);
