import { z } from 'zod';
import { number, share } from '../controls';
import { defineKind } from '../kind';

export const scree = defineKind({
  label: 'Scree',
  help: 'Cliffs shed rock, which runs down gullies and builds cones and aprons at their feet.',
  stages: ['erode'],
  weightMeans: 'How much is shed',
  params: z.strictObject({
    depth: number({
      label: 'Rockfall',
      unit: 'm',
      min: 0,
      max: 500,
      usual: [0, 40],
      default: 8,
      help: 'Depth of rock that cliffs can lose. More builds larger cones.',
    }),
    talusAngleDeg: number({
      label: 'Talus angle',
      unit: '°',
      min: 5,
      max: 60,
      usual: [20, 45],
      default: 33,
      help: 'The slope at which loose material comes to rest.',
    }),
    cliffAngleDeg: number({
      label: 'Cliff angle',
      unit: '°',
      min: 10,
      max: 85,
      usual: [30, 70],
      default: 42,
      help: 'Rock this steep sheds its full depth. Much gentler rock sheds none.',
    }),
    chutes: share({
      label: 'Chutes',
      default: 0.8,
      advanced: true,
      help: 'How unevenly cliffs shed. Even cliffs give aprons, and uneven ones give cones.',
    }),
    chuteSpacing: number({
      label: 'Chute spacing',
      unit: 'm',
      min: 1,
      max: 10_000,
      usual: [20, 1000],
      default: 150,
      advanced: true,
      help: 'Distance between the parts of a cliff that shed most.',
    }),
  }),
});
