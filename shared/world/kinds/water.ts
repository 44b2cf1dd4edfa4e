import { z } from 'zod';
import { number, toggle } from '../controls';
import { defineKind } from '../kind';

export const MAX_SPRINGS = 1000;
/** In m³/s: a brook that a person could not quite jump. */
export const DEFAULT_SPRING_DISCHARGE = 0.25;

/** A place, in metres, where water leaves the ground and a river begins. */
export const springSchema = z.strictObject({
  x: z.number().min(-1e7).max(1e7),
  y: z.number().min(-1e7).max(1e7),
  /** In m³/s. */
  discharge: z.number().min(0.0001).max(10_000).default(DEFAULT_SPRING_DISCHARGE),
});
export type Spring = z.infer<typeof springSchema>;

export const water = defineKind({
  label: 'Water',
  help: 'The sea, lakes filled to their spill points, rivers, and the wetness of the soil.',
  stages: ['water'],
  weightMeans: 'How much rain falls. A hollow that no rain reaches stays dry',
  params: z.strictObject({
    sea: toggle({ label: 'Sea', default: false, help: 'Flood all ground below the sea level.' }),
    seaLevel: number({
      label: 'Sea level',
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
      min: 0.0001,
      max: 10_000,
      usual: [0.001, 0.5],
      default: 0.015,
      help: 'Discharge at which a river begins. A metre of rain a year on 1 km² gives 0.03 m³/s.',
    }),
    smallestLake: number({
      label: 'Smallest lake',
      unit: 'ha',
      min: 0,
      max: 1e6,
      usual: [0, 50],
      default: 1,
      help: 'Smaller hollows stay dry.',
    }),
    shallowestLake: number({
      label: 'Shallowest lake',
      unit: 'm',
      min: 0,
      max: 1000,
      usual: [0, 40],
      default: 2,
      advanced: true,
      help: 'Hollows that are nowhere this deep stay dry.',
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
  }),
});
