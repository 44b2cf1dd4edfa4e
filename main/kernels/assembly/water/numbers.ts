// Single numbers, for the kernels that walk along rivers.
import { splat } from '../simd/lanes';
import { exp2, pow } from '../simd/powers';
import { valueNoise } from '../simd/random';

export const PI = 3.141592653589793;
const LOG2_E = 1.4426950408889634;

export function lesser(a: f64, b: f64): f64 {
  return a < b ? a : b;
}

export function greater(a: f64, b: f64): f64 {
  return a > b ? a : b;
}

export function clamp(value: f64, low: f64, high: f64): f64 {
  return lesser(high, greater(low, value));
}

export function mix(from: f64, to: f64, share: f64): f64 {
  return from + (to - from) * share;
}

export function smoothstep(from: f64, to: f64, value: f64): f64 {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

export function power(base: f64, exponent: f64): f64 {
  return f32x4.extract_lane(pow(splat(f32(base)), f32(exponent)), 0);
}

export function exponential(value: f64): f64 {
  return f32x4.extract_lane(exp2(splat(f32(value * LOG2_E))), 0);
}

/** Bhaskara's approximation, which is within 0.002. */
export function sine(angle: f64): f64 {
  const turns = angle / (2 * PI);
  const halves = 2 * (turns - nearest(turns));
  const arch = halves * (1 - abs(halves));
  return (16 * arch) / (5 - 4 * abs(arch));
}

export function noiseAt(x: f64, y: f64, key: i32): f64 {
  return f32x4.extract_lane(valueNoise(splat(f32(x)), splat(f32(y)), key), 0);
}
