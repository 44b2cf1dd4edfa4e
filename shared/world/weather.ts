// The rain and the wind that the whole world shares.
import { z } from 'zod';
import { number } from './controls';

export const weatherSchema = z.strictObject({
  rainfall: number({
    label: 'Rainfall',
    unit: 'm/yr',
    min: 0.05,
    max: 10,
    usual: [0.05, 3],
    default: 1,
    help: 'Water that runs off the land each year. It feeds rivers and wets the soil.',
  }),
});

export const windSchema = z.strictObject({
  fromDeg: number({
    label: 'Wind from',
    unit: '°',
    min: 0,
    max: 360,
    default: 270,
    help: 'Where the prevailing wind comes from, clockwise from north. It brings the rain and drifts the snow.',
  }),
  speed: number({
    label: 'Wind speed',
    unit: 'm/s',
    min: 0,
    max: 40,
    usual: [0, 25],
    default: 8,
    help: 'It bends grass and trees, raises waves, and deepens rain shadows and snow drifts.',
  }),
});
