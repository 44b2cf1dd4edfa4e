import { clamp, mix } from '../math/scalar';
import { columnOf, rowOf, type Field, type Grid } from './grid';

export interface Ground {
  readonly grid: Grid;
  readonly height: Field;
  /** Finer ground that takes this one's place over a window. */
  readonly focus?: Ground | null;
}

/** Bilinear interpolation at a fractional column and row, held at the edges. */
export function sampleAt(grid: Grid, field: Field, column: number, row: number): number {
  const u = clamp(column, 0, grid.columns - 1);
  const v = clamp(row, 0, grid.rows - 1);
  const left = Math.min(u | 0, grid.columns - 2);
  const top = Math.min(v | 0, grid.rows - 2);
  const i = top * grid.columns + left;
  const below = i + grid.columns;
  return mix(mix(field[i], field[i + 1], u - left), mix(field[below], field[below + 1], u - left), v - top);
}

/** Bilinear interpolation at a place in metres. */
export function valueAt(grid: Grid, field: Field, x: number, y: number): number {
  return sampleAt(grid, field, columnOf(grid, x), rowOf(grid, y));
}

/** Index of the north-west corner of the cell that holds a place, or of the nearest cell. */
export function cellAt(grid: Grid, x: number, y: number): number {
  const left = clamp(Math.floor(columnOf(grid, x)), 0, grid.columns - 2);
  const top = clamp(Math.floor(rowOf(grid, y)), 0, grid.rows - 2);
  return top * grid.columns + left;
}

/** The finest ground that holds a place. */
export function finestAt(ground: Ground, x: number, y: number): Ground {
  if (!ground.focus) return ground;
  const { grid } = ground.focus;
  const [column, row] = [columnOf(grid, x), rowOf(grid, y)];
  return column > 0 && row > 0 && column < grid.columns - 1 && row < grid.rows - 1 ? ground.focus : ground;
}

/**
 * The height of the ground as it is drawn and exported: every cell is two triangles, split from its north-west
 * to its south-east corner. Everything that stands on the ground is seated by this.
 */
export function groundAt(ground: Ground, x: number, y: number): number {
  const { grid, height } = finestAt(ground, x, y);
  const column = clamp(columnOf(grid, x), 0, grid.columns - 1);
  const row = clamp(rowOf(grid, y), 0, grid.rows - 1);
  const left = Math.min(column | 0, grid.columns - 2);
  const top = Math.min(row | 0, grid.rows - 2);
  const i = top * grid.columns + left;
  const east = column - left;
  const south = row - top;
  const corner = height[east > south ? i + 1 : i + grid.columns];
  const toCorner = Math.max(east, south) * (corner - height[i]);
  return height[i] + toCorner + Math.min(east, south) * (height[i + grid.columns + 1] - corner);
}

/** Rise over run of the triangle that `groundAt` reads. */
export function slopeAt(ground: Ground, x: number, y: number): number {
  const { grid, height } = finestAt(ground, x, y);
  const i = cellAt(grid, x, y);
  const east = columnOf(grid, x) - (i % grid.columns);
  const south = rowOf(grid, y) - Math.floor(i / grid.columns);
  const corner = height[east > south ? i + 1 : i + grid.columns];
  const first = corner - height[i];
  const second = height[i + grid.columns + 1] - corner;
  return Math.sqrt(first * first + second * second) / grid.cell;
}
