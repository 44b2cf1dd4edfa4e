// Thermal erosion (Musgrave, Kolb and Mace 1989) of loose material over fixed rock. In one step a sample gives up
//   min(loose, k · max(0, |∇h| − tan θ) · cell),
// shared among its lower neighbours by their drops. |∇h| is the upwind gradient of Rouy and Tourin (1992), so heaps
// come to rest as round cones, where a test of each neighbour in turn gives octagons. Nothing crosses the edge.
// Material moves at most one cell a step, and a heap n cells wide takes some n² steps to settle.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { findSlideRates, slide } from '../../kernels/built/thermal';
import { floats } from '../../kernels/workspace';

/** k. With more, a pit that is fed from four sides would rise above them. */
export const PACE = 0.25;
const BLOCK_ROWS = 48;

export interface Heap {
  /** Height of the top of the loose material. */
  surface: Field;
  readonly loose: Field;
  readonly rate: Field;
  nextSurface: Field;
}

/** Both fields must be in the workspace, and are changed. */
export function heapOf(surface: Field, loose: Field): Heap {
  return { surface, loose, rate: floats(loose.length), nextSurface: floats(loose.length) };
}

export function thermalStep({ columns, rows, cell }: Grid, heap: Heap, talusSlope: number): void {
  const { surface, loose, rate, nextSurface } = heap;
  const shape = { columns, rows, blockRows: BLOCK_ROWS };
  const blocks = Math.ceil(rows / BLOCK_ROWS);
  findSlideRates(blocks, { surface, loose, rate, ...shape, talusDrop: talusSlope * cell, pace: PACE });
  slide(blocks, { surface, rate, loose, nextSurface, ...shape });
  heap.surface = nextSurface;
  heap.nextSurface = surface;
}
