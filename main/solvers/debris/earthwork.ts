// Bookkeeping for solvers that move ground about. Their result is a change of height: cuts below zero, fills above.
// A change is handed from rung to rung, so that material travels far on coarse grids, where that is cheap.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { addCuts, inheritChange, scaleChange, sumRows } from '../../kernels/built/earthwork';
import { copyIn, floats, inWorkspace, keep } from '../../kernels/workspace';
import { combine } from '../fields/arithmetic';

export interface Earthwork {
  readonly change: Field;
  /** The ground with the change made. */
  readonly height: Field;
}

/** The change of the rung before, fitted to this rung's ground, in the workspace. It still has to be balanced. */
export function inheritedChange(grid: Grid, ground: Field, coarser: Earthwork | undefined, trim = 0): Field {
  const change = floats(ground.length);
  if (coarser) {
    const { change: coarseChange, height: coarseHeight } = coarser;
    inheritChange(grid.rows, { coarseChange, coarseHeight, ground, change, columns: grid.columns, trim });
  }
  return change;
}

/** Scales down the cuts or the fills until the cuts exceed the fills by `exported` cubic metres. */
export function balance({ columns, rows, cell }: Grid, change: Field, exported: number): void {
  const cuts = new Float32Array(rows);
  const fills = new Float32Array(rows);
  sumRows(rows, { change, cuts, fills, columns });
  const [cut, fill] = [cuts, fills].map((depths) => cell * cell * depths.reduce((sum, depth) => sum + depth));
  const moved = Math.max(0, Math.min(cut - exported, fill));
  scaleChange(rows, {
    change,
    columns,
    cutScale: cut > 0 ? Math.min(1, (moved + exported) / cut) : 0,
    fillScale: fill > 0 ? moved / fill : 0,
  });
}

/** Copies a finished change out of the workspace. */
export function earthworkOf(ground: Field, change: Field): Earthwork {
  return inWorkspace(() => ({
    change: keep(change),
    height: keep(combine(floats(ground.length), ground, 1, change)),
  }));
}

function updated(before: Field | undefined, { length }: Field, update: (depth: Field) => void): Field {
  return inWorkspace(() => {
    const depth = before ? copyIn(before) : floats(length);
    update(depth);
    return keep(depth);
  });
}

/** A depth of loose material after a change: fills add to it, and cuts take it before they take rock. */
export const looseAfter = (before: Field | undefined, change: Field): Field =>
  updated(before, change, (depth) => combine(depth, depth, 1, change, 0));

export const wearAfter = ({ columns, rows }: Grid, before: Field | undefined, change: Field): Field =>
  updated(before, change, (depth) => addCuts(rows, { depth, change, columns }));
