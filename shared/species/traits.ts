// How a species lives.
import { z } from 'zod';
import { number, share } from '../world/controls';
import { tolerance } from './tolerance';

/** Species that reach this many metres are trees, and count as stems. */
export const LEAST_TREE_HEIGHT = 5;

export const traitsSchema = z.strictObject({
  height: number({
    label: 'Full height',
    unit: 'm',
    min: 0.05,
    max: 120,
    usual: [0.2, 50],
    default: 15,
    help: 'What it reaches on a good site.',
  }),
  growthYears: number({
    label: 'Grows up in',
    unit: 'yr',
    min: 1,
    max: 500,
    usual: [1, 150],
    default: 40,
    help: 'Years to full height when nothing is short.',
  }),
  lifespanYears: number({
    label: 'Lifespan',
    unit: 'yr',
    min: 2,
    max: 5000,
    usual: [5, 600],
    default: 200,
    help: 'The age that one unstressed plant in twenty reaches.',
  }),
  crown: number({
    label: 'Crown radius',
    unit: '×',
    min: 0.02,
    max: 3,
    usual: [0.1, 1],
    default: 0.25,
    help: 'The circle in which it takes light, as a multiple of its full height.',
  }),
  roots: number({
    label: 'Root radius',
    unit: '×',
    min: 0.02,
    max: 5,
    usual: [0.1, 2],
    default: 0.25,
    help: 'The circle in which it takes water, as a multiple of its full height.',
  }),
  opacity: share({ label: 'Shade cast', default: 0.7, help: 'Share of the light that its crown stops.' }),
  thirst: share({ label: 'Thirst', default: 0.1, help: 'Share of the water that its roots take.' }),
  youngShade: share({
    label: 'Shade borne young',
    default: 0.1,
    help: 'How much less light a seedling needs than a grown plant.',
    advanced: true,
  }),
  seeds: number({
    label: 'Seeds',
    unit: '',
    min: 0,
    max: 10,
    usual: [0, 3],
    default: 1,
    help: 'Viable seeds that a mature plant drops in a year.',
    advanced: true,
  }),
  dispersal: number({
    label: 'Seeds fall within',
    unit: 'm',
    min: 1,
    max: 64,
    default: 20,
    help: 'A short reach makes clumps.',
    advanced: true,
  }),
  seedRain: number({
    label: 'Seeds from afar',
    unit: '',
    min: 0,
    max: 1000,
    usual: [0, 150],
    default: 30,
    help: 'Viable seeds that arrive on a hectare in a year. Pioneers have many.',
    advanced: true,
  }),
  warmth: tolerance('warmth', [
    [4, -1],
    [9, 1],
    [28, 1],
    [35, -1],
  ]),
  moisture: tolerance('moisture', [
    [0, -1],
    [0.28, 1],
    [0.7, 1],
    [1, -0.3],
  ]),
  light: tolerance('light', [
    [0.05, -1],
    [0.65, 1],
  ]),
  soil: tolerance('soil', [
    [0, -0.3],
    [0.4, 1],
  ]),
});
export type Traits = z.infer<typeof traitsSchema>;
