// The species that the open project can use.
import { useMemo } from 'react';
import { create } from 'zustand';
import { catalogueOf, type Species } from '../../shared/species/species';
import { engine } from './connection';
import { currentWorld, useDocument } from './document';

const NONE: readonly Species[] = [];

export const useBuiltInSpecies = create<{ all: readonly Species[] }>(() => ({ all: NONE }));

export async function loadSpecies(): Promise<void> {
  useBuiltInSpecies.setState({ all: await engine.request('builtInSpecies', null) });
}

export const catalogue = (): Species[] =>
  catalogueOf(useBuiltInSpecies.getState().all, currentWorld()?.species ?? NONE);

export function useCatalogue(): Species[] {
  const builtIn = useBuiltInSpecies(({ all }) => all);
  const own = useDocument((document) => currentWorld(document)?.species ?? NONE);
  return useMemo(() => catalogueOf(builtIn, own), [builtIn, own]);
}
