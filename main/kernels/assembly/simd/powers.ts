// Logarithms and powers of four floats, good to about one part in a million. They need no tables.
import { add, clamp, div, linear, mul, scaled, splat, square, sub, toFloats, toIntegers } from './lanes';

const MANTISSA_BITS = 23;
/** The bits of √½. */
const ROOT_HALF = 0x3f3504f3;
const LN_2: f32 = 0.6931472;

/** For positive values. The mantissa m, taken between √½ and √2, has ln m = 2 atanh((m − 1) / (m + 1)). */
export function log2(a: v128): v128 {
  const exponent = i32x4.shr_s(i32x4.sub(a, i32x4.splat(ROOT_HALF)), MANTISSA_BITS);
  const mantissa = i32x4.sub(a, i32x4.shl(exponent, MANTISSA_BITS));
  const t = div(sub(mantissa, splat(1)), add(mantissa, splat(1)));
  const tt = square(t);
  const series = add(splat(1), mul(tt, add(splat(1.0 / 3), mul(tt, linear(1.0 / 5, 1.0 / 7, tt)))));
  return add(toFloats(exponent), scaled(mul(t, series), 2 / LN_2));
}

/** The whole part goes into the exponent, and the rest through Taylor's series. */
export function exp2(a: v128): v128 {
  const bounded = clamp(a, -125, 126);
  const whole = toIntegers(bounded);
  const x = scaled(sub(bounded, toFloats(whole)), LN_2);
  let series = linear(1.0 / 120, 1.0 / 720, x);
  series = add(splat(1.0 / 24), mul(x, series));
  series = add(splat(1.0 / 6), mul(x, series));
  series = add(splat(0.5), mul(x, series));
  series = add(splat(1), mul(x, series));
  series = add(splat(1), mul(x, series));
  return i32x4.add(series, i32x4.shl(whole, MANTISSA_BITS));
}

/** For a positive base. */
export function pow(base: v128, exponent: f32): v128 {
  return exp2(scaled(log2(base), exponent));
}
