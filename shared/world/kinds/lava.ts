import { z } from 'zod';
import { curveSchema, curvesOf } from '../../curves/curve';
import { number, share } from '../controls';
import { defineKind } from '../kind';

export const ventSchema = curveSchema.extend({
  kind: z.enum(['vent', 'fissure']),
  output: number({
    label: 'Output',
    unit: '×',
    min: 0,
    max: 10,
    usual: [0, 3],
    default: 1,
    help: 'What this one gives, against the layer’s flow rate.',
  }),
});

export const lava = defineKind({
  label: 'Lava',
  help: 'Molten rock that flows from vents and fissures, crusts over and stops.',
  stages: ['motion'],
  weightMeans: 'How much each vent gives',
  params: z.strictObject({
    flowRate: number({
      label: 'Flow rate',
      unit: 'm³/s',
      min: 0.01,
      max: 100_000,
      usual: [1, 2000],
      default: 300,
      help: 'From each vent or fissure.',
    }),
    temperature: number({
      label: 'Temperature',
      unit: '°C',
      min: 900,
      max: 1400,
      default: 1150,
      help: 'As it erupts. Hotter lava is thinner and brighter, and runs farther.',
    }),
    runniness: share({
      label: 'Runniness',
      default: 0.6,
      help: 'From a stiff heap to a river, at the same temperature.',
    }),
    duration: number({
      label: 'Duration',
      unit: 'min',
      min: 0.05,
      max: 600,
      usual: [1, 60],
      default: 30,
      help: 'How long the eruption lasts.',
    }),
    headStart: number({
      label: 'Head start',
      unit: 'min',
      min: 0,
      max: 120,
      usual: [0, 30],
      default: 6,
      help: 'How long it has been erupting when the timeline begins.',
    }),
    pace: number({
      label: 'Time-lapse',
      unit: '×',
      min: 0.1,
      max: 120,
      usual: [1, 30],
      default: 5,
      help: 'How much faster than life it plays.',
    }),
    thickness: number({
      label: 'Thickness',
      unit: 'm',
      min: 0.2,
      max: 50,
      usual: [0.5, 12],
      default: 3,
      advanced: true,
      help: 'About how deep it lies on gentle ground.',
    }),
    cooling: number({
      label: 'Cooling',
      unit: '×',
      min: 0,
      max: 200,
      usual: [0, 50],
      default: 14,
      advanced: true,
      help: 'How much faster than in nature it loses heat, so that it crusts and stops within minutes.',
    }),
    particles: number({
      label: 'Particles',
      unit: '',
      min: 500,
      max: 60_000,
      integer: true,
      default: 12_000,
      advanced: true,
      help: 'More give finer tongues and smaller scales, and take longer.',
    }),
    curves: curvesOf(ventSchema),
  }),
});
