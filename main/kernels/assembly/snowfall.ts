// What solvers/snow/snowpack.ts adds to the snow and takes from it. Temperatures are in °C above the snow line's.
import { pattern, PATTERN_BOUND } from './cover/pattern';
import { Floats, ReadonlyFloats } from './simd/arrays';
import {
  abs,
  add,
  counting,
  div,
  less,
  linear,
  min,
  mul,
  positive,
  scaled,
  smoothstep,
  splat,
  square,
  sub,
} from './simd/lanes';
import { exp2 } from './simd/powers';

/** All that falls is snow at the first temperature, and rain at the second. */
const ALL_SNOW: f32 = -2;
const ALL_RAIN: f32 = 8;
/** Melting starts at this temperature, and takes this share of a full fall for each degree above it. */
const THAW: f32 = -4;
const MELT_PER_DEGREE: f32 = 0.18;
/** The share of the melting on open, level ground that the sun does. */
const SUN_SHARE: f32 = 0.8;
/** Out of the warm wind, hollows melt as if this much colder, and knolls warmer. Half of it needs only a slight one. */
const SHELTER_DEGREES: f32 = 2;
const SLIGHT_HOLLOW: f32 = 0.03;
/** The share of a full fall that hides half of level ground, and how much more that takes at the sliding slope. */
const HIDES_LEVEL: f32 = 0.08;
const HIDES_STEEP: f32 = 0.22;

/** Multiplies `fallen`, which holds the share of the snow that is wanted, by the snow that the climate gives. */
export function dropSnow(
  first: i32,
  last: i32,
  warmth: ReadonlyFloats,
  rainfall: ReadonlyFloats,
  fallen: Floats,
  columns: i32,
  lastsBelow: f32,
  fullFall: f32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) {
    const frozen = smoothstep(lastsBelow + ALL_RAIN, lastsBelow + ALL_SNOW, warmth.four(i));
    fallen.setFourUpTo(i, end, mul(fallen.four(i), mul(frozen, scaled(rainfall.four(i), fullFall))));
  }
}

function meltOf(lying: v128, degrees: v128, perDegree: v128): v128 {
  return min(lying, mul(positive(degrees), perDegree));
}

/** Takes from `depth` what it gives to `melted`. `patchCells` is the size of the patches that melt early or late. */
export function meltSnow(
  first: i32,
  last: i32,
  warmth: ReadonlyFloats,
  sun: ReadonlyFloats,
  hollowness: ReadonlyFloats,
  depth: Floats,
  melted: Floats,
  columns: i32,
  lastsBelow: f32,
  fullFall: f32,
  patchDegrees: f32,
  patchCells: f32,
  key: i32,
): void {
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    for (let column = 0, i = row * columns; i < end; column += 4, i += 4) {
      const lying = depth.four(i);
      const shelter = div(hollowness.four(i), add(abs(hollowness.four(i)), splat(SLIGHT_HOLLOW)));
      const degrees = sub(warmth.four(i), linear(lastsBelow + THAW, SHELTER_DEGREES, shelter));
      const perDegree = scaled(linear(1 - SUN_SHARE, SUN_SHARE, sun.four(i)), MELT_PER_DEGREE * fullFall);
      // The noise is slow, and most snow melts even in the coldest patch.
      let melt = meltOf(lying, sub(degrees, splat(PATTERN_BOUND * patchDegrees)), perDegree);
      if (v128.any_true(less(melt, lying))) {
        const patch = pattern(counting(column), splat(f32(row)), patchCells, key);
        melt = meltOf(lying, add(degrees, scaled(patch, patchDegrees)), perDegree);
      }
      melted.setFourUpTo(i, end, melt);
      depth.setFourUpTo(i, end, sub(lying, melt));
    }
  }
}

/** Steep ground is rough, and needs deeper snow to hide it. */
export function measureCover(
  first: i32,
  last: i32,
  depth: ReadonlyFloats,
  slope: ReadonlyFloats,
  cover: Floats,
  columns: i32,
  fullFall: f32,
  slideSlope: f32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) {
    const steepness = scaled(slope.four(i), 1 / slideSlope);
    const halfHidden = scaled(linear(HIDES_LEVEL, HIDES_STEEP, square(steepness)), fullFall);
    cover.setFourUpTo(i, end, linear(1, -1, exp2(div(depth.four(i), scaled(halfHidden, -1)))));
  }
}
