import { z } from 'zod';
import { mix } from '../math/scalar';

export const SCULPT_BRUSHES = ['raise', 'lower', 'smooth', 'flatten'] as const;
export const PAINT_BRUSHES = ['paint', 'erase'] as const;
export type Brush = (typeof SCULPT_BRUSHES)[number] | (typeof PAINT_BRUSHES)[number];

export const RADIUS_RANGE = [0.5, 1e6] as const;

export const FARTHEST_PLACE = 1e7;

/** An x or a y of something that is drawn or placed, in metres. */
export const coordinate = z.number().min(-FARTHEST_PLACE).max(FARTHEST_PLACE);

export interface Stroke<B extends Brush = Brush> {
  brush: B;
  radius: number;
  strength: number;
  /** x and y in metres, and pen pressure. */
  points: [number, number, number][];
}

export function strokesOf<B extends Brush>(
  brushes: readonly [B, ...B[]],
): z.ZodDefault<z.ZodType<Stroke<B>[]>> {
  const stroke = z.strictObject({
    brush: z.enum(brushes),
    radius: z.number().min(RADIUS_RANGE[0]).max(RADIUS_RANGE[1]),
    strength: z.number().min(0).max(1),
    points: z.array(z.tuple([coordinate, coordinate, z.number().min(0).max(1)])).min(1),
  });
  return (z.array(stroke) as z.ZodType<Stroke<B>[]>).default([]);
}

/** One touch of a brush. */
export interface Dab {
  readonly x: number;
  readonly y: number;
  readonly pressure: number;
}

const DABS_PER_RADIUS = 4;

/**
 * Dabs at even distances along a stroke, so that its effect does not depend on how often the pointer reported.
 * Lengthening a stroke only adds dabs at the end.
 */
export function dabsOf({ points, radius }: Stroke): Dab[] {
  const spacing = radius / DABS_PER_RADIUS;
  const dabs: Dab[] = [{ x: points[0][0], y: points[0][1], pressure: points[0][2] }];
  let travelled = 0;
  for (let i = 1; i < points.length; i++) {
    const [fromX, fromY, fromPressure] = points[i - 1];
    const [toX, toY, toPressure] = points[i];
    const length = Math.hypot(toX - fromX, toY - fromY);
    while (dabs.length * spacing <= travelled + length) {
      const share = (dabs.length * spacing - travelled) / length;
      dabs.push({
        x: mix(fromX, toX, share),
        y: mix(fromY, toY, share),
        pressure: mix(fromPressure, toPressure, share),
      });
    }
    travelled += length;
  }
  return dabs;
}
