import { z } from 'zod';
import { ANIMAL_NAMES, ANIMALS, type AnimalName } from '../../animals/animals';
import { curveSchema, curvesOf } from '../../curves/curve';
import { choice, number, share } from '../controls';
import { defineKind } from '../kind';

export const flockCurveSchema = curveSchema.extend({
  kind: z.enum(['route', 'home', 'threat']),
  radius: number({
    label: 'Radius',
    unit: 'm',
    min: 0.5,
    max: 5000,
    usual: [2, 150],
    default: 20,
    help: 'Animals flee from within this distance.',
    matters: ({ kind }) => kind === 'threat',
  }),
});

const factor = (
  label: string,
  help: string,
  min: number,
  max: number,
  advanced = true,
): z.ZodDefault<z.ZodNumber> =>
  number({ label, unit: '×', min, max, usual: [min, 3], default: 1, advanced, help });

export const flock = defineKind({
  label: 'Flock',
  help: 'Birds, fish or a herd. They follow a route or roam a home area, and keep clear of what is in the way.',
  stages: ['motion'],
  weightMeans: 'The share of the animals that there are, by the ground that they roam',
  params: z.strictObject({
    animal: choice({
      label: 'Animal',
      options: Object.fromEntries(ANIMAL_NAMES.map((name) => [name, ANIMALS[name].label])) as Record<
        AnimalName,
        string
      >,
      default: 'gull',
      help: 'Its body, its speed and where it can go.',
    }),
    count: number({
      label: 'Count',
      unit: '',
      min: 0,
      max: 50_000,
      usual: [0, 2000],
      integer: true,
      default: 0,
      zeroMeans: 'Auto',
      help: 'How many there are. Auto suits the animal.',
    }),
    height: number({
      label: 'Height',
      unit: 'm',
      min: 0,
      max: 3000,
      usual: [0, 150],
      default: 0,
      zeroMeans: 'Auto',
      help: 'How high birds keep above the ground, trees and roofs, or how deep fish swim.',
      matters: ({ animal }) => ANIMALS[animal as AnimalName].gait.medium !== 'land',
    }),
    size: factor('Size', 'Against life. Larger ones also keep farther apart.', 0.2, 20, false),
    speed: factor('Speed', 'Against their usual pace.', 0.2, 4, false),
    straggle: share({
      label: 'Straggle',
      default: 0.15,
      help: 'How much of the route the flock is strung out along.',
    }),
    separation: factor('Separation', 'How hard each keeps clear of its neighbours.', 0, 5),
    alignment: factor('Alignment', 'How hard each matches its neighbours’ course.', 0, 5),
    cohesion: factor('Cohesion', 'How hard each makes for the middle of its neighbours.', 0, 5),
    mass: factor('Mass', 'Heavier ones are no stronger, so they turn wider.', 0.25, 4),
    curves: curvesOf(flockCurveSchema),
  }),
});
