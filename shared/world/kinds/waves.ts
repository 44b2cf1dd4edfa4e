import { z } from 'zod';
import { number } from '../controls';
import { defineKind } from '../kind';

export const waves = defineKind({
  label: 'Wave train',
  help: 'One more run of waves on the Ocean layer below it. Paint its mask to say where.',
  stages: ['motion'],
  weightMeans: 'The height of its waves',
  params: z.strictObject({
    height: number({
      label: 'Height',
      unit: 'm',
      min: 0,
      max: 30,
      usual: [0, 8],
      default: 2,
      help: 'From trough to crest, in deep water. No wave is higher than a seventh of its length.',
    }),
    wavelength: number({
      label: 'Wavelength',
      unit: 'm',
      min: 1,
      max: 2000,
      usual: [5, 300],
      default: 60,
      help: 'From crest to crest. Longer waves run faster.',
    }),
    fromDeg: number({
      label: 'From',
      unit: '°',
      min: 0,
      max: 360,
      default: 180,
      help: 'Clockwise from north.',
    }),
  }),
});
