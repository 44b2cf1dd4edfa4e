// The passes of solvers/sketch/diffuse.ts. Rows are `stride` long, a multiple of four, and row 0 of an array is
// a ghost: band `row` works on array row `row + 1`. Ghosts and padding have no links and no gain, and stay zero.
import { Floats, ReadonlyFloats } from './simd/arrays';
import { abs, add, div, greater, max, mul, only, scaled, splat, sub } from './simd/lanes';
import { sumOfLanes, withinRow } from './simd/rows';

/** Screened tails die away into subnormal numbers, which are many times slower to multiply. */
const NEGLIGIBLE: f32 = 1e-15;

function flushed(values: v128): v128 {
  return only(greater(abs(values), splat(NEGLIGIBLE)), values);
}

/** How far four samples follow a coarser grid: not at all where they are firmly tied, or are padding. */
function freedom(gain: Floats, tie: Floats, i: i32): v128 {
  return only(greater(gain.four(i), splat(0)), sub(splat(1), mul(tie.four(i), gain.four(i))));
}

/** What flows out of four samples, through their links and their ties. */
function outflow(field: Floats, tie: Floats, east: Floats, south: Floats, i: i32, stride: i32): v128 {
  const own = field.four(i);
  const eastward = mul(east.four(i), sub(own, field.four(i + 1)));
  const westward = mul(east.four(i - 1), sub(own, field.four(i - 1)));
  const southward = mul(south.four(i), sub(own, field.four(i + stride)));
  const northward = mul(south.four(i - stride), sub(own, field.four(i - stride)));
  return add(mul(tie.four(i), own), add(add(eastward, westward), add(southward, northward)));
}

/** The reciprocal of all that conducts from each sample. */
export function findGains(
  first: i32,
  last: i32,
  gain: Floats,
  tie: ReadonlyFloats,
  east: ReadonlyFloats,
  south: ReadonlyFloats,
  stride: i32,
  columns: i32,
): void {
  for (let row = first; row < last; row++) {
    for (let column = 0, i = (row + 1) * stride; column < stride; column += 4, i += 4) {
      const links = add(add(east.four(i), east.four(i - 1)), add(south.four(i), south.four(i - stride)));
      gain.setFour(i, withinRow(column, columns, div(splat(1), add(links, tie.four(i)))));
    }
  }
}

/** A Jacobi sweep over a field that is zero. */
export function relaxFromZero(
  first: i32,
  last: i32,
  to: Floats,
  source: ReadonlyFloats,
  gain: ReadonlyFloats,
  stride: i32,
  damping: f32,
): void {
  for (let i = (first + 1) * stride; i < (last + 1) * stride; i += 4) {
    to.setFour(i, flushed(scaled(mul(source.four(i), gain.four(i)), damping)));
  }
}

export function relax(
  first: i32,
  last: i32,
  from: ReadonlyFloats,
  to: Floats,
  source: ReadonlyFloats,
  gain: ReadonlyFloats,
  tie: ReadonlyFloats,
  east: ReadonlyFloats,
  south: ReadonlyFloats,
  stride: i32,
  damping: f32,
): void {
  for (let i = (first + 1) * stride; i < (last + 1) * stride; i += 4) {
    const excess = sub(source.four(i), outflow(from, tie, east, south, i, stride));
    to.setFour(i, flushed(add(from.four(i), scaled(mul(excess, gain.four(i)), damping))));
  }
}

export function findResidual(
  first: i32,
  last: i32,
  from: ReadonlyFloats,
  to: Floats,
  source: ReadonlyFloats,
  gain: ReadonlyFloats,
  tie: ReadonlyFloats,
  east: ReadonlyFloats,
  south: ReadonlyFloats,
  stride: i32,
): void {
  for (let i = (first + 1) * stride; i < (last + 1) * stride; i += 4) {
    const excess = sub(source.four(i), outflow(from, tie, east, south, i, stride));
    to.setFour(i, mul(freedom(gain, tie, i), excess));
  }
}

function gatheredDown(fine: Floats, i: i32, stride: i32): v128 {
  return add(fine.four(i), scaled(add(fine.four(i - stride), fine.four(i + stride)), 0.5));
}

/** The transpose of `prolong`. Its bands are coarse rows. */
export function restrict(
  first: i32,
  last: i32,
  fine: ReadonlyFloats,
  coarse: Floats,
  stride: i32,
  coarseStride: i32,
): void {
  for (let row = first; row < last; row++) {
    let oddBefore = splat(0);
    for (let column = 0, i = (2 * row + 1) * stride; column < coarseStride; column += 4, i += 8) {
      const low = gatheredDown(fine, i, stride);
      const high = gatheredDown(fine, i + 4, stride);
      const odd = v128.shuffle<f32>(low, high, 1, 3, 5, 7);
      const beside = add(odd, v128.shuffle<f32>(oddBefore, odd, 3, 4, 5, 6));
      const even = v128.shuffle<f32>(low, high, 0, 2, 4, 6);
      coarse.setFour((row + 1) * coarseStride + column, add(even, scaled(beside, 0.5)));
      oddBefore = odd;
    }
  }
}

/** Adds the coarse field, interpolated bilinearly. Its bands are fine rows. */
export function prolong(
  first: i32,
  last: i32,
  coarse: ReadonlyFloats,
  fine: Floats,
  gain: ReadonlyFloats,
  tie: ReadonlyFloats,
  stride: i32,
  coarseStride: i32,
): void {
  for (let row = first; row < last; row++) {
    const below = (row & 1) * coarseStride;
    let j = ((row >> 1) + 1) * coarseStride;
    for (let i = (row + 1) * stride; i < (row + 2) * stride; i += 4, j += 2) {
      const both = add(coarse.four(j), coarse.four(j + below));
      const sum = add(v128.shuffle<f32>(both, both, 0, 0, 1, 1), v128.shuffle<f32>(both, both, 0, 1, 1, 2));
      fine.setFour(i, add(fine.four(i), mul(freedom(gain, tie, i), scaled(sum, 0.25))));
    }
  }
}

/** For each row, the product of the residual with its correction, and the largest correction. */
export function measure(
  first: i32,
  last: i32,
  source: ReadonlyFloats,
  correction: ReadonlyFloats,
  sums: Floats,
  largest: Floats,
  stride: i32,
): void {
  for (let row = first; row < last; row++) {
    let sum = splat(0);
    let most = splat(0);
    for (let i = (row + 1) * stride; i < (row + 2) * stride; i += 4) {
      sum = add(sum, mul(source.four(i), correction.four(i)));
      most = max(most, abs(correction.four(i)));
    }
    most = max(most, v128.shuffle<f32>(most, most, 2, 3, 0, 1));
    sums[row] = sumOfLanes(sum);
    largest[row] = f32x4.extract_lane(max(most, v128.shuffle<f32>(most, most, 1, 0, 3, 2)), 0);
  }
}

/** Applies the operator to a direction, and sums their product over each row. */
export function conduct(
  first: i32,
  last: i32,
  from: ReadonlyFloats,
  to: Floats,
  sums: Floats,
  tie: ReadonlyFloats,
  east: ReadonlyFloats,
  south: ReadonlyFloats,
  stride: i32,
): void {
  for (let row = first; row < last; row++) {
    let sum = splat(0);
    for (let i = (row + 1) * stride; i < (row + 2) * stride; i += 4) {
      const flow = outflow(from, tie, east, south, i, stride);
      to.setFour(i, flow);
      sum = add(sum, mul(flow, from.four(i)));
    }
    sums[row] = sumOfLanes(sum);
  }
}
