// The eight neighbours of a sample, clockwise from east. Even directions are axes and odd ones diagonals.
import type { Grid } from '../../../shared/landscape/grid';

export const DIRECTIONS = 8;

/** One over the distance to each neighbour, in cells. */
export const INVERSE_DISTANCE = Float64Array.from({ length: DIRECTIONS }, (_, direction) =>
  direction % 2 === 0 ? 1 : Math.SQRT1_2,
);

/** What to add to a sample's index to reach each neighbour. */
export function neighbourOffsets({ columns }: Grid): Int32Array {
  return Int32Array.of(1, columns + 1, columns, columns - 1, -1, -columns - 1, -columns, 1 - columns);
}

/** The direction some eighths of a turn clockwise from another. */
export function turned(direction: number, eighths: number): number {
  return (direction + eighths) & (DIRECTIONS - 1);
}
