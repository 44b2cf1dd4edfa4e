import { z } from 'zod';
import { defineKind } from '../kind';

export const skyline = defineKind({
  label: 'Skyline',
  help: 'Mountains raised or lowered until their outline, from a camera, is the one drawn.',
  stages: ['shape', 'retouch'],
  weightMeans: 'How much of its effect is kept',
  params: z.strictObject({}),
});
