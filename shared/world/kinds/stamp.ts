import { z } from 'zod';
import { defineKind } from '../kind';

export const stamp = defineKind({
  label: 'Stamp',
  help: 'One landform or heightmap, placed, turned and scaled, and blended into the ground.',
  stages: ['shape', 'retouch'],
  weightMeans: 'How much of its effect is kept',
  params: z.strictObject({}),
});
