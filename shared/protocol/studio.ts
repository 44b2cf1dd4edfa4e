// Requests about species: the library, and what the plant studio shows.
import { z } from 'zod';
import type { Species } from '../species/species';

export const STUDIO_REQUESTS = { builtInSpecies: z.null() };

export interface StudioReplies {
  builtInSpecies: readonly Species[];
}
