// Water as triangles, for the viewport and the exports alike.
import { mix } from '../math/scalar';
import { xOf, yOf, type Grid, type Size } from './grid';
import { DRY, RIVER_STRIDE, type River, type Waters } from './landscape';
import { groundAt, type Ground } from './sampling';

export interface WaterMesh {
  readonly positions: Float32Array;
  readonly indices: Uint32Array;
}

/** Two vertices, on the left and the right bank, at each point of every river. */
export interface RiverMesh extends WaterMesh {
  /** For each vertex, the x and y of its offset from the centreline. */
  readonly offsets: Float32Array;
}

/** How far a river is drawn above the ground, in metres, so that it shows without a carved bed. */
export const RIVER_LIFT = 0.3;

/** Level sheets over every cell that the sea or a lake touches. The ground hides what lies past the shore. */
export function standingWaterMesh(grid: Grid, size: Size, { level }: Waters): WaterMesh {
  const { columns, rows } = grid;
  const positions: number[] = [];
  const indices: number[] = [];
  const levelOfCell = (i: number): number =>
    Math.max(level[i], level[i + 1], level[i + columns], level[i + columns + 1]);

  for (let row = 0; row < rows - 1 && yOf(grid, row) > -size[1] / 2; row++) {
    const north = yOf(grid, row);
    const south = Math.max(yOf(grid, row + 1), -size[1] / 2);
    for (let start = 0, end = 1; start < columns - 1; start = end++) {
      const surface = levelOfCell(row * columns + start);
      while (end < columns - 1 && levelOfCell(row * columns + end) === surface) end++;
      const west = xOf(grid, start);
      const east = Math.min(xOf(grid, end), size[0] / 2);
      if (surface === DRY || west >= east) continue;
      const first = positions.length / 3;
      positions.push(west, south, surface, east, south, surface, east, north, surface, west, north, surface);
      indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
    }
  }
  return { positions: Float32Array.from(positions), indices: Uint32Array.from(indices) };
}

/** Ribbons along the rivers, resting on the ground and cut off at the world's edge. */
export function riverMesh(ground: Ground, size: Size, rivers: readonly River[]): RiverMesh {
  const pointCount = rivers.reduce((sum, { points }) => sum + points.length / RIVER_STRIDE, 0);
  const positions = new Float32Array(pointCount * 6);
  const offsets = new Float32Array(pointCount * 4);
  const indices = new Uint32Array((pointCount - rivers.length) * 6);
  const within = (value: number, side: number): number => Math.max(-side / 2, Math.min(side / 2, value));
  let vertex = 0;
  let index = 0;

  for (const { points } of rivers) {
    for (let p = 0; p < points.length; p += RIVER_STRIDE) {
      const before = Math.max(0, p - RIVER_STRIDE);
      const after = Math.min(points.length - RIVER_STRIDE, p + RIVER_STRIDE);
      const alongX = points[after] - points[before];
      const alongY = points[after + 1] - points[before + 1];
      const reach = points[p + 2] / 2 / (Math.hypot(alongX, alongY) || 1);
      const bed = groundAt(ground, points[p], points[p + 1]);
      if (p > 0) {
        indices.set([vertex - 2, vertex - 1, vertex + 1, vertex - 2, vertex + 1, vertex], index);
        index += 6;
      }
      for (const side of [1, -1]) {
        const x = within(points[p] - side * alongY * reach, size[0]);
        const y = within(points[p + 1] + side * alongX * reach, size[1]);
        const bank = groundAt(ground, x, y);
        positions.set([x, y, Math.max(bank, mix(bank, bed, 0.5)) + RIVER_LIFT], vertex * 3);
        offsets.set([x - points[p], y - points[p + 1]], vertex * 2);
        vertex++;
      }
    }
  }
  return { positions, offsets, indices };
}
