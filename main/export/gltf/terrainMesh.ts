import type { Rect } from '../../../shared/landscape/grid';
import type { TriangleMesh } from '../../../shared/landscape/plantModel';
import { normalise, type Vec3 } from '../../../shared/math/vector';
import { checkpoint } from '../../solvers/checkpoint';
import type { Terrain } from '../terrain';

/** By central differences, which become one-sided at the edges. */
export function normalAt(
  { grid: { columns, rows }, height, xs, ys }: Pick<Terrain, 'grid' | 'height' | 'xs' | 'ys'>,
  column: number,
  row: number,
): Vec3 {
  const [west, east] = [Math.max(0, column - 1), Math.min(columns - 1, column + 1)];
  const [north, south] = [Math.max(0, row - 1), Math.min(rows - 1, row + 1)];
  const eastward = (height[row * columns + east] - height[row * columns + west]) / (xs[east] - xs[west]);
  const northward =
    (height[north * columns + column] - height[south * columns + column]) / (ys[north] - ys[south]);
  return normalise([-eastward, -northward, 1]);
}

/**
 * Two upward triangles for each cell, split from north-west to south-east as `groundAt` has it.
 * The cells between the samples of an opening are left out.
 */
export function cellTriangles(columns: number, rows: number, opening?: Rect): Uint32Array {
  const indices = new Uint32Array(6 * (columns - 1) * (rows - 1));
  const { left = 0, top = 0, right = 0, bottom = 0 } = opening ?? {};
  let end = 0;
  for (let row = 0; row < rows - 1; row++) {
    for (let column = 0; column < columns - 1; column++) {
      if (column >= left && column < right - 1 && row >= top && row < bottom - 1) continue;
      const northWest = row * columns + column;
      const southEast = northWest + columns + 1;
      indices.set([northWest, southEast - 1, southEast, northWest, southEast, northWest + 1], end);
      end += 6;
    }
  }
  return indices.subarray(0, end);
}

export function terrainMesh(terrain: Terrain): TriangleMesh {
  const { height, xs, ys, size } = terrain;
  const positions = new Float32Array(3 * height.length);
  const normals = new Float32Array(3 * height.length);
  const uvs = new Float32Array(2 * height.length);
  for (const [row, y] of ys.entries()) {
    checkpoint();
    for (const [column, x] of xs.entries()) {
      const i = row * xs.length + column;
      positions.set([x, y, height[i]], 3 * i);
      normals.set(normalAt(terrain, column, row), 3 * i);
      uvs.set([0.5 + x / size[0], 0.5 - y / size[1]], 2 * i);
    }
  }
  return {
    positions,
    normals,
    uvs,
    indices: cellTriangles(xs.length, ys.length, terrain.focus?.window.rect),
  };
}
