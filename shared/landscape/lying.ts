// How a rock or a log lies on the ground, in the viewport and in every export. It is turned about the vertical, and
// then tilted by the shortest arc that takes the vertical to the ground's normal.
import { normalise, type Vec3 } from '../math/vector';
import { groundAt, type Ground } from './sampling';

/** Small things feel the slope over this many metres each way, so that they do not tip at every crease. */
const LEAST_REACH = 1;

export const UPRIGHT: Vec3 = [0, 0, 1];

/** The normal of the ground under a thing of some radius, in metres. */
export function upOf(ground: Ground, x: number, y: number, radius: number): Vec3 {
  const reach = Math.max(LEAST_REACH, radius);
  const eastward = groundAt(ground, x + reach, y) - groundAt(ground, x - reach, y);
  const northward = groundAt(ground, x, y + reach) - groundAt(ground, x, y - reach);
  return normalise([-eastward, -northward, 2 * reach]);
}

/** The quaternion of a turn in radians, anticlockwise from above, followed by the tilt to a unit `up`. */
export function orientationOf(up: Vec3, rotation: number): [x: number, y: number, z: number, w: number] {
  const w = Math.sqrt((1 + up[2]) / 2);
  const [x, y] = [-up[1] / (2 * w), up[0] / (2 * w)];
  const [sine, cosine] = [Math.sin(rotation / 2), Math.cos(rotation / 2)];
  return [x * cosine + y * sine, y * cosine - x * sine, w * sine, w * cosine];
}
