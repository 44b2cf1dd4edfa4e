// The octave sums of solvers/fractalNoise.ts. Bands are strips of columns, each with its own scratch.
import { moveToRow, sumRidged, sumRolling, Terms } from './noise/heldRows';
import { noiseAt } from './noise/lattice';
import { from, Octave, octaveOf, ridgeOf, STRIP } from './noise/octave';
import { Floats, ReadonlyFloats, ReadonlyInts } from './simd/arrays';
import { add, linear, scaled, splat } from './simd/lanes';

// The scratch rows of a warped strip.
const SUM = 0;
const RIDGE = STRIP;
const PUSH_EAST = 2 * STRIP;
const PUSH_NORTH = 3 * STRIP;

export function sumOnGrid(
  first: i32,
  last: i32,
  xs: ReadonlyFloats,
  ys: ReadonlyFloats,
  columns: i32,
  rows: i32,
  octaves: ReadonlyFloats,
  keys: ReadonlyInts,
  count: i32,
  isRidged: bool,
  scratch: Floats,
  scratchPerStrip: i32,
  pattern: Floats,
): void {
  for (let strip = first; strip < last; strip++) {
    const left = strip * STRIP;
    const width = columns - left < STRIP ? columns - left : STRIP;
    const own = changetype<Terms>(from(scratch, strip * scratchPerStrip));
    for (let row = 0; row < rows; row++) {
      for (let index = 0; index < count; index++)
        moveToRow(
          own,
          index,
          octaveOf(octaves, index),
          keys[index],
          from(xs, left),
          width,
          ys,
          row,
          isRidged,
        );
      const target = from(pattern, row * columns + left);
      if (isRidged) sumRidged(own, octaves, count, width, target);
      else sumRolling(own, count, width, target);
    }
  }
}

function octaveAt(octave: Octave, x: v128, y: v128, key: i32): v128 {
  return noiseAt(linear(octave.shiftU, octave.frequency, x), linear(octave.shiftV, octave.frequency, y), key);
}

/** The two octaves after the last give the eastward and northward pushes. */
export function sumWarped(
  first: i32,
  last: i32,
  xs: ReadonlyFloats,
  ys: ReadonlyFloats,
  columns: i32,
  rows: i32,
  octaves: ReadonlyFloats,
  keys: ReadonlyInts,
  count: i32,
  isRidged: bool,
  scratch: Floats,
  scratchPerStrip: i32,
  pattern: Floats,
): void {
  for (let strip = first; strip < last; strip++) {
    const left = strip * STRIP;
    const width = columns - left < STRIP ? columns - left : STRIP;
    const own = from(scratch, strip * scratchPerStrip);
    for (let row = 0; row < rows; row++) {
      const y = splat(ys[row]);
      for (let i = 0; i < width; i += 4) {
        own.setFour(SUM + i, splat(isRidged ? 0 : 0.5));
        own.setFour(RIDGE + i, splat(1));
      }
      for (let axis = 0; axis < 2; axis++) {
        const push = octaveOf(octaves, count + axis);
        for (let i = 0; i < width; i += 4) {
          const noise = octaveAt(push, xs.four(left + i), y, keys[count + axis]);
          own.setFour(PUSH_EAST + axis * STRIP + i, scaled(noise, push.amplitude));
        }
      }
      for (let index = 0; index < count; index++) {
        const octave = octaveOf(octaves, index);
        for (let i = 0; i < width; i += 4) {
          const east = add(xs.four(left + i), scaled(own.four(PUSH_EAST + i), octave.warpShare));
          const north = add(y, scaled(own.four(PUSH_NORTH + i), octave.warpShare));
          let signal = octaveAt(octave, east, north, keys[index]);
          if (isRidged) {
            signal = ridgeOf(signal, own.four(RIDGE + i));
            own.setFour(RIDGE + i, signal);
          }
          own.setFour(SUM + i, add(own.four(SUM + i), scaled(signal, octave.amplitude)));
        }
      }
      const target = from(pattern, row * columns + left);
      for (let i = 0; i < width; i += 4) target.setFourUpTo(i, width, own.four(SUM + i));
    }
  }
}

/** Turns a pattern into the ground with that pattern on top. */
export function raiseGround(
  first: i32,
  last: i32,
  pattern: Floats,
  ground: ReadonlyFloats,
  columns: i32,
  base: f32,
  height: f32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4)
    pattern.setFourUpTo(i, end, add(ground.four(i), linear(base, height, pattern.four(i))));
}
