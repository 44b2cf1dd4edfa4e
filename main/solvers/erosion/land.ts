import { sampleCount, type Field, type Grid } from '../../../shared/landscape/grid';
import { confine as confineKernel } from '../../kernels/built/erosionBounds';
import { bytes } from '../../kernels/workspace';

/** The ground that is being eroded, at the reference scale and in the workspace. Processes change it in place. */
export interface Land extends Grid {
  /** The top of the ground, sediment included. */
  readonly height: Field;
  readonly sediment: Field;
  /** The uneroded ground. */
  readonly sketch: Field;
  /** The sketch's mean slope over a few of the first rung's cells. */
  readonly steepness: Field;
  /** About ±1: soft rock, which gullies, is positive, and rock that breaks in planes is negative. */
  readonly softness: Field;
  /** The pace of every process, where 1 is usual: the mask, the rain and painted rock together. */
  readonly erodibility: Field;
  /** 0 where the ground must stay as it was sketched, and 1 where it may move. */
  readonly freedom: Field;
  /** 1 where water leaves: the edge, the sea and the floors of basins that are kept. */
  readonly outlets: Uint8Array;
  /** Nothing is cut below this. */
  readonly baseLevel: number;
  readonly hasSea: boolean;
}

/** Returns the bedrock to the sketch where it is not free, and keeps it above the base level. */
export function confine(land: Land, height = land.height): void {
  confineKernel(land.rows, { ...land, height });
}

/** Calls `visit` with each sample on the edge and the one next inside it, or itself if the grid has no inside. */
export function forEachOnEdge({ columns, rows }: Grid, visit: (edge: number, inner: number) => void): void {
  const south = rows > 2 ? columns : 0;
  const east = columns > 2 ? 1 : 0;
  for (let top = 0, bottom = (rows - 1) * columns; top < columns; top++, bottom++) {
    visit(top, top + south);
    visit(bottom, bottom - south);
  }
  for (let left = 0, right = columns - 1; left < rows * columns; left += columns, right += columns) {
    visit(left, left + east);
    visit(right, right - east);
  }
}

/** 1 on the edge, and 0 inside. */
export function edgeOutlets(grid: Grid): Uint8Array {
  const outlets = bytes(sampleCount(grid));
  forEachOnEdge(grid, (edge) => (outlets[edge] = 1));
  return outlets;
}

/** The edge has no neighbours to erode towards, so it sinks with the ground inside, keeping its slope from `before`. */
export function lowerEdge(land: Land, before: Field): void {
  const { height } = land;
  forEachOnEdge(land, (edge, inner) => {
    height[edge] = Math.min(height[edge], height[inner] + before[edge] - before[inner]);
  });
}
