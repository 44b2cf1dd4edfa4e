import { z } from 'zod';
import { defineKind } from '../kind';

export const climate = defineKind({
  label: 'Climate',
  help: 'Leaves the ground as it is.',
  stages: ['climate'],
  weightMeans: 'Nothing',
  params: z.strictObject({}),
});
