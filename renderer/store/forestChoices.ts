// What the forest tools paint and place with.
import { create } from 'zustand';
import type { Seed } from '../../shared/brushes/tending';

export interface ForestChoices {
  /** With none, the brush paints the layer's own biome. */
  readonly seed: Seed | null;
  readonly anyway: boolean;
  readonly heroSpecies: string;
  readonly sampleRadius: number;
}

export const useForestChoices = create<ForestChoices>(() => ({
  seed: null,
  anyway: false,
  heroSpecies: 'oak',
  sampleRadius: 50,
}));
