// A species: how it is shaped, how it looks, and how it lives. Rocks and logs are species too, which do not live.
import { z } from 'zod';
import { formSchema } from './form';
import { lookSchema } from './look';
import { traitsSchema } from './traits';

export const MOST_SPECIES = 64;
export const LONGEST_SPECIES_ID = 48;
export const LONGEST_SPECIES_NAME = 80;

/** It names files, objects and rows of tables, so it is kept to what is safe in all of them. */
export const speciesId = z
  .string()
  .max(LONGEST_SPECIES_ID)
  .regex(/^[a-z][a-z0-9-]*$/);

export const speciesSchema = z.strictObject({
  id: speciesId,
  name: z.string().min(1).max(LONGEST_SPECIES_NAME),
  /** A plant stands upright and competes. A rock or a log lies on the slope, and is only scattered. */
  role: z.enum(['plant', 'rock', 'log']).default('plant'),
  form: formSchema,
  look: lookSchema.prefault({}),
  traits: traitsSchema.prefault({}),
});
export type Species = z.infer<typeof speciesSchema>;
export type Role = Species['role'];

/** A project's own species. One that has a built-in species' id takes its place in that project. */
export const ownSpeciesSchema = z
  .array(speciesSchema)
  .max(MOST_SPECIES)
  .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, 'two species have the same id')
  .default([]);

/** Every species that a project can use. */
export function catalogueOf(builtIn: readonly Species[], own: readonly Species[]): Species[] {
  return [...new Map([...builtIn, ...own].map((species) => [species.id, species])).values()];
}
