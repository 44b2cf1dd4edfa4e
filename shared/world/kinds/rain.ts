import { z } from 'zod';
import { altitude, number, share, toggle } from '../controls';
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
      min: 0,
      max: 10_000,
      usual: [0, 3000],
      default: 0,
      zeroMeans: 'Auto',
      help: 'Distance between the broadest rills. Auto suits it to the size of the world.',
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
    sea: toggle({
      label: 'Coast',
      default: false,
      advanced: true,
      help: 'Rills end at the sea, and the seabed is not cut.',
    }),
    seaLevel: altitude({
      label: 'Sea level',
      matters: ({ sea }) => sea === true,
      default: 0,
      advanced: true,
      help: 'Height of the coast.',
    }),
  }),
});
