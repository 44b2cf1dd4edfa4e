// Whole-field steps that several processes share. New fields are made in the caller's workspace scope.
import { sampleCount, type Field, type Grid } from '../../../shared/landscape/grid';
import { combine, summariseRows } from '../../kernels/built/erosionFields';
import { floats, inWorkspace } from '../../kernels/workspace';
import { upsample } from '../fields/upsample';

export interface Summary {
  readonly least: number;
  readonly greatest: number;
  readonly mean: number;
  /** With negative values counted as zero. */
  readonly meanPositive: number;
  readonly rms: number;
}

const FIGURES_PER_ROW = 5;

export const newField = (grid: Grid): Field => floats(sampleCount(grid));

export function summaryOf({ columns, rows }: Grid, field: Field): Summary {
  return inWorkspace(() => {
    const summaries = floats(FIGURES_PER_ROW * rows);
    summariseRows(rows, { field, summaries, columns });
    let [least, greatest, sum, positives, squares] = [Infinity, -Infinity, 0, 0, 0];
    for (let at = 0; at < summaries.length; at += FIGURES_PER_ROW) {
      least = Math.min(least, summaries[at]);
      greatest = Math.max(greatest, summaries[at + 1]);
      sum += summaries[at + 2];
      positives += summaries[at + 3];
      squares += summaries[at + 4];
    }
    const count = columns * rows;
    return {
      least,
      greatest,
      mean: sum / count,
      meanPositive: positives / count,
      rms: Math.sqrt(squares / count),
    };
  });
}

export function difference(
  { columns, rows }: Grid,
  base: Field,
  other: Field,
  into = floats(base.length),
): Field {
  combine(rows, { base, other, into, columns, factor: -1 });
  return into;
}

export function addTo({ columns, rows }: Grid, into: Field, other: Field, factor = 1): void {
  combine(rows, { base: into, other, into, columns, factor });
}

/** The grid that has every `stride`th sample of another. */
export function coarsened({ columns, rows, cell, west, north }: Grid, stride: number): Grid {
  return {
    columns: (columns - 1) / stride + 1,
    rows: (rows - 1) / stride + 1,
    cell: cell * stride,
    west,
    north,
  };
}

/** Brings a field onto `grid` from that or any coarser rung. */
export function spreadOnto(grid: Grid, field: Field, into = newField(grid)): Field {
  if (field.length === into.length) into.set(field);
  else {
    const coarser = coarsened(grid, 2);
    inWorkspace(() =>
      upsample(grid, field.length === sampleCount(coarser) ? field : spreadOnto(coarser, field), into),
    );
  }
  return into;
}
