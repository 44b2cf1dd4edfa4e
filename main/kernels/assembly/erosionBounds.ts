// The passes that change the land only as far as it is free to move, and that turn it back into true metres.
import { Floats, ReadonlyFloats } from './simd/arrays';
import {
  abs,
  add,
  clamp,
  div,
  greater,
  linear,
  max,
  min,
  mix,
  mul,
  positive,
  scaled,
  splat,
  sqrt,
  square,
  sub,
  where,
} from './simd/lanes';

/** Land by the coast stands at most this many times as high above the sea as it was sketched. */
const COAST_STEEPENING: f32 = 2.5;

/** Returns the bedrock to the sketch where it is not free, and keeps it above the base level. */
export function confine(
  first: i32,
  last: i32,
  height: Floats,
  sketch: ReadonlyFloats,
  sediment: ReadonlyFloats,
  freedom: ReadonlyFloats,
  columns: i32,
  baseLevel: f32,
  hasSea: bool,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) {
    const drawn = sketch.four(i);
    let level = max(height.four(i), min(drawn, splat(baseLevel)));
    if (hasSea) level = min(level, linear(baseLevel, COAST_STEEPENING, sub(drawn, splat(baseLevel))));
    height.setFourUpTo(i, end, mix(add(drawn, sediment.four(i)), level, freedom.four(i)));
  }
}

/** Raises the ground `filling` of the way to `surface` where it is free, and adds `share` of the rise to `gain`. */
export function fillTowards(
  first: i32,
  last: i32,
  height: Floats,
  surface: ReadonlyFloats,
  freedom: ReadonlyFloats,
  gain: Floats,
  columns: i32,
  filling: f32,
  share: f32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) {
    const rise = mul(scaled(freedom.four(i), filling), sub(surface.four(i), height.four(i)));
    height.setFourUpTo(i, end, add(height.four(i), rise));
    gain.setFourUpTo(i, end, add(gain.four(i), scaled(rise, share)));
  }
}

/** A stream that drains `fullArea` cells or more cuts the whole `depth`. */
export function cutBeds(
  first: i32,
  last: i32,
  height: Floats,
  area: ReadonlyFloats,
  freedom: ReadonlyFloats,
  columns: i32,
  fullArea: f32,
  depth: f32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) {
    const cut = mul(freedom.four(i), sqrt(clamp(scaled(area.four(i), 1 / fullArea))));
    height.setFourUpTo(i, end, sub(height.four(i), scaled(cut, depth)));
  }
}

/** Leaves a change of up to half the limit as it is, and bends the rest so that it never quite gets there. */
function softlyLimited(change: v128, limit: f32): v128 {
  const excess = positive(linear(-1, 2 / limit, abs(change)));
  const bent = linear(0.5 * limit, 0.49 * limit, div(excess, sqrt(add(splat(1), square(excess)))));
  return where(greater(excess, splat(0)), v128.or(bent, v128.and(change, splat(-0.0))), change);
}

/** Turns `height` and `sediment` into true metres, and finds the wear. Unchanged ground keeps its very bits. */
export function toTrueGround(
  first: i32,
  last: i32,
  ground: ReadonlyFloats,
  sketch: ReadonlyFloats,
  height: Floats,
  sediment: Floats,
  wear: Floats,
  columns: i32,
  scale: f32,
  limit: f32,
  top: f32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) {
    const change = softlyLimited(scaled(sub(height.four(i), sketch.four(i)), scale), limit);
    const level = min(add(ground.four(i), change), splat(top));
    const deposit = clamp(scaled(sediment.four(i), scale), 0, limit);
    height.setFourUpTo(i, end, level);
    sediment.setFourUpTo(i, end, deposit);
    wear.setFourUpTo(i, end, positive(add(sub(ground.four(i), level), deposit)));
  }
}
