import { z } from 'zod';
import { number, share } from '../controls';
import { defineKind } from '../kind';

export const rain = defineKind({
  label: 'Rain',
  help: 'Running water cuts fine, branching rills into slopes and leaves silt where it slows.',
  stages: ['erode'],
  weightMeans: 'How much rain falls',
  params: z.strictObject({
    depth: number({
      label: 'Rill depth',
      unit: '×',
      min: 0,
      max: 3,
      default: 1,
      help: 'How deep the water cuts. Steep slopes and long streams are cut the most.',
    }),
    spacing: number({
      label: 'Rill spacing',
      unit: 'm',
      min: 1,
      max: 10_000,
      usual: [10, 3000],
      default: 1000,
      help: 'Distance between the broadest rills. Finer ones branch from them.',
    }),
    silt: share({
      label: 'Silt',
      default: 0.5,
      help: 'How readily water drops its load. More gives shorter rills and broader fans.',
    }),
    detail: share({
      label: 'Fine rills',
      default: 0.75,
      advanced: true,
      help: 'How sharply the finest rills are cut, against the broadest.',
    }),
  }),
});
