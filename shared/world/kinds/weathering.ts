import { z } from 'zod';
import { coordinate } from '../../brushes/stroke';
import { altitude, number, share, variation } from '../controls';
import { defineKind } from '../kind';

const MOST_YEARS = 1000;
export const MOST_TRIGGERS = 64;
export const TRIGGER_RADII = [1, 20_000] as const;
export const TRIGGER_EVENTS = { fire: 'Fire', landslide: 'Landslide' } as const;

/** An event that the artist starts. */
export const triggerSchema = z.strictObject({
  event: z.enum(['fire', 'landslide']),
  x: coordinate,
  y: coordinate,
  year: number({
    label: 'Year',
    unit: 'yr',
    min: 0,
    max: MOST_YEARS,
    usual: [0, 200],
    integer: true,
    default: 0,
    help: 'When it happens, counted from the layer’s beginning. An early one has time to heal.',
  }),
  radius: number({
    label: 'Radius',
    unit: 'm',
    min: TRIGGER_RADII[0],
    max: TRIGGER_RADII[1],
    usual: [10, 2000],
    default: 200,
    help: 'About how far a fire spreads, or how much of a slope gives way.',
  }),
});
export type Trigger = z.infer<typeof triggerSchema>;

export const weathering = defineKind({
  label: 'Weathering',
  help: 'Years of runoff, rockfall, frost, lightning, fire and growth, each acting on the others.',
  stages: ['erode'],
  weightMeans: 'How much is weathered',
  params: z.strictObject({
    years: number({
      label: 'Years',
      unit: 'yr',
      min: 0,
      max: MOST_YEARS,
      usual: [0, 200],
      integer: true,
      default: 60,
      help: 'How long it goes on.',
    }),
    runoff: share({
      label: 'Storms',
      default: 0.5,
      help: 'How much the rain runs off in floods, which cut gullies and lay sand.',
    }),
    frost: number({
      label: 'Daily range',
      unit: '°C',
      min: 0,
      max: 40,
      default: 12,
      help: 'How far day and night differ. It splits bare, steep bedrock into loose rock.',
    }),
    growth: share({
      label: 'Plant growth',
      default: 1,
      help: 'How well plants take the ground. Their roots hold soil, and they make humus and fuel.',
    }),
    treeLine: altitude({
      label: 'Tree line',
      default: 1900,
      help: 'Plants grow ever more slowly towards this height, and only turf above it.',
    }),
    lightning: number({
      label: 'Lightning',
      unit: '',
      min: 0,
      max: 20,
      usual: [0, 5],
      default: 0.5,
      help: 'Strikes on a square kilometre in a year. They favour summits, shatter rock and start fires.',
    }),
    dryness: share({
      label: 'Fire weather',
      default: 0.35,
      help: 'How readily lightning starts a fire, and how far it runs.',
    }),
    soil: number({
      label: 'Soil at first',
      unit: 'm',
      min: 0,
      max: 5,
      usual: [0, 2],
      default: 0.6,
      advanced: true,
      help: 'The depth of the top of gentle ground that is already loose.',
    }),
    variation: variation({ help: 'Another run of the same chances.', advanced: true }),
    triggers: z.array(triggerSchema).max(MOST_TRIGGERS).default([]),
  }),
});
