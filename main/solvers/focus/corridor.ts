// Finds, for each sample near some ribbons such as rivers or roads, the nearest part of one.
import { rectWithin, sampleCount, xOf, yOf, type Field, type Grid } from '../../../shared/landscape/grid';
import { clamp, mix } from '../../../shared/math/scalar';
import { checkpoint } from '../checkpoint';

/** A point on a ribbon's centreline, in metres. */
export interface Station {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly halfWidth: number;
  readonly depth: number;
}

export interface Corridor extends Record<'z' | 'halfWidth' | 'depth', Field> {
  /** Metres past the ribbon's edge: negative under it, and infinite out of its reach. */
  readonly beyond: Field;
}

function markSegment(grid: Grid, corridor: Corridor, from: Station, to: Station, reach: number): void {
  const { left, right, top, bottom } = rectWithin(grid, {
    west: Math.min(from.x, to.x) - reach,
    east: Math.max(from.x, to.x) + reach,
    south: Math.min(from.y, to.y) - reach,
    north: Math.max(from.y, to.y) + reach,
  });
  const [alongX, alongY] = [to.x - from.x, to.y - from.y];
  const lengthSquared = alongX ** 2 + alongY ** 2 || 1;
  for (let row = top; row < bottom; row++) {
    const north = yOf(grid, row) - from.y;
    for (let column = left; column < right; column++) {
      const east = xOf(grid, column) - from.x;
      const share = clamp((east * alongX + north * alongY) / lengthSquared);
      const halfWidth = mix(from.halfWidth, to.halfWidth, share);
      const beyond = Math.sqrt((east - share * alongX) ** 2 + (north - share * alongY) ** 2) - halfWidth;
      const i = row * grid.columns + column;
      if (beyond >= corridor.beyond[i]) continue;
      corridor.beyond[i] = beyond;
      corridor.halfWidth[i] = halfWidth;
      corridor.z[i] = mix(from.z, to.z, share);
      corridor.depth[i] = mix(from.depth, to.depth, share);
    }
  }
}

/** `vergeOf` gives how far past its edge a ribbon of some half-width matters. */
export function corridorOf(
  grid: Grid,
  lines: readonly (readonly Station[])[],
  vergeOf: (halfWidth: number) => number,
): Corridor {
  const field = (): Field => new Float32Array(sampleCount(grid));
  const corridor = { beyond: field().fill(Infinity), z: field(), halfWidth: field(), depth: field() };
  for (const line of lines) {
    for (let index = 1; index < line.length; index++) {
      checkpoint();
      const widest = Math.max(line[index - 1].halfWidth, line[index].halfWidth);
      markSegment(grid, corridor, line[index - 1], line[index], widest + vergeOf(widest) + grid.cell);
    }
  }
  return corridor;
}
