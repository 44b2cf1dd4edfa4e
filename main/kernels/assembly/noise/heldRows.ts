// Without warp, all samples in a row of the grid lie between the same two lattice rows. Those are blended along u
// once and held, and each sample is then a weighted sum of four held values for each octave.
import { Floats, ReadonlyFloats } from '../simd/arrays';
import { add, floor as floorOf, mul, scaled, splat, sub } from '../simd/lanes';
import {
  columnBits,
  Constants,
  fade,
  faded,
  heightAlong,
  planeAt,
  rowBits,
  slopeAcross,
  UNIT,
} from './lattice';
import { Octave, octaveOf, ridgeOf, STRIP } from './octave';

/** The held values of four columns, or the weights of a whole row. Odd and even lattice rows have a place each. */
@unmanaged
export class Terms {
  evenHeight: v128 = splat(0);
  evenSlope: v128 = splat(0);
  oddHeight: v128 = splat(0);
  oddSlope: v128 = splat(0);
}

/** Each octave has its weights, and then the values of each group of columns. */
const TERMS_PER_OCTAVE = 1 + STRIP / 4;

function after(terms: Terms, count: i32): Terms {
  return changetype<Terms>(changetype<usize>(terms) + count * offsetof<Terms>());
}

function setHalf(terms: Terms, isOdd: i32, height: v128, slope: v128): void {
  const half = changetype<Terms>(changetype<usize>(terms) + isOdd * offsetof<Terms>('oddHeight'));
  half.evenHeight = height;
  half.evenSlope = slope;
}

function holdLatticeRow(
  held: Terms,
  isOdd: i32,
  xs: ReadonlyFloats,
  width: i32,
  octave: Octave,
  row: v128,
  constants: Constants,
): void {
  const one = constants.one;
  const shift = splat(octave.shiftU);
  const frequency = splat(octave.frequency);
  for (let i = 0; i < width; i += 4) {
    const u = add(shift, mul(frequency, xs.four(i)));
    const du = sub(u, floorOf(u));
    const column = columnBits(floorOf(u), constants);
    const left = planeAt(column, row, constants);
    const right = planeAt(i32x4.add(column, constants.columnFactor), row, constants);
    const height = faded(
      heightAlong(left, du, constants),
      heightAlong(right, sub(du, one), constants),
      du,
      one,
    );
    setHalf(after(held, i >> 2), isOdd, height, faded(slopeAcross(left), slopeAcross(right), du, one));
  }
}

/** Readies one octave for a row. Rows must come in order, from north to south. */
export function moveToRow(
  scratch: Terms,
  index: i32,
  octave: Octave,
  key: i32,
  xs: ReadonlyFloats,
  width: i32,
  ys: ReadonlyFloats,
  row: i32,
  isRidged: bool,
  constants: Constants,
): void {
  const weights = after(scratch, index * TERMS_PER_OCTAVE);
  const v = octave.shiftV + octave.frequency * ys[row];
  const heldV = row > 0 ? floor(octave.shiftV + octave.frequency * ys[row - 1]) : f32.MAX_VALUE;
  for (let side = 0; side < 2; side++) {
    const wholeV = floor(v) + f32(side);
    const isOdd = (i32(floor(v)) + side) & 1;
    if (wholeV < heldV)
      holdLatticeRow(
        after(weights, 1),
        isOdd,
        xs,
        width,
        octave,
        rowBits(splat(wholeV), key, constants),
        constants,
      );
    const dv = v - floor(v) - f32(side);
    const share = scaled(fade(splat(dv), constants.one), isRidged ? UNIT : UNIT * octave.amplitude);
    setHalf(weights, isOdd, share, scaled(share, dv));
  }
}

function weighed(held: Terms, evenHeight: v128, evenSlope: v128, oddHeight: v128, oddSlope: v128): v128 {
  return add(
    add(mul(held.evenHeight, evenHeight), mul(held.evenSlope, evenSlope)),
    add(mul(held.oddHeight, oddHeight), mul(held.oddSlope, oddSlope)),
  );
}

/** Sixteen columns at a time, so that their sums stay in registers and share the loads of the weights. */
export function sumRolling(scratch: Terms, count: i32, width: i32, target: Floats): void {
  for (let i = 0; i < width; i += 16) {
    let first = splat(0.5);
    let second = first;
    let third = first;
    let fourth = first;
    for (let index = 0; index < count; index++) {
      const weights = after(scratch, index * TERMS_PER_OCTAVE);
      const held = after(weights, 1 + (i >> 2));
      const evenHeight = weights.evenHeight;
      const evenSlope = weights.evenSlope;
      const oddHeight = weights.oddHeight;
      const oddSlope = weights.oddSlope;
      first = add(first, weighed(held, evenHeight, evenSlope, oddHeight, oddSlope));
      second = add(second, weighed(after(held, 1), evenHeight, evenSlope, oddHeight, oddSlope));
      third = add(third, weighed(after(held, 2), evenHeight, evenSlope, oddHeight, oddSlope));
      fourth = add(fourth, weighed(after(held, 3), evenHeight, evenSlope, oddHeight, oddSlope));
    }
    target.setFourUpTo(i, width, first);
    if (i + 4 < width) target.setFourUpTo(i + 4, width, second);
    if (i + 8 < width) target.setFourUpTo(i + 8, width, third);
    if (i + 12 < width) target.setFourUpTo(i + 12, width, fourth);
  }
}

export function sumRidged(
  scratch: Terms,
  octaves: ReadonlyFloats,
  count: i32,
  width: i32,
  target: Floats,
): void {
  for (let i = 0; i < width; i += 4) {
    let sum = splat(0);
    let ridge = splat(1);
    for (let index = 0; index < count; index++) {
      const weights = after(scratch, index * TERMS_PER_OCTAVE);
      const held = after(weights, 1 + (i >> 2));
      ridge = ridgeOf(
        weighed(held, weights.evenHeight, weights.evenSlope, weights.oddHeight, weights.oddSlope),
        ridge,
      );
      sum = add(sum, scaled(ridge, octaveOf(octaves, index).amplitude));
    }
    target.setFourUpTo(i, width, sum);
  }
}
