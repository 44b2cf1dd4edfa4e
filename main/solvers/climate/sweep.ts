// Carries something across a grid from one direction, in one pass: each row takes from the row before it, between
// the two samples that lie upstream. The grid is transposed when the direction is nearer to east or west.
// Interpolation widens a sharp edge as it travels, most for directions halfway between an axis and a diagonal.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { RADIANS_PER_DEGREE } from '../../../shared/math/scalar';
import { sweepMean, sweepShadow, transpose } from '../../kernels/built/sweep';
import { floats, inWorkspace } from '../../kernels/workspace';

/** A level direction, of any length. */
export type Bearing = readonly [east: number, north: number];

export function bearingOf(degrees: number): Bearing {
  return [Math.sin(degrees * RADIANS_PER_DEGREE), Math.cos(degrees * RADIANS_PER_DEGREE)];
}

interface Pass {
  readonly given: Field;
  readonly swept: Field;
  readonly columns: number;
  readonly rows: number;
  /** 1 if the pass goes from the first row to the last, and -1 if it goes back. */
  readonly way: number;
  /** Columns from a sample to the place upstream of it in the row before, within ±1. */
  readonly shift: number;
  /** Metres between the two. */
  readonly step: number;
}

/** Runs a pass that reads `given` and changes `swept`, starting from the side that `from` points to. */
export function sweep(
  grid: Grid,
  from: Bearing,
  given: Field,
  swept: Field,
  run: (pass: Pass) => void,
): void {
  const { columns, rows, cell } = grid;
  const [east, south] = [from[0], -from[1]];
  const heading = (along: number, across: number): Pick<Pass, 'way' | 'shift' | 'step'> => {
    const shift = across / Math.abs(along);
    return { way: -Math.sign(along), shift, step: cell * Math.hypot(1, shift) };
  };
  if (Math.abs(south) >= Math.abs(east)) return run({ given, swept, columns, rows, ...heading(south, east) });
  inWorkspace(() => {
    const turned = { given: floats(given.length), swept: floats(swept.length), columns: rows, rows: columns };
    transpose({ from: given, to: turned.given, columns, rows });
    transpose({ from: swept, to: turned.swept, columns, rows });
    run({ ...turned, ...heading(east, south) });
    transpose({ ...turned, from: turned.swept, to: swept });
  });
}

/** Writes the top of the shadow that rays falling at some slope cast, or the ground itself where they reach it. */
export function castShadow(grid: Grid, height: Field, from: Bearing, slope: number, top: Field): void {
  sweep(grid, from, height, top, (pass) => sweepShadow({ ...pass, fall: slope * pass.step }));
}

/** Writes the mean of a field upstream of each sample, with weights that fall by e over `reach` metres. */
export function meanUpstream(grid: Grid, field: Field, from: Bearing, reach: number, mean: Field): void {
  sweep(grid, from, field, mean, (pass) => sweepMean({ ...pass, memory: reach / (reach + pass.step) }));
}
