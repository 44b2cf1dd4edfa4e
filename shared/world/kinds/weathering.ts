import { z } from 'zod';
import { defineKind } from '../kind';

export const weathering = defineKind({
  label: 'Weathering',
  help: 'Years of runoff, rockfall, lightning, fire and growth.',
  stages: ['erode'],
  weightMeans: 'How much is weathered',
  params: z.strictObject({}),
});
