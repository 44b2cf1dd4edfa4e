import { z } from 'zod';
import { defineKind } from '../kind';

export const scree = defineKind({
  label: 'Scree',
  help: 'Leaves the ground as it is.',
  stages: ['erode'],
  weightMeans: 'Nothing',
  params: z.strictObject({}),
});
