import type { Size } from '../landscape/grid';
import { add, cross, dot, normalise, scale, subtract, type Vec3 } from '../math/vector';
import type { Camera } from './camera';

export const SENSOR_WIDTH_MM = 36;
const OVERVIEW_LENS_MM = 35;
const BACK = normalise([0.2, -1, 0.52]);
const RIGHT = normalise(cross([0, 0, 1], BACK));
const UP = cross(BACK, RIGHT);
/** The share of the picture's width or height that the world may fill. */
const FILL = 0.94;

/** A camera that sees a whole world from the south, in a picture of some width over height. */
export function overviewCamera(size: Size, [low, high]: readonly [number, number], aspect: number): Camera {
  const target: Camera['target'] = [0.02 * size[0], -0.14 * size[1], low + 0.1 * (high - low)];
  const halfWidth = (FILL * SENSOR_WIDTH_MM) / 2 / OVERVIEW_LENS_MM;
  const distanceToSee = (point: Vec3): number => {
    const offset = subtract(point, target);
    return (
      dot(offset, BACK) +
      Math.max(Math.abs(dot(offset, RIGHT)), aspect * Math.abs(dot(offset, UP))) / halfWidth
    );
  };
  const corners = [-0.5, 0.5].flatMap((east) =>
    [-0.5, 0.5].map((north): Vec3 => [east * size[0], north * size[1], low]),
  );
  const distance = Math.max(...[...corners, [0, size[1] / 2, high] as const].map(distanceToSee));
  return {
    name: 'Camera',
    position: [...add(target, scale(BACK, distance))],
    target,
    focalLength: OVERVIEW_LENS_MM,
  };
}
