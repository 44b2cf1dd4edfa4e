import { z } from 'zod';
import { defineKind } from '../kind';

export const generator = defineKind({
  label: 'Generator',
  help: 'Ground from a pattern, blended with the ground below.',
  stages: ['shape', 'retouch'],
  weightMeans: 'How much of its effect is kept',
  params: z.strictObject({}),
});
