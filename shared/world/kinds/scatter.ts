import { z } from 'zod';
import { defineKind } from '../kind';

export const scatter = defineKind({
  label: 'Scatter',
  help: 'Rocks and fallen logs, which follow scree, rivers and forest.',
  stages: ['life'],
  weightMeans: 'The chance that a thing is kept',
  params: z.strictObject({}),
});
