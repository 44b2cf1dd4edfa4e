// Sums, products and maxima of whole fields.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { rangeOf } from '../../../shared/math/scalar';
import { greatestInRows, multiplyFields, sumOf, weighFields } from '../../kernels/built/arithmetic';

/** The number of bands for a kernel that takes runs of four samples. */
export const foursIn = ({ length }: Field): number => Math.ceil(length / 4);

/** Writes `field + factor × other`, or `least` where that is more, into `sum`, which may be either field. */
export function combine(sum: Field, field: Field, factor: number, other: Field, least = -Infinity): Field {
  weighFields(foursIn(sum), { sum, a: field, aShare: 1, b: other, bShare: factor, least });
  return sum;
}

/** `target = target × own + other × share`. */
export function addInto(target: Field, own: number, other: Field, share: number): void {
  weighFields(foursIn(target), {
    sum: target,
    a: target,
    aShare: own,
    b: other,
    bShare: share,
    least: -Infinity,
  });
}

export const scale = (target: Field, factor: number): void => addInto(target, factor, target, 0);

export const multiply = (target: Field, factor: Field): void =>
  multiplyFields(foursIn(target), { target, factor });

/** Raises whatever is below `least` to it. */
export const raiseTo = (target: Field, least: number): Field => combine(target, target, 0, target, least);

/** Or zero, if that is greater. */
export function greatestOf({ columns, rows }: Grid, field: Field): number {
  const greatest = new Float32Array(rows);
  greatestInRows(rows, { field, greatest, columns });
  return rangeOf(greatest)[1];
}

/** The cubic metres in a field of depths. */
export const volumeOf = ({ cell }: Grid, field: Field): number =>
  cell * cell * sumOf({ field, length: field.length });
