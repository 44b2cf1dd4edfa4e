import { z } from 'zod';
import type { Size } from '../../landscape/grid';
import { blendControls, hasOwnHeight } from '../blendMode';
import { altitude, number } from '../controls';
import { defineKind } from '../kind';
import { featureSizeOf, PATTERN_STYLES, patternSchema } from '../pattern';

export const generator = defineKind({
  label: 'Generator',
  help: 'Ground from a pattern, blended with the ground below.',
  stages: ['shape', 'retouch'],
  weightMeans: 'How much of its effect is kept',
  params: z.strictObject({
    ...patternSchema.shape,
    height: number({
      label: 'Height',
      unit: 'm',
      min: 0,
      max: 30_000,
      usual: [0, 3000],
      default: 0,
      zeroMeans: 'Auto',
      help: 'Rise from the pattern’s lowest to its highest. Auto follows the feature size.',
      matters: hasOwnHeight,
    }),
    base: altitude({ label: 'Base', default: 0, help: 'Height of the pattern’s lowest.' }),
    ...blendControls,
  }),
});

/** Mountains stop growing with their width at about this height. */
const TALLEST_AUTO = 4000;

/** In metres. */
export function generatorHeightOf(params: z.infer<typeof generator.params>, size: Size): number {
  const suited = PATTERN_STYLES[params.style].rise * featureSizeOf(params, size);
  return params.height || Math.min(TALLEST_AUTO, suited);
}
