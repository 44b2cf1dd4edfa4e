// Requests about species and rules: the library, and what the plant studio and the rule editors show.
import { z } from 'zod';
import type { Problem } from '../grammar/source';
import type { Picture } from '../landscape/picture';
import type { PlantMesh, PlantPictures, PlantShape } from '../landscape/plantModel';
import { grammarForm, grammarText } from '../species/forms/grammar';
import { speciesId, speciesSchema, type Species } from '../species/species';
import { importedFile } from '../world/assets';
import { MOST_PARTS } from '../world/kinds/settlement';

export const STUDIO_REQUESTS = {
  builtInSpecies: z.null(),
  readLibrary: z.null(),
  /** It replaces any species of the same id. */
  saveToLibrary: speciesSchema,
  removeFromLibrary: speciesId,
  speciesThumbnail: speciesSchema,
  speciesPictures: speciesSchema,
  /** An age of 1 is full height. */
  speciesShape: z.strictObject({
    species: speciesSchema,
    age: z.number().min(0).max(2),
    variant: z.int().min(0).max(9999),
  }),
  /** It is grown as well as read, so that runaway growth is found. */
  checkGrammar: z.strictObject({ text: grammarText, sliders: grammarForm.shape.sliders }),
  /** The same for the rules of buildings, which may insert some files. */
  checkShapes: z.strictObject({
    text: grammarText,
    sliders: grammarForm.shape.sliders,
    fileNames: z.array(importedFile.shape.fileName).max(MOST_PARTS),
  }),
  /** It fails if the file cannot be a part of a building. */
  checkPart: importedFile,
};

/** The artist's own species, which outlast any project. */
export interface Library {
  readonly species: readonly Species[];
  /** A line for each file that could not be read. */
  readonly faults: readonly string[];
}

/** One plant, with a height of 1. */
export interface Specimen extends Pick<PlantShape, 'height' | 'radius'> {
  readonly mesh: PlantMesh;
}

export interface StudioReplies {
  builtInSpecies: readonly Species[];
  readLibrary: Library;
  speciesThumbnail: Picture;
  speciesPictures: PlantPictures;
  speciesShape: Specimen;
  checkGrammar: readonly Problem[];
  checkShapes: readonly Problem[];
}
