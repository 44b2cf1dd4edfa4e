// Sums and differences of whole fields. `into` may be one of the operands.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { combine, sumOf } from '../../kernels/built/snowfall';

export function addFields(grid: Grid, field: Field, other: Field, into: Field, least = -Infinity): Field {
  combine(grid.rows, { ...grid, field, other, into, fieldFactor: 1, otherFactor: 1, least });
  return into;
}

export function subtractFields(grid: Grid, field: Field, other: Field, into: Field): Field {
  combine(grid.rows, { ...grid, field, other, into, fieldFactor: 1, otherFactor: -1, least: -Infinity });
  return into;
}

export function scaleField(grid: Grid, field: Field, fieldFactor: number): void {
  combine(grid.rows, {
    ...grid,
    field,
    other: field,
    into: field,
    fieldFactor,
    otherFactor: 0,
    least: -Infinity,
  });
}

/** The cubic metres in a field of depths. */
export const volumeOf = ({ cell }: Grid, field: Field): number =>
  cell * cell * sumOf({ field, length: field.length });
