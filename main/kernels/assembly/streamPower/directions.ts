// What a sample's direction byte holds: 0 to 7 for a neighbour, clockwise from east, or one of two codes.
import { Bytes, ReadonlyBytes, ReadonlyInts } from '../simd/arrays';
import { splat, toFloats, where } from '../simd/lanes';

export const OUTLET = 8;
export const PIT = 9;

/** A tally is a count of samples drained, above this many bits that count donors yet to be added. */
export const DONOR_BITS = 4;

export function opposite(direction: i32): i32 {
  return direction ^ 4;
}

export function areFourOutlets(direction: ReadonlyBytes, i: i32): bool {
  return load<i32>(changetype<usize>(direction) + i) === OUTLET * 0x01010101;
}

export function isOutlet(direction: ReadonlyBytes, i: i32): v128 {
  return i32x4.eq(direction.four(i), i32x4.splat(OUTLET));
}

/** The distance to each of four samples' receivers. */
export function linkLength(direction: ReadonlyBytes, i: i32, cell: f32): v128 {
  const isDiagonal = i32x4.shr_s(i32x4.shl(direction.four(i), 31), 31);
  return where(isDiagonal, splat(cell * 1.41421356), splat(cell));
}

export function samplesDrained(tally: ReadonlyInts, i: i32): v128 {
  return toFloats(i32x4.shr_u(tally.four(i), DONOR_BITS));
}

/** Turns the path from `start` down to its pit around, so that it leaves `start` by `exit`. */
export function reversePath(direction: Bytes, offsets: ReadonlyInts, start: i32, exit: i32): void {
  for (let i = start, towards = exit; ;) {
    const old = direction[i];
    direction[i] = towards;
    if (old >= OUTLET) break;
    i += offsets[old];
    towards = opposite(old);
  }
}

/** Puts a mask below the bits so far. A set mask is −1, so the number comes out negated. */
export function appendBit(negated: v128, mask: v128): v128 {
  return i32x4.add(i32x4.add(negated, negated), mask);
}
