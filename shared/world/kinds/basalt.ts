import { z } from 'zod';
import { PAINT_BRUSHES, strokesOf } from '../../brushes/stroke';
import { assetHash } from '../assets';
import { number } from '../controls';
import { defineKind } from '../kind';

export const basalt = defineKind({
  label: 'Basalt',
  help: 'Cold lava, as part of the ground: black, and bare of plants. Freeze a Lava layer to make it, or paint it.',
  stages: ['retouch'],
  weightMeans: 'How much of it is laid',
  params: z.strictObject({
    thickness: number({
      label: 'Painted thickness',
      unit: 'm',
      min: 0.1,
      max: 200,
      usual: [0.5, 20],
      default: 3,
      help: 'How deep the brush lays it. A frozen flow keeps its own depth.',
    }),
    /** The depth of a flow on a grid of its own, stored as a frozen result is. */
    flow: z.strictObject({ asset: assetHash }).nullable().default(null),
    strokes: strokesOf(PAINT_BRUSHES),
  }),
});
