import { clamp } from '../../../shared/math/scalar';
import type { NumberControl } from '../../../shared/world/controls';

/** A range this many times its own start is scrubbed by ratios, so that its small end stays usable. */
const WIDE_RANGE = 30;

function rangeOf({ usual, min, max }: NumberControl): { low: number; high: number; byRatio: boolean } {
  const [low, high] = usual ?? [min, max];
  return { low, high, byRatio: low > 0 && high / low >= WIDE_RANGE };
}

/** Where a value lies along its control: 0 to 1 within the usual range, and beyond that outside it. */
export function positionOf(control: NumberControl, value: number): number {
  const { low, high, byRatio } = rangeOf(control);
  return byRatio
    ? Math.log(Math.max(value, Number.MIN_VALUE) / low) / Math.log(high / low)
    : (value - low) / (high - low);
}

/** A value moved by a share of its control's usual range, and rounded to what is worth reading. */
export function scrubbed(control: NumberControl, value: number, by: number): number {
  const { low, high, byRatio } = rangeOf(control);
  const moved = byRatio ? Math.max(value, low / WIDE_RANGE) * (high / low) ** by : value + by * (high - low);
  const step = control.integer ? 1 : 10 ** Math.floor(Math.log10(byRatio ? moved / 20 : (high - low) / 100));
  return clamp(Number((Math.round(moved / step) * step).toPrecision(12)), control.min, control.max);
}
