// A sample's way down, packed in one word so that the serial pass touches little memory. It leads across a facet,
// between a neighbour along an axis and a diagonal one. From the lowest bit: the way is east, not west; south, not
// north; the axis is the row, not the column; then a byte each for the diagonal's share, the limit and the collapse.
import { clamp, scaled, toIntegers } from '../simd/lanes';

const EAST = 1;
const SOUTH = 2;
const ALONG_ROW = 4;
const STEEPEST_LIMIT: f32 = 2.55;

function flag(mask: v128, bit: i32): v128 {
  return v128.and(mask, i32x4.splat(bit));
}

function packed(share: v128, place: i32): v128 {
  return i32x4.shl(toIntegers(scaled(clamp(share), 255)), 8 * place);
}

function unpacked(course: i32, place: i32): f32 {
  return f32((course >>> (8 * place)) & 255) * f32(1.0 / 255);
}

export function packWay(isEast: v128, isSouth: v128, isAlongRow: v128, diagonalShare: v128): v128 {
  const flags = v128.or(v128.or(flag(isEast, EAST), flag(isSouth, SOUTH)), flag(isAlongRow, ALONG_ROW));
  return v128.or(flags, packed(diagonalShare, 1));
}

export function packRock(slopeLimit: v128, collapse: v128): v128 {
  return v128.or(packed(scaled(slopeLimit, 1 / STEEPEST_LIMIT), 2), packed(collapse, 3));
}

function eastStep(course: i32): i32 {
  return 2 * (course & EAST) - 1;
}

function southStep(course: i32, columns: i32): i32 {
  return ((course & SOUTH) - 1) * columns;
}

export function axisStep(course: i32, columns: i32): i32 {
  const alongRow = -((course & ALONG_ROW) >> 2);
  return (eastStep(course) & alongRow) | (southStep(course, columns) & ~alongRow);
}

export function diagonalStep(course: i32, columns: i32): i32 {
  return eastStep(course) + southStep(course, columns);
}

export function diagonalShareOf(course: i32): f32 {
  return unpacked(course, 1);
}

export function slopeLimitOf(course: i32): f32 {
  return STEEPEST_LIMIT * unpacked(course, 2);
}

export function collapseOf(course: i32): f32 {
  return unpacked(course, 3);
}
