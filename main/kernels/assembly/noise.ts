// The octave sums of solvers/fractalNoise.ts. Bands are strips of columns, each with its own scratch.
import { moveToRow, sumRidged, sumRolling, Terms } from './noise/heldRows';
import { CONSTANT_FLOATS, Constants, constantsIn, locate, noiseAt, Places, UNIT } from './noise/lattice';
import { from, Octave, octaveOf, ridgeOf, STRIP } from './noise/octave';
import { Floats, ReadonlyFloats, ReadonlyInts } from './simd/arrays';
import { add, linear, mul, scaled, splat } from './simd/lanes';

// The scratch rows of a warped strip.
const SUM = 0;
const RIDGE = STRIP;
const PUSH_EAST = 2 * STRIP;
const PUSH_NORTH = 3 * STRIP;
const PLACES = 4 * STRIP;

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
    const constants = constantsIn(from(scratch, strip * scratchPerStrip));
    const own = changetype<Terms>(from(scratch, strip * scratchPerStrip + CONSTANT_FLOATS));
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
          constants,
        );
      const target = from(pattern, row * columns + left);
      if (isRidged) sumRidged(own, octaves, count, width, target);
      else sumRolling(own, count, width, target);
    }
  }
}

/** Places are found in a loop of their own, since the processor overlaps the turns of two short loops better. */
function placesAt(own: Floats, i: i32): Places {
  return changetype<Places>(from(own, PLACES + 4 * i));
}

function findPushes(
  own: Floats,
  pushes: Floats,
  xs: ReadonlyFloats,
  y: f32,
  width: i32,
  octave: Octave,
  key: i32,
  constants: Constants,
): void {
  const v = splat(octave.shiftV + octave.frequency * y);
  const scale = splat(UNIT * octave.amplitude);
  for (let i = 0; i < width; i += 4)
    locate(placesAt(own, i), linear(octave.shiftU, octave.frequency, xs.four(i)), v, key, constants);
  for (let i = 0; i < width; i += 4) pushes.setFour(i, mul(noiseAt(placesAt(own, i), constants), scale));
}

function addWarped(
  own: Floats,
  xs: ReadonlyFloats,
  y: f32,
  width: i32,
  octave: Octave,
  key: i32,
  isRidged: bool,
  constants: Constants,
): void {
  const frequency = splat(octave.frequency);
  const shiftU = splat(octave.shiftU);
  const straightV = splat(octave.shiftV + octave.frequency * y);
  const warp = splat(octave.warpShare * octave.frequency);
  const scale = splat(isRidged ? octave.amplitude : UNIT * octave.amplitude);
  for (let i = 0; i < width; i += 4) {
    const u = add(add(shiftU, mul(frequency, xs.four(i))), mul(warp, own.four(PUSH_EAST + i)));
    locate(placesAt(own, i), u, add(straightV, mul(warp, own.four(PUSH_NORTH + i))), key, constants);
  }
  for (let i = 0; i < width; i += 4) {
    let signal = noiseAt(placesAt(own, i), constants);
    if (isRidged) {
      signal = ridgeOf(scaled(signal, UNIT), own.four(RIDGE + i));
      own.setFour(RIDGE + i, signal);
    }
    own.setFour(SUM + i, add(own.four(SUM + i), mul(signal, scale)));
  }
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
    const constants = constantsIn(from(scratch, strip * scratchPerStrip));
    const own = from(scratch, strip * scratchPerStrip + CONSTANT_FLOATS);
    for (let row = 0; row < rows; row++) {
      for (let i = 0; i < width; i += 4) {
        own.setFour(SUM + i, splat(isRidged ? 0 : 0.5));
        own.setFour(RIDGE + i, splat(1));
      }
      for (let axis = 0; axis < 2; axis++)
        findPushes(
          own,
          from(own, PUSH_EAST + axis * STRIP),
          from(xs, left),
          ys[row],
          width,
          octaveOf(octaves, count + axis),
          keys[count + axis],
          constants,
        );
      for (let index = 0; index < count; index++)
        addWarped(
          own,
          from(xs, left),
          ys[row],
          width,
          octaveOf(octaves, index),
          keys[index],
          isRidged,
          constants,
        );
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
