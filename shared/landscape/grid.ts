import { clamp } from '../math/scalar';

/** Samples on the corners of square cells. Row 0 is the north edge; x runs east and y north, in metres. */
export interface Grid {
  readonly columns: number;
  readonly rows: number;
  readonly cell: number;
  readonly west: number;
  readonly north: number;
}

/** One value per sample of a grid, row by row. */
export type Field = Float32Array;

/** A world's extent in metres, east to west and north to south, centred on the origin. */
export type Size = readonly [x: number, y: number];

export interface Bounds {
  readonly west: number;
  readonly east: number;
  readonly south: number;
  readonly north: number;
}

/** A block of samples. `right` and `bottom` are exclusive. */
export interface Rect {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** How far, in cells, rounding may put a point from a sample that it is meant to be on. */
export const CELL_TOLERANCE = 1e-6;

export const sampleCount = (grid: Grid): number => grid.columns * grid.rows;
export const xOf = (grid: Grid, column: number): number => grid.west + column * grid.cell;
export const yOf = (grid: Grid, row: number): number => grid.north - row * grid.cell;
export const columnOf = (grid: Grid, x: number): number => (x - grid.west) / grid.cell;
export const rowOf = (grid: Grid, y: number): number => (grid.north - y) / grid.cell;

export function sameGrid(a: Grid, b: Grid): boolean {
  return (
    a.columns === b.columns &&
    a.rows === b.rows &&
    a.cell === b.cell &&
    a.west === b.west &&
    a.north === b.north
  );
}

/** The smallest grid of a cell size that covers a world. It may overhang to the east and south. */
export function gridCovering(size: Size, cell: number): Grid {
  const samples = (metres: number): number => Math.max(1, Math.ceil(metres / cell - CELL_TOLERANCE)) + 1;
  return { columns: samples(size[0]), rows: samples(size[1]), cell, west: -size[0] / 2, north: size[1] / 2 };
}

/** The samples of a grid that lie within bounds. It is empty where they miss the grid. */
export function rectWithin(grid: Grid, bounds: Bounds): Rect {
  return {
    left: clamp(Math.ceil(columnOf(grid, bounds.west)), 0, grid.columns),
    right: clamp(Math.floor(columnOf(grid, bounds.east)) + 1, 0, grid.columns),
    top: clamp(Math.ceil(rowOf(grid, bounds.north)), 0, grid.rows),
    bottom: clamp(Math.floor(rowOf(grid, bounds.south)) + 1, 0, grid.rows),
  };
}

export function boundsAround(x: number, y: number, reach: number): Bounds {
  return { west: x - reach, east: x + reach, south: y - reach, north: y + reach };
}

export function overlap(a: Bounds, b: Bounds): boolean {
  return a.west <= b.east && b.west <= a.east && a.south <= b.north && b.south <= a.north;
}

/** Level distance from a point to the nearest part of some bounds; zero inside them. */
export function distanceTo(bounds: Bounds, x: number, y: number): number {
  return Math.hypot(x - clamp(x, bounds.west, bounds.east), y - clamp(y, bounds.south, bounds.north));
}

export function isInside(size: Size, x: number, y: number): boolean {
  return Math.abs(x) <= size[0] / 2 && Math.abs(y) <= size[1] / 2;
}

/** The least bounds that hold all of some others. */
export const enclosingAll = (all: readonly Bounds[]): Bounds =>
  all.reduce(
    (a, b) => ({
      west: Math.min(a.west, b.west),
      east: Math.max(a.east, b.east),
      south: Math.min(a.south, b.south),
      north: Math.max(a.north, b.north),
    }),
    { west: Infinity, east: -Infinity, south: Infinity, north: -Infinity },
  );
