// The turned ellipse that a stamp covers. In its own frame that is the unit disc, with u along its width.
import type { Place } from '../curves/spline';
import { RADIANS_PER_DEGREE } from '../math/scalar';

export interface Footprint extends Place {
  readonly width: number;
  /** Its length over its width. */
  readonly stretch: number;
  /** Clockwise, as seen from above. */
  readonly rotationDeg: number;
}

export interface Frame {
  /** Half the width, and half the length. */
  readonly radii: readonly [u: number, v: number];
  readonly uAt: (x: number, y: number) => number;
  readonly vAt: (x: number, y: number) => number;
  readonly placeAt: (u: number, v: number) => Place;
}

export function frameOf({ x: east, y: north, width, stretch, rotationDeg }: Footprint): Frame {
  const [cos, sin] = [Math.cos(rotationDeg * RADIANS_PER_DEGREE), Math.sin(rotationDeg * RADIANS_PER_DEGREE)];
  const [across, along] = [width / 2, (stretch * width) / 2];
  return {
    radii: [across, along],
    uAt: (x, y) => ((x - east) * cos - (y - north) * sin) / across,
    vAt: (x, y) => ((x - east) * sin + (y - north) * cos) / along,
    placeAt: (u, v) => ({
      x: east + u * across * cos + v * along * sin,
      y: north - u * across * sin + v * along * cos,
    }),
  };
}
