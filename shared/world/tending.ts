// What an artist paints and places in a forest.
import { z } from 'zod';
import { PAINT_BRUSHES, strokesOf } from '../brushes/stroke';
import type { BiomeName } from '../species/biomes';

export const tendingSchema = z.strictObject({ strokes: strokesOf(PAINT_BRUSHES) });
export type Tending = z.infer<typeof tendingSchema>;

/** What a stroke asks to grow, in place of the layer's own biome. */
export type Sowing = { readonly biome: BiomeName } | { readonly species: string };

/** Those that need plots of their own, each once, in the order in which they were first painted. */
export function sowingsOf(_tending: Tending): Sowing[] {
  return [];
}

/** The ids of the species that are placed without being simulated: heroes, sampled patches and burnt trees. */
export function speciesPlacedBy(_tending: Tending): string[] {
  return [];
}
