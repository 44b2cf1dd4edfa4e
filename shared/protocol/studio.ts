// Requests about species: the library, and what the plant studio shows.
import { z } from 'zod';
import type { Picture } from '../landscape/picture';
import { speciesId, speciesSchema, type Species } from '../species/species';

export const STUDIO_REQUESTS = {
  builtInSpecies: z.null(),
  readLibrary: z.null(),
  /** It replaces any species of the same id. */
  saveToLibrary: speciesSchema,
  removeFromLibrary: speciesId,
  speciesThumbnail: speciesSchema,
};

/** The artist's own species, which outlast any project. */
export interface Library {
  readonly species: readonly Species[];
  /** A line for each file that could not be read. */
  readonly faults: readonly string[];
}

export interface StudioReplies {
  builtInSpecies: readonly Species[];
  readLibrary: Library;
  speciesThumbnail: Picture;
}
