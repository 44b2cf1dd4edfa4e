// What the plant studio has open. None of it is in the project, or undone.
import { create } from 'zustand';
import { showDialog } from './dialogs';

/** A species of the project, which may be a built-in one, or of the artist's library. */
export interface SpeciesPick {
  readonly from: 'project' | 'library';
  readonly id: string;
}

interface StudioState {
  readonly pick: SpeciesPick;
}

export const useStudio = create<StudioState>(() => ({ pick: { from: 'project', id: 'oak' } }));

export const pickSpecies = (id: string, from: SpeciesPick['from'] = 'project'): void =>
  useStudio.setState({ pick: { from, id } });

/** Without an id, it opens on the species that it showed last. */
export function openStudio(speciesId?: string): void {
  if (speciesId) pickSpecies(speciesId);
  showDialog({ kind: 'studio' });
}
