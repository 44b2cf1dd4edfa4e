// The cross-section of a sketched landform: the share of its height that is left at a distance from its line.
import { add, clamp, div, linear, mul, positive, scaled, splat, sqrt, square, sub } from '../simd/lanes';

/** Against the width. A lower landform is no sharper than one this high, or a ridge would end in a blade. */
const LEAST_HEIGHT: f32 = 0.15;

/** The way from the line to the foot, from 0 to 1. It starts level, over about `rounding`. */
export function wayAcross(distance: v128, width: f32, rounding: f32): v128 {
  const rounded = sub(sqrt(add(square(distance), splat(rounding * rounding))), splat(rounding));
  return clamp(scaled(rounded, 1 / (Mathf.sqrt(width * width + rounding * rounding) - rounding)));
}

/** Pushes the middle of a flank in or out by up to `push` of its width, and leaves its ends. */
export function pushed(way: v128, push: v128): v128 {
  return clamp(add(way, mul(scaled(push, 4), mul(way, linear(1, -1, way)))));
}

/**
 * Falls from 1 to 0, and ends level. It starts at the gradient `slope` on a landform of some height: as a
 * shoulder if that is gentle for the width, and as a face above an apron if it is steep.
 */
export function profileAt(way: v128, height: v128, width: f32, slope: f32): v128 {
  const aspect = square(square(scaled(height, 1 / width)));
  const least = LEAST_HEIGHT * LEAST_HEIGHT * LEAST_HEIGHT * LEAST_HEIGHT;
  const excess = mul(way, sub(div(splat(slope), sqrt(sqrt(add(aspect, splat(least))))), splat(2)));
  const hollow = positive(excess);
  return div(mul(square(linear(1, -1, way)), add(splat(1), sub(hollow, excess))), add(splat(1), hollow));
}

/** 1 on the line, 0 from `reach` on, and level at both. */
export function bell(distance: v128, reach: f32): v128 {
  const way = clamp(scaled(distance, 1 / reach));
  return mul(square(square(linear(1, -1, way))), linear(1, 4, way));
}
