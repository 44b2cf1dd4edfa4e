// Requests about the forests on show. Each is answered with null while none is, or before its layer is computed.
import { z } from 'zod';
import { coordinate } from '../brushes/stroke';
import { speciesSchema } from '../species/species';
import { PATCH_RADII, type PatchStatistics } from '../brushes/patch';
import { seedSchema } from '../brushes/tending';

const layerId = z.string().max(200);
const place = { x: coordinate, y: coordinate };

export const FOREST_REQUESTS = {
  census: layerId,
  /** With `painting`, it asks what a stroke there would come to. */
  whyNothingGrows: z.strictObject({
    layerId,
    ...place,
    painting: z.strictObject({ sows: seedSchema.optional(), anyway: z.boolean() }).optional(),
    /** The species that it sows, which the forest may not have yet. */
    sown: speciesSchema.optional(),
  }),
  samplePatch: z.strictObject({ ...place, radius: z.number().min(PATCH_RADII[0]).max(PATCH_RADII[1]) }),
};

/** A forest's woodland, as a mean over all of it. */
export interface Census {
  readonly hectares: number;
  /** Of trees, as it stands. */
  readonly stemsPerHectare: number;
  readonly years: readonly number[];
  /** Its trees and shrubs, or its herbs if it has none, with their numbers on a hectare in each of `years`. */
  readonly species: readonly { id: string; name: string; perHectare: readonly number[] }[];
}

/** What the ground lacks. A stroke can overrule these. */
export const LACKS = [
  'too steep',
  'too cold',
  'too hot',
  'too dry',
  'too wet',
  'thin soil',
  'deep soil',
] as const;
export type Bareness =
  | (typeof LACKS)[number]
  | 'outside the world'
  | 'under water'
  | 'on a road'
  | 'masked out'
  | 'not planted'
  | 'too young'
  | 'no species';

export interface ForestReplies {
  census: Census | null;
  whyNothingGrows: Bareness | null;
  samplePatch: PatchStatistics | null;
}
