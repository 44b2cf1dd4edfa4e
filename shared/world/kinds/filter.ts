import { z } from 'zod';
import { altitude, choice, number, share, variation, type NumberControl } from '../controls';
import { heightCurveSchema } from '../heightCurve';
import { defineKind } from '../kind';

export const FILTERS = {
  terrace: 'Terrace',
  curve: 'Height curve',
  blur: 'Blur',
  island: 'Island falloff',
} as const;
export type FilterName = keyof typeof FILTERS;

const inFilters = (...names: FilterName[]): Pick<NumberControl, 'matters'> => ({
  matters: (values) => names.includes(values.filter as FilterName),
});

export const filter = defineKind({
  label: 'Filter',
  help: 'Reshapes the ground below: terraces, a height curve, a blur or an island.',
  stages: ['shape', 'retouch'],
  weightMeans: 'How much of its effect is kept',
  params: z.strictObject({
    filter: choice({
      label: 'Filter',
      options: FILTERS,
      default: 'terrace',
      help: 'What it does to the ground.',
    }),
    step: number({
      label: 'Step',
      unit: 'm',
      min: 0.05,
      max: 10_000,
      usual: [1, 500],
      default: 60,
      help: 'Height from one terrace to the next, on average.',
      ...inFilters('terrace'),
    }),
    sharpness: share({
      label: 'Sharpness',
      default: 0.6,
      help: 'From the slope as it was to level treads between cliffs.',
      ...inFilters('terrace'),
    }),
    low: altitude({
      label: 'From',
      default: 0,
      help: 'The height at the curve’s left and bottom edges.',
      ...inFilters('curve'),
    }),
    high: altitude({
      label: 'To',
      default: 1000,
      help: 'The height at the curve’s right and top edges.',
      ...inFilters('curve'),
    }),
    curve: heightCurveSchema,
    radius: number({
      label: 'Radius',
      unit: 'm',
      min: 0,
      max: 1e5,
      usual: [1, 1000],
      default: 40,
      help: 'Standard deviation of the blur. Forms less than about four times as wide fade away.',
      ...inFilters('blur'),
    }),
    outline: choice({
      label: 'Outline',
      options: { round: 'Round', square: 'Square' },
      default: 'round',
      help: 'A square island fills more of the world’s corners.',
      ...inFilters('island'),
    }),
    extent: number({
      label: 'Extent',
      unit: '%',
      min: 0.05,
      max: 1,
      default: 1,
      help: 'How much of the world’s width the island and its shallows take.',
      ...inFilters('island'),
    }),
    falloff: number({
      label: 'Falloff',
      unit: '%',
      min: 0.01,
      max: 1,
      default: 0.58,
      help: 'How much of the way from the middle the ground spends in sinking.',
      ...inFilters('island'),
    }),
    seaFloor: number({
      label: 'Sea floor',
      unit: 'm',
      min: -30_000,
      max: 30_000,
      usual: [-1000, 0],
      default: -80,
      help: 'Height of the ground at the world’s edge.',
      ...inFilters('island'),
    }),
    irregularity: share({
      label: 'Irregularity',
      default: 0.6,
      help: 'Makes steps uneven and their edges ragged, or gives the coast bays and headlands.',
      ...inFilters('terrace', 'island'),
    }),
    variation: variation({
      help: 'Other steps, or another coast.',
      ...inFilters('terrace', 'island'),
    }),
  }),
});
