// The passes of solvers/streamPower/hillslopes.ts.
import { Floats, ReadonlyBytes, ReadonlyFloats, ReadonlyInts } from './simd/arrays';
import {
  abs,
  add,
  clamp,
  counting,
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
import { exp2, log2 } from './simd/powers';
import { valueNoise } from './simd/random';
import { areFourOutlets, isOutlet, linkLength, samplesDrained } from './streamPower/directions';

const TINY: f32 = 1e-12;

const LACUNARITY: f32 = 2.6;
const PERSISTENCE: f32 = 0.85;
const FINEST_CYCLES_PER_CELL: f32 = 0.3;
/** The weakest rock stands at this share of the strongest's slope. */
const WEAKEST: f32 = 0.5;

/** Where gullying is greatest, a hillside's slope falls with this power of the area that it drains. */
const EASING: f32 = 0.25;
/** The slope of a sample that drains only itself, over the limit. Slumping trims the excess, which sharpens ridges. */
const CREST_EXCESS: f32 = 1.4;

/** How far a sample moves to its neighbours' mean in a round. Hollows fill much faster than ridges wear. */
const RIDGE_CREEP: f32 = 0.05;
const HOLLOW_CREEP: f32 = 0.3;
/** The share of creep that full gullying prevents. */
const SCOURING: f32 = 0.8;

function noiseAt(column: i32, row: i32, cyclesPerCell: f32, key: i32): v128 {
  return valueNoise(scaled(counting(column), cyclesPerCell), splat(f32(row) * cyclesPerCell), key);
}

/** From 0 to 1: octaves of noise, down to the finest that the grid can show. */
function hardnessAt(column: i32, row: i32, cyclesPerCell: f32, key: i32): v128 {
  let sum = splat(0);
  let amplitude: f32 = 1;
  for (
    let cycles = cyclesPerCell, octave = 0;
    cycles < FINEST_CYCLES_PER_CELL;
    cycles *= LACUNARITY, octave++
  ) {
    sum = add(sum, scaled(noiseAt(column, row, cycles, key + octave), amplitude));
    amplitude *= PERSISTENCE;
  }
  return clamp(linear(0.5, 0.5, sum));
}

/**
 * `limit` is the greatest rise across a cell: `full` under full uplift, no more than `steepest`, and less in weak rock.
 * `gullying` is from 0 to 1, in patches that favour hard rock.
 */
export function describeRock(
  first: i32,
  last: i32,
  limit: Floats,
  gullying: Floats,
  uplift: ReadonlyFloats,
  direction: ReadonlyBytes,
  columns: i32,
  full: f32,
  steepest: f32,
  cyclesPerCell: f32,
  key: i32,
): void {
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    for (let column = 0, i = row * columns; i < end; column += 4, i += 4) {
      if (areFourOutlets(direction, i)) continue;
      const hardness = hardnessAt(column, row, cyclesPerCell, key);
      const held = min(splat(steepest), scaled(sqrt(positive(uplift.four(i))), full));
      limit.setFourUpTo(i, end, mul(held, linear(WEAKEST, 1 - WEAKEST, hardness)));
      const patch = linear(0.3, 0.3, noiseAt(column, row, cyclesPerCell, key - 1));
      gullying.setFourUpTo(i, end, clamp(add(patch, scaled(hardness, 0.5))));
    }
  }
}

/** Nearly the lesser of two positive values, rounded where they are close: 1 / √(1/a² + 1/b²). */
function softLeast(a: v128, b: v128): v128 {
  const least = min(a, b);
  return div(least, sqrt(add(splat(1), square(div(least, add(max(a, b), splat(TINY)))))));
}

/** Holds drops under a limit that eases as water gathers, so that hillsides are gullied. Its bands are runs of four. */
export function limitDrops(
  first: i32,
  last: i32,
  drop: Floats,
  limit: ReadonlyFloats,
  gullying: ReadonlyFloats,
  direction: ReadonlyBytes,
  tally: ReadonlyInts,
): void {
  for (let i = 4 * first; i < 4 * last; i += 4) {
    if (areFourOutlets(direction, i)) continue;
    const easing = exp2(mul(log2(samplesDrained(tally, i)), scaled(gullying.four(i), -EASING)));
    const greatest = mul(mul(limit.four(i), easing), linkLength(direction, i, CREST_EXCESS));
    drop.setFour(i, softLeast(drop.four(i), greatest));
  }
}

/** The height at which the slope down to the lower neighbours on two axes is `step` (Godunov's upwind scheme). */
function heightAbove(a: v128, b: v128, step: v128): v128 {
  const gap = min(abs(sub(a, b)), step);
  const spread = sqrt(positive(sub(scaled(square(step), 2), square(gap))));
  return add(min(a, b), scaled(add(gap, spread), 0.5));
}

function slumpedAt(rise: ReadonlyFloats, i: i32, columns: i32, limit: v128, gullying: v128): v128 {
  const here = rise.four(i);
  const west = rise.four(i - 1);
  const east = rise.four(i + 1);
  const north = rise.four(i - columns);
  const south = rise.four(i + columns);
  const mean = scaled(add(add(west, east), add(north, south)), 0.25);
  const creep = where(greater(mean, here), splat(HOLLOW_CREEP), splat(RIDGE_CREEP));
  const crept = mix(here, mean, mul(creep, linear(1, -SCOURING, gullying)));
  return min(crept, heightAbove(min(west, east), min(north, south), limit));
}

/** Lets the ground creep, and lowers what stands too steeply above its neighbours. Outlets come out at zero. */
export function slump(
  first: i32,
  last: i32,
  rise: ReadonlyFloats,
  slumped: Floats,
  limit: ReadonlyFloats,
  gullying: ReadonlyFloats,
  direction: ReadonlyBytes,
  columns: i32,
): void {
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    for (let i = row * columns; i < end; i += 4) {
      const lowered = areFourOutlets(direction, i)
        ? splat(0)
        : v128.andnot(slumpedAt(rise, i, columns, limit.four(i), gullying.four(i)), isOutlet(direction, i));
      slumped.setFourUpTo(i, end, lowered);
    }
  }
}
