import { z } from 'zod';
import { defineKind } from '../kind';

export const filter = defineKind({
  label: 'Filter',
  help: 'Reshapes the ground below: terraces, a height curve, a blur or an island.',
  stages: ['shape', 'retouch'],
  weightMeans: 'How much of its effect is kept',
  params: z.strictObject({}),
});
