import { z } from 'zod';
import { sculptStrokes } from '../../brushes/stroke';
import { defineKind } from '../kind';

export const sculpt = defineKind({
  label: 'Sculpt',
  help: 'Brush strokes on the ground: kept exactly as drawn, or reworked by the erosion.',
  stages: ['retouch', 'shape'],
  weightMeans: 'How much of the strokes’ effect is kept',
  params: z.strictObject({ strokes: sculptStrokes }),
});
