import { z } from 'zod';
import { coordinate } from '../../brushes/stroke';
import { curveSchema, curvesOf, type Curve, type Surroundings } from '../../curves/curve';
import { tidy } from '../../curves/firstForms';
import { number, share, toggle } from '../controls';
import { defineKind } from '../kind';

export const MAX_SPRINGS = 1000;
/** In m³/s: a brook some six metres wide. */
export const DEFAULT_SPRING_DISCHARGE = 0.1;

/** A place, in metres, where water leaves the ground and a river begins. */
export const springSchema = z.strictObject({
  x: coordinate,
  y: coordinate,
  /** In m³/s. */
  discharge: z.number().min(0.0001).max(10_000).default(DEFAULT_SPRING_DISCHARGE),
});
export type Spring = z.infer<typeof springSchema>;

export const courseSchema = curveSchema.extend({
  discharge: number({
    label: 'Discharge',
    unit: 'm³/s',
    min: 0.0001,
    max: 10_000,
    usual: [0.01, 20],
    default: 1,
    help: 'Water at the river’s source, which sets its width. Streams add to it on the way.',
  }),
  valleyWidth: number({
    label: 'Valley width',
    unit: 'm',
    min: 0,
    max: 1e6,
    usual: [0, 1500],
    default: 200,
    help: 'Breadth of the valley that it carves. A deep cut is made wider.',
  }),
});
export type Course = z.infer<typeof courseSchema>;

/** A river along a line just drawn, wide enough to show on its world: some 5 m on one of 500 m, and 18 m on one of 4 km. */
export function drawnCourse(curve: Curve, { size }: Surroundings): Course {
  const side = Math.sqrt(size[0] * size[1]);
  const discharge = tidy(Math.min(1000, (side / 4000) ** 1.25));
  return courseSchema.parse({ ...curve, discharge, valleyWidth: tidy(side / 16) });
}

export const water = defineKind({
  label: 'Water',
  help: 'The sea and its beaches, lakes, rivers in carved beds, and the wetness of the soil.',
  stages: ['water'],
  weightMeans: 'How much rain falls. A hollow that no rain reaches stays dry',
  params: z.strictObject({
    sea: toggle({ label: 'Sea', default: false, help: 'Flood all ground below the sea level.' }),
    seaLevel: number({
      label: 'Sea level',
      matters: ({ sea }) => sea === true,
      unit: 'm',
      min: -30_000,
      max: 30_000,
      usual: [-500, 1500],
      default: 0,
      help: 'Height of the sea’s surface.',
    }),
    smallestRiver: number({
      label: 'Smallest river',
      unit: 'm³/s',
      min: 0,
      max: 10_000,
      usual: [0, 0.5],
      default: 0,
      zeroMeans: 'Auto',
      help: 'Discharge at which a river begins; 1 km² gives about 0.03 m³/s. Auto suits the world’s size.',
    }),
    smallestLake: number({
      label: 'Smallest lake',
      unit: 'ha',
      min: 0,
      max: 1e6,
      usual: [0, 50],
      default: 0,
      zeroMeans: 'Auto',
      help: 'Smaller hollows stay dry, and rivers cut through them. Auto suits the world’s size.',
    }),
    meander: share({
      label: 'Meanders',
      default: 0.8,
      help: 'How far rivers swing from side to side where the valley’s floor leaves room.',
    }),
    beachWidth: number({
      label: 'Beach width',
      matters: ({ sea }) => sea === true,
      unit: 'm',
      min: 0,
      max: 5000,
      usual: [0, 200],
      default: 50,
      help: 'Width of the strand along the sea’s gentle coasts.',
    }),
    beachGrading: share({
      label: 'Beach grading',
      matters: ({ sea }) => sea === true,
      default: 1,
      advanced: true,
      help: 'How far beaches reshape the coast. At 0 they are only marked.',
    }),
    evaporation: number({
      label: 'Evaporation',
      unit: 'm/yr',
      min: 0,
      max: 100,
      usual: [0, 4],
      default: 0.8,
      advanced: true,
      help: 'What lakes lose. One that loses all its inflow shrinks, and has no outflow.',
    }),
    shallowestLake: number({
      label: 'Shallowest lake',
      unit: 'm',
      min: 0,
      max: 1000,
      usual: [0, 40],
      default: 0,
      advanced: true,
      zeroMeans: 'Auto',
      help: 'Hollows that are nowhere this deep stay dry. Auto suits the world’s size.',
    }),
    riverWidth: number({
      label: 'River width',
      unit: '×',
      min: 0.2,
      max: 10,
      default: 2.5,
      advanced: true,
      help: 'Width against that of an average river with the same discharge.',
    }),
    springs: z.array(springSchema).max(MAX_SPRINGS).default([]),
    curves: curvesOf(courseSchema),
  }),
});
