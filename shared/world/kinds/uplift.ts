import { z } from 'zod';
import { PAINT_BRUSHES, strokesOf } from '../../brushes/stroke';
import { defineKind } from '../kind';

export const uplift = defineKind({
  label: 'Uplift',
  help: 'Leaves the ground as it is.',
  stages: ['erode'],
  weightMeans: 'Nothing',
  params: z.strictObject({ strokes: strokesOf(PAINT_BRUSHES) }),
});
