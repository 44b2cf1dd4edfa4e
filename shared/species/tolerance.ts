// What a species makes of one condition, as a curve from the condition to vigour.
import { z } from 'zod';
import { mix } from '../math/scalar';
import type { Unit } from '../world/quantity';

export interface ToleranceAxis {
  readonly label: string;
  readonly help: string;
  readonly unit: Unit;
  readonly min: number;
  readonly max: number;
}

export const TOLERANCE_AXES = {
  warmth: {
    label: 'Warmth',
    help: 'Mean temperature of the growing season. The tree line is at 6 °C.',
    unit: '°C',
    min: 0,
    max: 35,
  },
  moisture: {
    label: 'Moisture',
    help: 'Water that rivals leave in the soil: about 20% on a ridge, 45% on level ground and 90% on a bank.',
    unit: '%',
    min: 0,
    max: 1,
  },
  light: {
    label: 'Light',
    help: 'Share of full daylight that reaches the crown.',
    unit: '%',
    min: 0,
    max: 1,
  },
  soil: {
    label: 'Soil',
    help: 'Depth of soil: about 0.2 m on steep or stony ground, and 0.8 m elsewhere.',
    unit: 'm',
    min: 0,
    max: 1,
  },
} as const satisfies Record<string, ToleranceAxis>;
export type ToleranceName = keyof typeof TOLERANCE_AXES;

export const VIGOUR_AXIS: ToleranceAxis = {
  label: 'Vigour',
  help: 'Above zero a plant grows, and below zero it risks death. Its worst condition decides.',
  unit: '%',
  min: -1,
  max: 1,
};

export const TOLERANCE_POINTS = { fewest: 2, most: 12 } as const;

/** Points from left to right, joined by straight lines. It stays level beyond the first and the last. */
export type Tolerance = readonly (readonly [condition: number, vigour: number])[];

const along = ({ min, max }: ToleranceAxis): z.ZodNumber => z.number().min(min).max(max);

export function tolerance(name: ToleranceName, usual: Tolerance): z.ZodDefault<z.ZodType<Tolerance>> {
  const curve: z.ZodType<Tolerance> = z
    .array(z.tuple([along(TOLERANCE_AXES[name]), along(VIGOUR_AXIS)]))
    .min(TOLERANCE_POINTS.fewest)
    .max(TOLERANCE_POINTS.most)
    .refine(
      (points) => points.every(([condition], i) => i === 0 || condition >= points[i - 1][0]),
      'the points of a tolerance must run from left to right',
    );
  return curve.default(usual);
}

export function vigourAt(curve: Tolerance, condition: number): number {
  const next = curve.findIndex(([own]) => own > condition);
  if (next <= 0) return curve.at(next)![1];
  const [[left, from], [right, to]] = [curve[next - 1], curve[next]];
  return mix(from, to, (condition - left) / (right - left));
}

/** The middle of the conditions in which vigour is highest. */
export function bestCondition(curve: Tolerance): number {
  const highest = Math.max(...curve.map(([, vigour]) => vigour));
  const best = curve.filter(([, vigour]) => vigour === highest);
  const middle = (best[0][0] + best.at(-1)![0]) / 2;
  // The middle of two peaks is a trough.
  return vigourAt(curve, middle) < highest ? best[0][0] : middle;
}
