// The noise that keeps the edges of snow and of the ground's covers off the contours.
import { add, scaled } from '../simd/lanes';
import { valueNoise } from '../simd/random';

const BROAD_SHARE: f32 = 0.8;
const FINE_SHARE: f32 = 0.5;
/** No value of the pattern is farther from zero. */
export const PATTERN_BOUND: f32 = BROAD_SHARE + FINE_SHARE;

/** Two octaves within about ±1. `size` is that of the larger, in the units of `x` and `y`. */
export function pattern(x: v128, y: v128, size: f32, key: i32): v128 {
  const broad = valueNoise(scaled(x, 1 / size), scaled(y, 1 / size), key);
  const fine = valueNoise(scaled(y, 2.7 / size), scaled(x, 2.7 / size), key + 1);
  return add(scaled(broad, BROAD_SHARE), scaled(fine, FINE_SHARE));
}
