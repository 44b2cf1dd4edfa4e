import { z } from 'zod';
import { altitude, number, share, toggle } from '../controls';
import { defineKind } from '../kind';
import { tendingSchema } from '../tending';

const competes = (label: string, help: string): z.ZodDefault<z.ZodBoolean> =>
  toggle({ label, help, default: true, advanced: true });

const species = {
  spruce: competes('Spruce', 'Slow and tolerant of shade: it takes over old, cool, moist forest.'),
  pine: competes('Pine', 'Holds dry slopes and thin soil.'),
  birch: competes('Birch', 'A quick pioneer of young, warm forest.'),
  willow: competes('Willow', 'Grows on wet ground beside water.'),
  juniper: competes('Juniper', 'A shrub of open, cold or parched ground.'),
};

export const ecosystem = defineKind({
  label: 'Ecosystem',
  help: 'Forest that grows by competing for light and water. Paint it in, or erase it.',
  stages: ['life'],
  weightMeans: 'The chance that a plant is kept',
  params: z.strictObject({
    wild: share({
      label: 'Wild forest',
      default: 0.6,
      help: 'Share of the land that is wooded without painting.',
    }),
    age: number({
      label: 'Age',
      unit: 'yr',
      min: 6,
      max: 200,
      default: 70,
      help: 'Young forest is dense birch; with age it thins and turns to conifers.',
    }),
    treeLine: altitude({ label: 'Tree line', default: 1900, help: 'Above this it is too cold for trees.' }),
    steepestSlopeDeg: number({
      label: 'Steepest ground',
      unit: '°',
      min: 5,
      max: 60,
      default: 38,
      help: 'Anything steeper is a cliff, where nothing grows.',
    }),
    ...species,
    ...tendingSchema.shape,
  }),
});
