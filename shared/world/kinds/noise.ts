import { z } from 'zod';
import { blendControls, hasOwnHeight } from '../blendMode';
import { altitude, choice, number, share, variation } from '../controls';
import { defineKind } from '../kind';

export const noise = defineKind({
  label: 'Noise',
  help: 'Hills or ridges from octaves of Perlin noise, added to the ground below.',
  stages: ['shape'],
  weightMeans: 'How much of the height is added',
  params: z.strictObject({
    style: choice({
      label: 'Style',
      options: { fbm: 'Rolling (fBm)', ridged: 'Ridged' },
      default: 'fbm',
      help: 'Rounded hills, or sharp crests between open valleys.',
    }),
    height: number({
      label: 'Height',
      unit: 'm',
      min: 0,
      max: 30_000,
      usual: [0, 3000],
      default: 400,
      help: 'Rise from the lowest hollows to the highest tops.',
      matters: hasOwnHeight,
    }),
    featureSize: number({
      label: 'Feature size',
      unit: 'm',
      min: 1,
      max: 1e6,
      usual: [50, 12_000],
      default: 2000,
      help: 'Width of the largest hills.',
    }),
    roughness: share({
      label: 'Roughness',
      default: 0.45,
      help: 'Height of each octave against the one before.',
    }),
    ...blendControls,
    base: altitude({ label: 'Base', default: 0, advanced: true, help: 'Height added everywhere.' }),
    smallestFeature: number({
      label: 'Smallest feature',
      unit: 'm',
      min: 0.1,
      max: 1e6,
      usual: [1, 1000],
      default: 30,
      advanced: true,
      help: 'Octaves finer than this are left out.',
    }),
    warp: share({
      label: 'Warp',
      default: 0.25,
      advanced: true,
      help: 'Bends the pattern so that crests curve.',
    }),
    variation: variation({
      advanced: true,
      help: 'Another pattern for this layer alone.',
    }),
  }),
});
