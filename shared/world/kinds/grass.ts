import { z } from 'zod';
import { PAINT_BRUSHES, strokesOf } from '../../brushes/stroke';
import { TALLEST_GRASS } from '../../motion/sward';
import { number, share } from '../controls';
import { defineKind } from '../kind';

const channel = z.int().min(0).max(255);

export const grass = defineKind({
  label: 'Grass',
  help: 'Long grass that bends in the wind. It grows where the trees leave light, or where you paint it.',
  stages: ['life'],
  weightMeans: 'How thickly it grows',
  params: z.strictObject({
    height: number({
      label: 'Height',
      unit: 'm',
      min: 0.05,
      max: TALLEST_GRASS,
      default: 0.7,
      help: 'The length of the longer blades.',
    }),
    density: share({ label: 'Density', default: 0.9, help: 'How close the blades stand.' }),
    dryness: share({
      label: 'Dryness',
      default: 0.2,
      help: 'How much has turned to straw. It goes first on dry ground.',
    }),
    flowers: share({ label: 'Flowers', default: 0.25, help: 'How many flowers stand in it, in drifts.' }),
    wild: share({
      label: 'Wild grass',
      default: 1,
      help: 'How much grows by itself, on a Surface layer’s turf. At zero there is only what you paint.',
    }),
    /** sRGB, of the green blades. */
    colour: z.tuple([channel, channel, channel]).default([92, 122, 48]),
    strokes: strokesOf(PAINT_BRUSHES),
  }),
});
