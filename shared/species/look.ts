import { z } from 'zod';
import { grammarText } from './forms/grammar';

const byte = z.int().min(0).max(255);
const colour = z.tuple([byte, byte, byte]).readonly();
const pair = z.tuple([z.number(), z.number()]).readonly();

const barkSchema = z.strictObject({
  foot: colour.default([92, 80, 70]),
  upper: colour.default([98, 80, 64]),
  change: pair.default([0.1, 0.5]),
  marks: colour.default([56, 46, 40]),
  markCount: pair.default([14, 170]),
  markLevel: z.number().default(0.15),
});

export const lookSchema = z.strictObject({
  /** Needles colour a distant canopy darker, and only deciduous leaves turn in autumn. */
  foliage: z.enum(['needles', 'deciduous', 'evergreen']).default('deciduous'),
  /** The grammar of the twig that is painted on the foliage cards. */
  twig: grammarText.default(''),
  leafColour: colour.default([84, 102, 52]),
  twigColour: colour.default([66, 52, 40]),
  bark: barkSchema.prefault({}),
});
export type Look = z.infer<typeof lookSchema>;
