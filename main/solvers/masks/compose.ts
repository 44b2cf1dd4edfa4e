// Puts a mask together. Every step before the feather is affine in the value under it, as a coat of paint is.
import {
  isPaintedFirst,
  startOf,
  type CompoundMask,
  type MaskPart,
} from '../../../shared/brushes/compoundMask';
import type { MaskLimits } from '../../../shared/landscape/forest';
import { sampleCount, xOf, yOf, type Field, type Grid } from '../../../shared/landscape/grid';
import { valueAt } from '../../../shared/landscape/sampling';
import { clamp, mix } from '../../../shared/math/scalar';
import { checkpoint } from '../checkpoint';
import { blurInPlace } from '../fields/blur';
import { regionField, type Outline } from './region';

/** The standard deviation of the blur that turns a hard edge into a smooth step of unit width. */
const FEATHER_SIGMA = 1 / Math.sqrt(20);

/** The steps that callers take in their own ways. Each changes a field in place. */
export interface MaskSteps {
  readonly outlines: readonly Outline[];
  readonly paint: (under: Field) => void;
  readonly applySources: (under: Field) => void;
}

/** Paints 1 or 0 through what a source selects. To intersect is to paint 0 through all the rest. */
export function combineInto(mask: Field, selected: Field, { combine, invert, amount = 1 }: MaskPart): void {
  checkpoint();
  const target = combine === 'add' ? 1 : 0;
  const [offset, gain] = invert === (combine === 'intersect') ? [0, amount] : [amount, -amount];
  for (let i = 0; i < mask.length; i++) mask[i] = mix(mask[i], target, offset + gain * selected[i]);
}

/** Applies sources that were computed on another grid. */
export function applyLimits(grid: Grid, mask: Field, theirs: Grid, { overNone, overAll }: MaskLimits): void {
  for (let row = 0, i = 0; row < grid.rows; row++) {
    checkpoint();
    const y = yOf(grid, row);
    for (let column = 0; column < grid.columns; column++, i++) {
      const x = xOf(grid, column);
      mask[i] = mix(valueAt(theirs, overNone, x, y), valueAt(theirs, overAll, x, y), mask[i]);
    }
  }
}

export function composeMask(
  grid: Grid,
  mask: CompoundMask,
  { outlines, paint, applySources }: MaskSteps,
): Field {
  const field = new Float32Array(sampleCount(grid)).fill(startOf(mask));
  if (isPaintedFirst(mask)) paint(field);
  for (const outline of outlines) combineInto(field, regionField(grid, outline), outline.region);
  applySources(field);
  if (!isPaintedFirst(mask)) paint(field);
  if (mask.feather > 0) blurInPlace(grid, field, FEATHER_SIGMA * mask.feather);
  const [offset, gain] = mask.invert ? [1, -1] : [0, 1];
  for (let i = 0; i < field.length; i++) field[i] = clamp(offset + gain * field[i]);
  return field;
}
