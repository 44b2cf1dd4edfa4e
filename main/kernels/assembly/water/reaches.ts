// A reach is a river between one point and the next. It is known by where the first lies in the array of points.
import { ReadonlyFloats } from '../simd/arrays';

// As RIVER_POINT in shared/landscape/landscape.ts. Places are in columns and rows, and widths in cells.
export const X = 0;
export const Y = 1;
export const WIDTH = 2;
export const SURFACE = 3;
export const DEPTH = 4;
export const SPEED = 5;
export const FOAM = 6;
export const STRIDE = 7;

export function least(a: f32, b: f32): f32 {
  return a < b ? a : b;
}

export function most(a: f32, b: f32): f32 {
  return a > b ? a : b;
}

/** 1 at or before 0, falling smoothly to 0 at 1. */
export function fading(t: f32): f32 {
  const held = least(1, most(0, t));
  return 1 - held * held * (3 - 2 * held);
}

export function changeAlong(points: ReadonlyFloats, reach: i32, value: i32): f32 {
  return points[reach + STRIDE + value] - points[reach + value];
}

export function valueAlong(points: ReadonlyFloats, reach: i32, value: i32, share: f32): f32 {
  return points[reach + value] + share * changeAlong(points, reach, value);
}

export function squaredLength(points: ReadonlyFloats, reach: i32): f32 {
  const east = changeAlong(points, reach, X);
  const south = changeAlong(points, reach, Y);
  return east * east + south * south + 1e-12;
}

/** How far along a reach it comes nearest to a place. */
export function shareNearest(points: ReadonlyFloats, reach: i32, x: f32, y: f32): f32 {
  const along =
    (x - points[reach + X]) * changeAlong(points, reach, X) +
    (y - points[reach + Y]) * changeAlong(points, reach, Y);
  return least(1, most(0, along / squaredLength(points, reach)));
}
