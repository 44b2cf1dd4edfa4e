// Arithmetic on four floats at once. A comparison gives a mask, which `where` and `only` take.

export function splat(value: f32): v128 {
  return f32x4.splat(value);
}

/** `start`, and the three whole numbers after it. */
export function counting(start: i32): v128 {
  return f32x4.convert_i32x4_s(i32x4.add(i32x4.splat(start), i32x4(0, 1, 2, 3)));
}

export function add(a: v128, b: v128): v128 {
  return f32x4.add(a, b);
}

export function sub(a: v128, b: v128): v128 {
  return f32x4.sub(a, b);
}

export function mul(a: v128, b: v128): v128 {
  return f32x4.mul(a, b);
}

export function div(a: v128, b: v128): v128 {
  return f32x4.div(a, b);
}

export function min(a: v128, b: v128): v128 {
  return f32x4.pmin(a, b);
}

export function max(a: v128, b: v128): v128 {
  return f32x4.pmax(a, b);
}

export function less(a: v128, b: v128): v128 {
  return f32x4.lt(a, b);
}

export function greater(a: v128, b: v128): v128 {
  return f32x4.gt(a, b);
}

export function abs(a: v128): v128 {
  return f32x4.abs(a);
}

export function sqrt(a: v128): v128 {
  return f32x4.sqrt(a);
}

export function floor(a: v128): v128 {
  return f32x4.floor(a);
}

export function scaled(a: v128, factor: f32): v128 {
  return mul(a, splat(factor));
}

/** `offset + factor × a`. */
export function linear(offset: f32, factor: f32, a: v128): v128 {
  return add(splat(offset), scaled(a, factor));
}

export function square(a: v128): v128 {
  return mul(a, a);
}

export function where(mask: v128, ifSet: v128, otherwise: v128): v128 {
  return v128.bitselect(ifSet, otherwise, mask);
}

/** Zero where the mask is not set. */
export function only(mask: v128, a: v128): v128 {
  return v128.and(mask, a);
}

/** Zero in place of negative values. */
export function positive(a: v128): v128 {
  return max(splat(0), a);
}

export function clamp(a: v128, low: f32 = 0, high: f32 = 1): v128 {
  return min(splat(high), max(splat(low), a));
}

export function mix(from: v128, to: v128, share: v128): v128 {
  return add(from, mul(sub(to, from), share));
}

/** 0 at `from`, 1 at `to`, and level at both. `from` may be the larger. */
export function smoothstep(from: f32, to: f32, a: v128): v128 {
  const t = clamp(scaled(sub(a, splat(from)), 1 / (to - from)));
  return mul(square(t), linear(3, -2, t));
}

/** Added to a whole float within ±2²², this leaves its value in the low bits. */
const ROUNDING_BIAS: f32 = 12582912;

/** The nearest integers to values within ±2²². It is several times as fast as WebAssembly's own conversion. */
export function toIntegers(a: v128): v128 {
  return i32x4.sub(add(a, splat(ROUNDING_BIAS)), splat(ROUNDING_BIAS));
}

export function toFloats(integers: v128): v128 {
  return f32x4.convert_i32x4_s(integers);
}

export function total(lanes: v128): f32 {
  return (
    f32x4.extract_lane(lanes, 0) +
    f32x4.extract_lane(lanes, 1) +
    f32x4.extract_lane(lanes, 2) +
    f32x4.extract_lane(lanes, 3)
  );
}
