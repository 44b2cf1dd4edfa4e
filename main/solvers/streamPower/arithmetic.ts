// Sums and maxima of whole fields.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { rangeOf } from '../../../shared/math/scalar';
import { greatestInRows, weigh } from '../../kernels/built/streamPowerFinish';

/** The number of bands for a kernel that takes runs of four samples. */
export const foursIn = ({ length }: Field): number => Math.ceil(length / 4);

/** Or zero, if that is greater. */
export function greatestOf({ columns, rows }: Grid, field: Field): number {
  const greatest = new Float32Array(rows);
  greatestInRows(rows, { field, greatest, columns });
  return rangeOf(greatest)[1];
}

/** `target = target × own + other × share`. */
export function addInto(target: Field, own: number, other: Field, share: number): void {
  weigh(foursIn(target), { sum: target, a: target, aShare: own, b: other, bShare: share });
}

export const scale = (target: Field, factor: number): void => addInto(target, factor, target, 0);
