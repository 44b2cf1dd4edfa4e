import { isInside, type Size } from '../../shared/landscape/grid';
import { finestAt, groundAt, type Ground } from '../../shared/landscape/sampling';
import { add, scale, type Vec3 } from '../../shared/math/vector';
import type { Ray } from './pointer';

const BISECTIONS = 24;

const along = ({ origin, direction }: Ray, distance: number): Vec3 => add(origin, scale(direction, distance));

/** The stretch of a ray that lies over or under a world. */
function spanOver({ origin, direction }: Ray, size: Size): [enter: number, leave: number] {
  let enter = 0;
  let leave = Math.hypot(...origin) + 4 * Math.max(...size) + 1e5;
  for (const axis of [0, 1]) {
    const edges = [-0.5, 0.5].map((side) => (side * size[axis] - origin[axis]) / (direction[axis] || 1e-12));
    enter = Math.max(enter, Math.min(...edges));
    leave = Math.min(leave, Math.max(...edges));
  }
  return [enter, leave];
}

/** Where a ray first meets the ground. The mesh is displaced on the graphics card, so this walks the heights. */
export function pickGround(ground: Ground, size: Size, ray: Ray): Vec3 | null {
  const isBelow = (distance: number): boolean => {
    const [x, y, z] = along(ray, distance);
    return z <= groundAt(ground, x, y);
  };
  const [enter, leave] = spanOver(ray, size);
  if (enter >= leave || isBelow(enter)) return null;
  const run = Math.max(1e-6, Math.hypot(ray.direction[0], ray.direction[1]));
  for (let above = enter, below = enter; above < leave; above = below) {
    const [fromX, fromY] = along(ray, above);
    below = Math.min(leave, above + finestAt(ground, fromX, fromY).grid.cell / 2 / run);
    if (!isBelow(below)) continue;
    for (let i = 0; i < BISECTIONS; i++) {
      const middle = (above + below) / 2;
      if (isBelow(middle)) below = middle;
      else above = middle;
    }
    const [x, y] = along(ray, below);
    return [x, y, groundAt(ground, x, y)];
  }
  return null;
}

/** Where a ray meets a level plane, if that is not far outside the world. */
export function pickLevel(height: number, size: Size, ray: Ray): Vec3 | null {
  const distance = (height - ray.origin[2]) / ray.direction[2];
  const point = along(ray, distance);
  return distance > 0 && isInside([2 * size[0], 2 * size[1]], point[0], point[1]) ? point : null;
}
