import { z } from 'zod';
import { number, share, variation } from '../controls';
import { defineKind } from '../kind';

export const ocean = defineKind({
  label: 'Ocean',
  help: 'Waves on the sea, from the world’s wind and a distant swell. They turn towards the shore, and break on it.',
  stages: ['motion'],
  weightMeans: 'The height of its waves',
  params: z.strictObject({
    windSea: number({
      label: 'Wind waves',
      unit: '×',
      min: 0,
      max: 2,
      default: 1,
      help: 'Their height, against that of a sea on which the world’s wind has blown for long.',
    }),
    swellHeight: number({
      label: 'Swell',
      unit: 'm',
      min: 0,
      max: 15,
      usual: [0, 6],
      default: 1.6,
      help: 'The significant height of long waves from far away. They make the surf.',
    }),
    swellPeriod: number({
      label: 'Swell period',
      unit: 's',
      min: 3,
      max: 25,
      default: 9,
      help: 'From one crest to the next.',
    }),
    swellFromDeg: number({
      label: 'Swell from',
      unit: '°',
      min: 0,
      max: 360,
      default: 240,
      help: 'Clockwise from north.',
    }),
    foam: share({ label: 'Foam', default: 0.6, help: 'How white the surf and the whitecaps are.' }),
    realism: share({
      label: 'Realism',
      default: 0.6,
      help: 'More wave trains make a less regular sea, which is slower to draw. Its height stays the same.',
    }),
    choppiness: share({
      label: 'Choppiness',
      default: 0.9,
      advanced: true,
      help: 'How sharp the crests are. At 100% each wave is a true trochoid.',
    }),
    variation: variation({ help: 'Other waves of the same sea.', advanced: true }),
  }),
});
