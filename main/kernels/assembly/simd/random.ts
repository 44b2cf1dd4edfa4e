// The keyed randomness and value noise of shared/math, four places at a time.
import { add, floor, linear, mix, mul, scaled, square, sub, toFloats, toIntegers } from './lanes';

const X_FACTOR = 0x27d4eb2d;
const Y_FACTOR = 0x165667b1;
const KEY_FACTOR = 0x9e3779b1;

function times(integers: v128, factor: i32): v128 {
  return i32x4.mul(integers, i32x4.splat(factor));
}

function stirred(xBits: v128, yBits: v128, key: i32): v128 {
  let bits = v128.xor(v128.xor(xBits, yBits), i32x4.splat(key * KEY_FACTOR));
  bits = times(v128.xor(bits, i32x4.shr_u(bits, 15)), 0x85ebca6b);
  bits = times(v128.xor(bits, i32x4.shr_u(bits, 13)), 0xc2b2ae35);
  return v128.xor(bits, i32x4.shr_u(bits, 16));
}

function signed(bits: v128): v128 {
  return scaled(toFloats(bits), 1.0 / 2147483648.0);
}

/** Uniform in [-1, 1], for places whose coordinates are whole numbers. */
export function signedRandom(x: v128, y: v128, key: i32): v128 {
  return signed(stirred(times(toIntegers(x), X_FACTOR), times(toIntegers(y), Y_FACTOR), key));
}

function cubic(t: v128): v128 {
  return mul(square(t), linear(3, -2, t));
}

/** Within ±1, on a lattice turned 37° so that it does not line up with a grid. */
export function valueNoise(x: v128, y: v128, key: i32): v128 {
  const u = sub(scaled(x, 0.8), scaled(y, 0.6));
  const v = add(scaled(x, 0.6), scaled(y, 0.8));
  const left = times(toIntegers(floor(u)), X_FACTOR);
  const right = i32x4.add(left, i32x4.splat(X_FACTOR));
  const near = times(toIntegers(floor(v)), Y_FACTOR);
  const far = i32x4.add(near, i32x4.splat(Y_FACTOR));
  const across = cubic(sub(u, floor(u)));
  return mix(
    mix(signed(stirred(left, near, key)), signed(stirred(right, near, key)), across),
    mix(signed(stirred(left, far, key)), signed(stirred(right, far, key)), across),
    cubic(sub(v, floor(v))),
  );
}
