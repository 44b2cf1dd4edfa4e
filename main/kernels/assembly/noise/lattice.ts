// One octave of the noise in solvers/fractalNoise.ts: a tilted plane at each lattice point, fading with distance.
import { add, floor, mul, scaled, splat, square, sub, toFloats, toIntegers } from '../simd/lanes';

const X_FACTOR = 0x27d4eb2d;
const Y_FACTOR = 0x165667b1;
const STIR_FACTOR = 0x85ebca6b;
/** Bounds of a plane's level against those of its slopes. */
const LEVEL_SHARE: f32 = 0.2;
/** Planes are left in the range of 32-bit integers. This brings their blend to within about ±1. */
export const UNIT: f32 = 2.33 / 2147483648.0;

/** (1 − d²)⁴ is close to a Gaussian, so its product along two axes is close to round. */
export function fade(distance: v128): v128 {
  return square(square(sub(splat(1), square(distance))));
}

/** Sums what two neighbouring lattice points give, at `offset` from the first. */
export function faded(first: v128, second: v128, offset: v128): v128 {
  return add(mul(first, fade(offset)), mul(second, fade(sub(offset, splat(1)))));
}

export function columnBits(wholeU: v128): v128 {
  return i32x4.mul(toIntegers(wholeU), i32x4.splat(X_FACTOR));
}

export function nextColumn(bits: v128): v128 {
  return i32x4.add(bits, i32x4.splat(X_FACTOR));
}

export function rowBits(wholeV: v128, key: i32): v128 {
  return i32x4.add(i32x4.mul(toIntegers(wholeV), i32x4.splat(Y_FACTOR)), i32x4.splat(key));
}

/** Its three highest bytes give the plane's slope along u, its slope along v, and its level. */
export function planeAt(column: v128, row: v128): v128 {
  const bits = v128.xor(column, row);
  return i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 15)), i32x4.splat(STIR_FACTOR));
}

/** A plane's height on its own lattice row. */
export function heightAlong(plane: v128, du: v128): v128 {
  return add(scaled(toFloats(i32x4.shl(plane, 16)), LEVEL_SHARE), mul(toFloats(plane), du));
}

export function slopeAcross(plane: v128): v128 {
  return toFloats(i32x4.shl(plane, 8));
}

function heightOf(plane: v128, du: v128, dv: v128): v128 {
  return add(heightAlong(plane, du), mul(slopeAcross(plane), dv));
}

function blendAlong(left: v128, row: v128, du: v128, dv: v128): v128 {
  return faded(
    heightOf(planeAt(left, row), du, dv),
    heightOf(planeAt(nextColumn(left), row), sub(du, splat(1)), dv),
    du,
  );
}

/** The noise at any four places, in lattice units. */
export function noiseAt(u: v128, v: v128, key: i32): v128 {
  const wholeU = floor(u);
  const wholeV = floor(v);
  const du = sub(u, wholeU);
  const dv = sub(v, wholeV);
  const left = columnBits(wholeU);
  const nearRow = rowBits(wholeV, key);
  const near = blendAlong(left, nearRow, du, dv);
  const far = blendAlong(left, i32x4.add(nearRow, i32x4.splat(Y_FACTOR)), du, sub(dv, splat(1)));
  return scaled(faded(near, far, dv), UNIT);
}
