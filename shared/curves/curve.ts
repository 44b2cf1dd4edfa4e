// A drawn line, as the document keeps it: the few points that its spline passes through.
import { z } from 'zod';
import { coordinate } from '../brushes/stroke';

export const MOST_CURVES = 500;
export const MOST_CURVE_POINTS = 500;
export const HEIGHT_LIMIT = 30_000;

const curvePoint = z.strictObject({
  x: coordinate,
  y: coordinate,
  /** A point without a height takes one from its neighbours along the line. */
  z: z.number().min(-HEIGHT_LIMIT).max(HEIGHT_LIMIT).nullable().default(null),
});
export type CurvePoint = z.infer<typeof curvePoint>;

/** Each use of curves extends this with its own parameters. */
export const curveSchema = z.strictObject({
  points: z.array(curvePoint).min(1).max(MOST_CURVE_POINTS),
  closed: z.boolean().default(false),
});
export type Curve = z.infer<typeof curveSchema>;

export function curvesOf<S extends z.ZodType<Curve>>(schema: S): z.ZodDefault<z.ZodArray<S>> {
  return z.array(schema).max(MOST_CURVES).default([]);
}

/** What a newly drawn curve takes its first heights and widths from. */
export interface Surroundings {
  readonly size: readonly [x: number, y: number];
  readonly groundAt: (x: number, y: number) => number;
  readonly seaLevel: number | null;
}
