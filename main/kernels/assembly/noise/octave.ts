// What the two ways of summing octaves share.
import { Floats, ReadonlyFloats } from '../simd/arrays';
import { abs, min, mul, scaled, splat, square, sub } from '../simd/lanes';

/** Columns in a band: few enough that its scratch stays in the processor's first cache. */
export const STRIP = 128;
/** How quickly a ridged octave lets the next one through. Valleys, where it is low, stay smooth. */
const RIDGE_GAIN: f32 = 2;

@unmanaged
export class Octave {
  frequency: f32 = 0;
  shiftU: f32 = 0;
  shiftV: f32 = 0;
  amplitude: f32 = 0;
  warpShare: f32 = 0;
}

export function octaveOf(octaves: ReadonlyFloats, index: i32): Octave {
  return changetype<Octave>(changetype<usize>(octaves) + index * offsetof<Octave>());
}

export function from(array: Floats, start: i32): Floats {
  return changetype<Floats>(changetype<usize>(array) + (start << 2));
}

/** `before` is the ridge of the octave before, or 1 for the first. */
export function ridgeOf(noise: v128, before: v128): v128 {
  return mul(square(sub(splat(1), abs(noise))), min(splat(1), scaled(before, RIDGE_GAIN)));
}
