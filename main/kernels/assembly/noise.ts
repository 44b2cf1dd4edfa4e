// The octave sums of solvers/fractalNoise.ts. Bands are strips of columns, narrow enough that a strip's scratch rows
// stay in the processor's first cache.
import {
  columnBits,
  fade,
  faded,
  heightAlong,
  nextColumn,
  noiseAt,
  planeAt,
  rowBits,
  slopeAcross,
  UNIT,
} from './noise/lattice';
import { Floats, ReadonlyFloats, ReadonlyInts } from './simd/arrays';
import { abs, add, floor as floorOf, linear, min, mul, scaled, splat, square, sub } from './simd/lanes';

const STRIP = 128;
// A strip's scratch rows: the sum so far, what a ridged octave lets through, and then each path's own.
const SUM = 0;
const LET_THROUGH = STRIP;
const PUSH_EAST = 2 * STRIP;
const PUSH_NORTH = 3 * STRIP;
const LATTICE_ROWS = 2 * STRIP;
/** How quickly a ridged octave lets the next one through. Valleys, where it is low, stay smooth. */
const RIDGE_GAIN: f32 = 2;

@unmanaged
class Octave {
  frequency: f32 = 0;
  shiftU: f32 = 0;
  shiftV: f32 = 0;
  amplitude: f32 = 0;
  warpShare: f32 = 0;
}

function octaveOf(octaves: ReadonlyFloats, index: i32): Octave {
  return changetype<Octave>(changetype<usize>(octaves) + index * offsetof<Octave>());
}

function from(array: Floats, start: i32): Floats {
  return changetype<Floats>(changetype<usize>(array) + (start << 2));
}

function startRow(own: Floats, width: i32, isRidged: bool): void {
  const level = splat(isRidged ? 0 : 0.5);
  for (let i = 0; i < width; i += 4) own.setFour(SUM + i, level);
  if (isRidged) for (let i = 0; i < width; i += 4) own.setFour(LET_THROUGH + i, splat(1));
}

function finishRow(own: Floats, width: i32, target: Floats): void {
  for (let i = 0; i < width; i += 4) target.setFourUpTo(i, width, own.four(SUM + i));
}

function ridgeOf(own: Floats, i: i32, noise: v128): v128 {
  const signal = mul(square(sub(splat(1), abs(noise))), own.four(LET_THROUGH + i));
  own.setFour(LET_THROUGH + i, min(splat(1), scaled(signal, RIDGE_GAIN)));
  return signal;
}

/** Where a lattice row's heights are held, followed by its slopes. Odd and even rows have a place each. */
function placeOf(own: Floats, octave: i32, wholeV: f32): Floats {
  return from(own, LATTICE_ROWS + (4 * octave + 2 * (i32(wholeV) & 1)) * STRIP);
}

function fillLatticeRow(held: Floats, xs: ReadonlyFloats, width: i32, octave: Octave, row: v128): void {
  for (let i = 0; i < width; i += 4) {
    const u = linear(octave.shiftU, octave.frequency, xs.four(i));
    const du = sub(u, floorOf(u));
    const column = columnBits(floorOf(u));
    const left = planeAt(column, row);
    const right = planeAt(nextColumn(column), row);
    held.setFour(i, faded(heightAlong(left, du), heightAlong(right, sub(du, splat(1))), du));
    held.setFour(STRIP + i, faded(slopeAcross(left), slopeAcross(right), du));
  }
}

function addBetweenRows(
  own: Floats,
  near: Floats,
  far: Floats,
  width: i32,
  dv: f32,
  amplitude: f32,
  isRidged: bool,
): void {
  const scale = isRidged ? UNIT : UNIT * amplitude;
  const farShare = scaled(fade(splat(dv - 1)), scale);
  const nearShare = scaled(fade(splat(dv)), scale);
  const nearLever = scaled(nearShare, dv);
  const farLever = scaled(farShare, dv - 1);
  for (let i = 0; i < width; i += 4) {
    const noise = add(
      add(mul(near.four(i), nearShare), mul(near.four(STRIP + i), nearLever)),
      add(mul(far.four(i), farShare), mul(far.four(STRIP + i), farLever)),
    );
    own.setFour(
      SUM + i,
      add(own.four(SUM + i), isRidged ? scaled(ridgeOf(own, i, noise), amplitude) : noise),
    );
  }
}

/** Without warp, all samples of a row lie between the same two lattice rows, which are blended along u only once. */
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
    const own = from(scratch, strip * scratchPerStrip);
    for (let row = 0; row < rows; row++) {
      startRow(own, width, isRidged);
      for (let index = 0; index < count; index++) {
        const octave = octaveOf(octaves, index);
        const v = octave.shiftV + octave.frequency * ys[row];
        const wholeV = floor(v);
        const heldV = row > 0 ? floor(octave.shiftV + octave.frequency * ys[row - 1]) : f32.MAX_VALUE;
        for (let side = 0; side < 2; side++) {
          const wanted = wholeV + f32(side);
          if (wanted < heldV)
            fillLatticeRow(
              placeOf(own, index, wanted),
              from(xs, left),
              width,
              octave,
              rowBits(splat(wanted), keys[index]),
            );
        }
        const near = placeOf(own, index, wholeV);
        const far = placeOf(own, index, wholeV + 1);
        // Each style gets its own inlined loop.
        if (isRidged) addBetweenRows(own, near, far, width, v - wholeV, octave.amplitude, true);
        else addBetweenRows(own, near, far, width, v - wholeV, octave.amplitude, false);
      }
      finishRow(own, width, from(pattern, row * columns + left));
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
      startRow(own, width, isRidged);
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
          const noise = octaveAt(octave, east, north, keys[index]);
          own.setFour(
            SUM + i,
            add(own.four(SUM + i), scaled(isRidged ? ridgeOf(own, i, noise) : noise, octave.amplitude)),
          );
        }
      }
      finishRow(own, width, from(pattern, row * columns + left));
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
