// Doubles a field's resolution by four-point subdivision (Dubuc 1986): old samples keep their values, and new
// ones lie on the cubic through their four neighbours, or on the line between two beside an edge.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { fillBetweenRows, widenRows } from '../../kernels/built/upsample';
import { changeInWorkspace } from '../../kernels/workspace';

/** Brings a field onto `grid` from the next coarser one: into a new field, or the one that is given. */
export function upsample(
  { columns, rows }: Grid,
  coarse: Field,
  into: Field = new Float32Array(columns * rows),
): Field {
  return changeInWorkspace(into, (fine) => {
    widenRows((rows + 1) / 2, { coarse, fine, columns });
    fillBetweenRows((rows - 1) / 2, { fine, columns, rows });
  });
}
