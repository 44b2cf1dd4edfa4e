import { z } from 'zod';
import { defineKind } from '../kind';

export const snow = defineKind({
  label: 'Snow',
  help: 'Leaves the ground as it is.',
  stages: ['climate'],
  weightMeans: 'Nothing',
  params: z.strictObject({}),
});
