import type { Size } from '../landscape/grid';
import { add, normalise, scale } from '../math/vector';
import type { Camera } from './world';

export const SENSOR_WIDTH_MM = 36;
const OVERVIEW_LENS_MM = 35;
const OVERVIEW_DIRECTION = normalise([0.22, -1, 0.5]);

/** A camera that sees a whole world from the south. */
export function overviewCamera(size: Size, [low, high]: readonly [number, number]): Camera {
  const diagonal = Math.hypot(size[0], size[1], high - low);
  const target: Camera['target'] = [0, -0.14 * size[1], low + 0.15 * (high - low)];
  const position = add(target, scale(OVERVIEW_DIRECTION, 0.98 * diagonal));
  return { name: 'Camera', position: [...position], target, focalLength: OVERVIEW_LENS_MM };
}
