import { z } from 'zod';
import { number, share } from '../controls';
import { defineKind } from '../kind';

export const snow = defineKind({
  label: 'Snow',
  help: 'Snow falls where it is cold, drifts with the wind, slides into gullies and lingers in shade.',
  stages: ['climate'],
  weightMeans: 'How much snow falls',
  params: z.strictObject({
    lastsBelow: number({
      label: 'Lasts below',
      unit: '°C',
      min: -30,
      max: 40,
      usual: [-6, 12],
      default: 0,
      help: 'Snow lasts where the year averages less than this. Raise it for spring, and further for winter.',
    }),
    depth: number({
      label: 'Depth',
      unit: 'm',
      min: 0.01,
      max: 100,
      usual: [0.1, 10],
      default: 2,
      help: 'Snow that falls on cold ground, for each metre of yearly rainfall.',
    }),
    slideSlopeDeg: number({
      label: 'Slides above',
      unit: '°',
      min: 10,
      max: 80,
      default: 50,
      help: 'Steeper faces shed their snow into the gullies and onto the ground below.',
    }),
    drift: share({
      label: 'Drift',
      default: 0.5,
      help: 'How much the wind strips from windward crests and drops in their lee.',
    }),
    patchiness: share({
      label: 'Patchiness',
      default: 0.5,
      advanced: true,
      help: 'How far the edge of the snow breaks up where the ground gives it no reason to.',
    }),
  }),
});
