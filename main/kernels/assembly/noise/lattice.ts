// One octave of the noise in solvers/fractalNoise.ts: a tilted plane at each lattice point, fading with distance.
import { Floats } from '../simd/arrays';
import { add, floor, mul, splat, square, sub, toFloats } from '../simd/lanes';

/** Planes are left in the range of 32-bit integers. This brings their sum to within about ±1. */
export const UNIT: f32 = 2.33 / 2147483648.0;

/** Node 20 builds a vector constant anew at each use, in three instructions. From memory it takes one. */
@unmanaged
export class Constants {
  one: v128 = splat(0);
  /** Bounds of a plane's level against those of its slopes. */
  levelShare: v128 = splat(0);
  /** Added to a whole float, this leaves its value in the low bits. */
  roundingBias: v128 = splat(0);
  columnFactor: v128 = splat(0);
  rowFactor: v128 = splat(0);
  stirFactor: v128 = splat(0);
}

export const CONSTANT_FLOATS = 32;

export function constantsIn(scratch: Floats): Constants {
  const constants = changetype<Constants>(scratch);
  constants.one = splat(1);
  constants.levelShare = splat(0.2);
  constants.roundingBias = splat(12582912);
  constants.columnFactor = i32x4.splat(0x27d4eb2d);
  constants.rowFactor = i32x4.splat(0x165667b1);
  constants.stirFactor = i32x4.splat(0x85ebca6b);
  return constants;
}

/** (1 − d²)⁴ is close to a Gaussian, so its product along two axes is close to round. */
export function fade(distance: v128, one: v128): v128 {
  return square(square(sub(one, square(distance))));
}

/** Sums what two neighbouring lattice points give, at `offset` from the first. */
export function faded(first: v128, second: v128, offset: v128, one: v128): v128 {
  return add(mul(first, fade(offset, one)), mul(second, fade(sub(offset, one), one)));
}

function times(whole: v128, factor: v128, bias: v128): v128 {
  return i32x4.mul(i32x4.sub(add(whole, bias), bias), factor);
}

export function columnBits(wholeU: v128, constants: Constants): v128 {
  return times(wholeU, constants.columnFactor, constants.roundingBias);
}

export function rowBits(wholeV: v128, key: i32, constants: Constants): v128 {
  return i32x4.add(times(wholeV, constants.rowFactor, constants.roundingBias), i32x4.splat(key));
}

/** Its three highest bytes give the plane's slope along u, its slope along v, and its level. */
export function planeAt(column: v128, row: v128, constants: Constants): v128 {
  const bits = v128.xor(column, row);
  return i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 15)), constants.stirFactor);
}

/** A plane's height on its own lattice row. */
export function heightAlong(plane: v128, du: v128, constants: Constants): v128 {
  return add(mul(toFloats(i32x4.shl(plane, 16)), constants.levelShare), mul(toFloats(plane), du));
}

export function slopeAcross(plane: v128): v128 {
  return toFloats(i32x4.shl(plane, 8));
}

function heightOf(column: v128, row: v128, du: v128, dv: v128, constants: Constants): v128 {
  const plane = planeAt(column, row, constants);
  return add(heightAlong(plane, du, constants), mul(slopeAcross(plane), dv));
}

/** Four places, as their offsets within their lattice cells and the hashed coordinates of those cells. */
@unmanaged
export class Places {
  du: v128 = splat(0);
  dv: v128 = splat(0);
  left: v128 = splat(0);
  near: v128 = splat(0);
}

export function locate(places: Places, u: v128, v: v128, key: i32, constants: Constants): void {
  places.du = sub(u, floor(u));
  places.dv = sub(v, floor(v));
  places.left = columnBits(floor(u), constants);
  places.near = rowBits(floor(v), key, constants);
}

/** The noise at four places that have been located, over `UNIT`. */
export function noiseAt(places: Places, constants: Constants): v128 {
  const one = constants.one;
  const du = places.du;
  const dv = places.dv;
  const left = places.left;
  const right = i32x4.add(left, constants.columnFactor);
  const near = places.near;
  const far = i32x4.add(near, constants.rowFactor);
  const duRight = sub(du, one);
  const dvFar = sub(dv, one);
  return faded(
    faded(heightOf(left, near, du, dv, constants), heightOf(right, near, duRight, dv, constants), du, one),
    faded(
      heightOf(left, far, du, dvFar, constants),
      heightOf(right, far, duRight, dvFar, constants),
      du,
      one,
    ),
    dv,
    one,
  );
}
