// A world is evaluated on a ladder of nested grids: each rung halves the cell of the one before.
import { CELL_TOLERANCE, gridCovering, type Grid, type Size } from './grid';

/** Each rung's name: the samples that it has along the ladder's span. A rung's level is its index. */
export const RUNGS = [65, 129, 257, 513, 1025, 2049, 4097, 8193] as const;
export type Rung = (typeof RUNGS)[number];

export interface Ladder {
  readonly size: Size;
  /** A cell size that one rung must have, so that it is an imported heightmap's own lattice. */
  readonly anchorCell: number | null;
}

function spanOf({ size, anchorCell }: Ladder): number {
  const longSide = Math.max(...size);
  if (anchorCell === null) return longSide;
  return anchorCell * 2 ** Math.ceil(Math.log2(longSide / anchorCell - CELL_TOLERANCE));
}

export function gridAt(ladder: Ladder, level: number): Grid {
  const coarsest = gridCovering(ladder.size, spanOf(ladder) / (RUNGS[0] - 1));
  const split = 2 ** level;
  return {
    ...coarsest,
    columns: (coarsest.columns - 1) * split + 1,
    rows: (coarsest.rows - 1) * split + 1,
    cell: coarsest.cell / split,
  };
}

export const levelOf = (rung: Rung): number => RUNGS.indexOf(rung);

/** The coarsest level whose cells are no larger than `cell`, or else the finest. */
export function levelForCell(ladder: Ladder, cell: number): number {
  const level = RUNGS.findIndex((_, index) => gridAt(ladder, index).cell <= cell * (1 + CELL_TOLERANCE));
  return level < 0 ? RUNGS.length - 1 : level;
}

/** How many of a level's samples lie along the world's long side. */
export function samplesAcross(ladder: Ladder, level: number): number {
  return Math.round(Math.max(...ladder.size) / gridAt(ladder, level).cell) + 1;
}
