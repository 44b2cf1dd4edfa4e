// A generator's pattern. It serves as terrain, as a mask and on the surface.
import { z } from 'zod';
import { number } from './controls';

export const patternSchema = z.strictObject({
  featureSize: number({
    label: 'Feature size',
    unit: 'm',
    min: 1,
    max: 1e6,
    usual: [50, 12_000],
    default: 1000,
    help: 'Width of the largest forms.',
  }),
});
export type Pattern = z.infer<typeof patternSchema>;
