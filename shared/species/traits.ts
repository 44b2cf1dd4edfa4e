// How a species lives.
import { z } from 'zod';

const pair = z.tuple([z.number(), z.number()]).readonly();

export const traitsSchema = z.strictObject({
  /** Full height on a good site, in metres. */
  height: z.number().default(15),
  /** Years to reach full height when nothing is short. */
  growthYears: z.number().default(40),
  /** The age that one unstressed plant in twenty reaches. */
  lifespanYears: z.number().default(130),
  /** Radius of the crown and of the roots, as shares of the height. */
  crown: z.number().default(0.25),
  roots: z.number().default(0.25),
  opacity: z.number().default(0.6),
  leastLight: pair.default([0.4, 0.4]),
  moisture: pair.default([0.2, 0.9]),
  leastWarmth: z.number().default(7),
  thirst: z.number().default(0.1),
  seeds: z.number().default(1),
  dispersal: z.number().default(20),
  seedRain: z.number().default(30),
});
export type Traits = z.infer<typeof traitsSchema>;
