import { z } from 'zod';
import { defineKind } from '../kind';

export const rain = defineKind({
  label: 'Rain',
  help: 'Leaves the ground as it is.',
  stages: ['erode'],
  weightMeans: 'Nothing',
  params: z.strictObject({}),
});
