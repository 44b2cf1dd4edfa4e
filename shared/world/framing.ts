import type { Size } from '../landscape/grid';
import { add, normalise, scale } from '../math/vector';
import type { Camera } from './world';

export const SENSOR_WIDTH_MM = 36;
const OVERVIEW_LENS_MM = 35;
const OVERVIEW_DIRECTION = normalise([0.3, -1, 0.56]);

/** A camera that sees a whole world from the south. */
export function overviewCamera(size: Size, [low, high]: readonly [number, number]): Camera {
  const diagonal = Math.hypot(size[0], size[1], high - low);
  const target: Camera['target'] = [0.025 * size[0], -0.1 * size[1], low + 0.2 * (high - low)];
  const position = add(target, scale(OVERVIEW_DIRECTION, 1.08 * diagonal));
  return { name: 'Camera', position: [...position], target, focalLength: OVERVIEW_LENS_MM };
}
