import { z } from 'zod';
import { SCULPT_BRUSHES, strokesOf } from '../../brushes/stroke';
import { defineKind } from '../kind';

export const sculpt = defineKind({
  label: 'Sculpt',
  help: 'Brush strokes on the ground: kept exactly as drawn, or reworked by the erosion.',
  stages: ['retouch', 'shape'],
  weightMeans: 'How much of the strokes’ effect is kept',
  params: z.strictObject({ strokes: strokesOf(SCULPT_BRUSHES) }),
});
