import { sqrt } from '../simd/lanes';
import { pow } from '../simd/powers';

/** `pow`, with short cuts for the usual exponents of the stream power law. */
export function power(base: v128, exponent: f32): v128 {
  if (exponent === 0.5) return sqrt(base);
  return exponent === 1 ? base : pow(base, exponent);
}
