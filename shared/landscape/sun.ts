import { RADIANS_PER_DEGREE } from '../math/scalar';
import type { Vec3 } from '../math/vector';

/** The unit vector towards a sun whose azimuth runs clockwise from north. */
export function towardsSun(sun: { azimuthDeg: number; elevationDeg: number }): Vec3 {
  const azimuth = sun.azimuthDeg * RADIANS_PER_DEGREE;
  const elevation = sun.elevationDeg * RADIANS_PER_DEGREE;
  return [
    Math.sin(azimuth) * Math.cos(elevation),
    Math.cos(azimuth) * Math.cos(elevation),
    Math.sin(elevation),
  ];
}
