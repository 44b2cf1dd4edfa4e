// What the erosion kernels agree on about the ground. Heights and lengths are at the reference scale.
import { ReadonlyFloats } from '../simd/arrays';
import { riseEast, riseSouth } from '../simd/gradient';
import { add, clamp, linear, mul, smoothstep, sqrt, square } from '../simd/lanes';

/** Metres of sediment that hide the bedrock completely. */
const BURIAL_DEPTH: f32 = 4;
/** Mean slopes of the sketch. */
const LOWLAND_SLOPE: f32 = 0.1;
const MOUNTAIN_SLOPE: f32 = 0.37;
/** Slopes across a cell that are wholly mantled, and wholly bare. */
const SOIL_SLOPE: f32 = 0.25;
const ROCK_SLOPE: f32 = 0.8;

/** 1 on bare bedrock, falling to 0 under sediment. */
export function exposureUnder(sediment: v128): v128 {
  return clamp(linear(1, -1 / BURIAL_DEPTH, sediment));
}

/** 0 on lowland and 1 among mountains. */
export function ruggednessAt(steepness: v128): v128 {
  const span = MOUNTAIN_SLOPE - LOWLAND_SLOPE;
  return clamp(linear(-LOWLAND_SLOPE / span, 1 / span, steepness));
}

/** `from` where the share is 0, and `to` where it is 1. */
export function between(from: f32, to: f32, share: v128): v128 {
  return linear(from, to - from, share);
}

/** The share of its gullying that ground keeps under soil, which lies where the country and the slope are gentle. */
export function barenessOf(steepness: v128, slope: v128, mantling: f32): v128 {
  const rockiness = mul(between(0.4, 1, ruggednessAt(steepness)), smoothstep(SOIL_SLOPE, ROCK_SLOPE, slope));
  return between(1 - mantling, 1, rockiness);
}

export function slopeAt(
  height: ReadonlyFloats,
  column: i32,
  row: i32,
  columns: i32,
  rows: i32,
  cell: f32,
): v128 {
  const i = row * columns + column;
  return sqrt(
    add(
      square(riseEast(height, i, column, columns, cell)),
      square(riseSouth(height, i, row, columns, rows, cell)),
    ),
  );
}
