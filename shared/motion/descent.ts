// A quick guess at where lava will go: the track of one heavy ball, which rolls out of small hollows.
import { isInside, type Size } from '../landscape/grid';
import { groundAt, type Ground } from '../landscape/sampling';
import type { Vec3 } from '../math/vector';

const MOST_STEPS = 600;
/** The share of its heading that it keeps from step to step. */
const MOMENTUM = 0.6;
/** It has pooled once it has found nothing lower for this many steps. */
const PATIENCE = 12;

/** It ends in a hollow, at the sea or at the world's edge. */
export function descentFrom(
  ground: Ground,
  size: Size,
  [x, y]: readonly number[],
  seaLevel: number | null,
): Vec3[] {
  const step = Math.max(ground.grid.cell, Math.max(...size) / MOST_STEPS);
  const path: Vec3[] = [[x, y, groundAt(ground, x, y)]];
  let [east, north, lowest] = [0, 0, 0];
  while (
    path.length < MOST_STEPS &&
    path.length - lowest < PATIENCE &&
    path[lowest][2] > (seaLevel ?? -Infinity)
  ) {
    const fallEast = groundAt(ground, x - step, y) - groundAt(ground, x + step, y);
    const fallNorth = groundAt(ground, x, y - step) - groundAt(ground, x, y + step);
    const fall = Math.hypot(fallEast, fallNorth) || Infinity;
    [east, north] = [
      MOMENTUM * east + ((1 - MOMENTUM) * fallEast) / fall,
      MOMENTUM * north + ((1 - MOMENTUM) * fallNorth) / fall,
    ];
    [x, y] = [x + step * east, y + step * north];
    if (!isInside(size, x, y)) break;
    if (path[path.push([x, y, groundAt(ground, x, y)]) - 1][2] < path[lowest][2]) lowest = path.length - 1;
  }
  return path.slice(0, lowest + 1);
}
