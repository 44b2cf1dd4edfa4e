// The passes over samples of solvers/water/moisture.ts.
import { Floats, ReadonlyFloats } from './simd/arrays';
import {
  add,
  clamp,
  div,
  greater,
  linear,
  mix,
  mul,
  scaled,
  smoothstep,
  splat,
  sub,
  where,
} from './simd/lanes';
import { exp2 } from './simd/powers';

/** Level ground under a metre of rain a year. */
const ORDINARY: f32 = 0.45;
const SHADE_EFFECT: f32 = 0.24;
const VALLEY_EFFECT: f32 = 0.15;
/** The hollowness of a full valley. */
const FULL_VALLEY: f32 = 0.2;
/** The warmth, in °C, of an ordinary climate, and how much warmer it must be to dry the soil twice as fast. */
const ORDINARY_WARMTH: f32 = 8;
const DOUBLING_WARMTH: f32 = 18;

export function markWater(
  first: i32,
  last: i32,
  depth: ReadonlyFloats,
  climb: Floats,
  columns: i32,
  unreached: f32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4)
    climb.setFourUpTo(i, end, where(greater(depth.four(i), splat(0)), splat(0), splat(unreached)));
}

/** `exposure` is sunshine against that on level ground if `isSunshine`, and otherwise the shade of the aspect. */
export function wetSoil(
  first: i32,
  last: i32,
  rain: ReadonlyFloats,
  exposure: ReadonlyFloats,
  isSunshine: bool,
  warmth: ReadonlyFloats,
  hasWarmth: bool,
  hollowness: ReadonlyFloats,
  climb: ReadonlyFloats,
  moisture: Floats,
  columns: i32,
  seepageHeight: f32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) {
    const shade = isSunshine ? clamp(sub(splat(1), exposure.four(i)), -1, 1) : exposure.four(i);
    const valley = clamp(scaled(hollowness.four(i), 1 / FULL_VALLEY), -1, 1);
    const site = add(linear(ORDINARY, SHADE_EFFECT, shade), scaled(valley, VALLEY_EFFECT));
    // Rain and warmth scale the odds of being wet, which keeps the result within range.
    let odds = mul(div(site, sub(splat(1), site)), rain.four(i));
    if (hasWarmth)
      odds = mul(odds, exp2(scaled(sub(splat(ORDINARY_WARMTH), warmth.four(i)), 1 / DOUBLING_WARMTH)));
    const seepage = smoothstep(seepageHeight, 0, climb.four(i));
    moisture.setFourUpTo(i, end, mix(div(odds, add(splat(1), odds)), splat(1), seepage));
  }
}
