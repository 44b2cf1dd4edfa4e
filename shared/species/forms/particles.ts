// A form made of the trajectories of thrown particles. The defaults give a tuft of grass.
import { z } from 'zod';
import { choice, number, onlyWhile, share } from '../../world/controls';

const metres = (label: string, help: string, usual: number, most: number): z.ZodDefault<z.ZodNumber> =>
  number({ label, help, unit: 'm', min: 0.001, max: 20, usual: [0.001, most], default: usual });

const count = (
  label: string,
  help: string,
  usual: number,
  min: number,
  max: number,
): z.ZodDefault<z.ZodNumber> => number({ label, help, unit: '', min, max, integer: true, default: usual });

const degrees = (label: string, help: string, usual: number): z.ZodDefault<z.ZodNumber> =>
  number({ label, help, unit: '°', min: 0, max: 90, default: usual });

const branching = onlyWhile(({ generations }) => generations !== 0, {
  shoots: count('Side shoots', 'How many particles each one throws as it flies.', 3, 1, 8),
  shootAngle: degrees('Shoot angle', 'How far they are thrown from its course.', 35),
  shootThrow: share({ label: 'Shoot length', help: 'Their throw, as a share of its own.', default: 0.5 }),
  shootsFrom: share({
    label: 'Bare length',
    help: 'The share of its flight before it throws any.',
    default: 0.35,
  }),
});

const woody = onlyWhile(({ trail }) => trail === 'stems', {
  radius: metres('Stem radius', 'The radius of the first stems at the ground.', 0.01, 0.08),
  wander: share({ label: 'Crookedness', help: 'How much a particle is buffeted as it flies.', default: 0.2 }),
  leaves: count('Leaves', 'The leaf cards along the end of each stem.', 3, 0, 12),
  leafLength: metres('Leaf length', 'The length of a leaf card.', 0.2, 0.8),
  leafAngle: degrees('Leaf angle', 'How far a leaf card leans from its stem.', 30),
});

export const particleForm = z.strictObject({
  model: z.literal('particles'),
  trail: choice({
    label: 'Trails are',
    help: 'What the path of a particle becomes.',
    options: { blades: 'Blades', stems: 'Leafy stems' },
    default: 'blades',
  }),
  count: count(
    'Particles',
    'How many have been thrown from the ground when the plant is full grown.',
    40,
    1,
    200,
  ),
  footprint: metres('Foot radius', 'The radius of the patch that they are thrown from.', 0.08, 1),
  cone: degrees('Spread', 'The half angle of the cone that they are thrown in.', 32),
  throw: metres('Length', 'How far a particle would fly without gravity.', 0.6, 3),
  variety: share({ label: 'Unevenness', help: 'How much the throws differ in length.', default: 0.35 }),
  gravity: number({
    label: 'Droop',
    help: 'How far a particle falls in its flight, as a share of its throw. Negative sweeps it upwards.',
    unit: '%',
    min: -1,
    max: 1,
    default: 0.32,
  }),
  wind: share({
    label: 'Windswept',
    help: 'How far it is blown aside, as a share of its throw.',
    default: 0.05,
  }),
  leafWidth: metres('Leaf width', 'The width of a blade’s card, or of a leaf’s.', 0.1, 0.6),
  generations: count('Generations', 'How many times over particles throw particles of their own.', 0, 0, 4),
  ...branching,
  ...woody,
  flowering: share({ label: 'Flowering', help: 'The share of trails that end in a bloom.', default: 0 }),
  ...onlyWhile(({ flowering }) => flowering !== 0, {
    bloomSize: metres('Bloom size', 'The length of a flower or seed head.', 0.1, 0.4),
  }),
});
export type ParticleForm = z.infer<typeof particleForm>;
