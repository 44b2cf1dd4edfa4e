// The passes of solvers/snow/slide.ts. The bands of a step count the rows inside the edge.
import { Floats, ReadonlyFloats } from './simd/arrays';
import {
  add,
  clamp,
  div,
  linear,
  max,
  min,
  mul,
  positive,
  scaled,
  splat,
  sqrt,
  square,
  sub,
} from './simd/lanes';
import { exp2 } from './simd/powers';

/** Halvings of the depth held for each further sliding slope, and doublings in a full gully. */
const SLOPE_HALVINGS: f32 = 3;
const GULLY_DOUBLINGS: f32 = 2;
const FULL_GULLY: f32 = 0.2;
/** No ground holds more than this many full falls, unless it is a pit. */
const MOST_HELD: f32 = 3.5;
/** The share of its drop that a sample may shed in a step. With more, the surface would oscillate. */
const STABLE_SHARE: f32 = 0.15;
/** The share of the moving snow that goes on in each step. The rest is left along its track. */
const RUNNING_SHARE: f32 = 0.6;
const LEAST_PULL: f32 = 1e-12;

export function measureHold(
  first: i32,
  last: i32,
  slope: ReadonlyFloats,
  hollowness: ReadonlyFloats,
  hold: Floats,
  columns: i32,
  fullFall: f32,
  slideSlope: f32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) {
    const gully = clamp(scaled(hollowness.four(i), 1 / FULL_GULLY), -1, 1);
    const gentleness = linear(SLOPE_HALVINGS, -SLOPE_HALVINGS / slideSlope, slope.four(i));
    const falls = min(splat(MOST_HELD), exp2(add(gentleness, scaled(gully, GULLY_DOUBLINGS))));
    hold.setFourUpTo(i, end, scaled(falls, fullFall));
  }
}

function pull(from: v128, to: v128): v128 {
  return square(positive(sub(from, to)));
}

function pullOfPair(surface: ReadonlyFloats, here: v128, i: i32, offset: i32): v128 {
  return add(pull(here, surface.four(i - offset)), pull(here, surface.four(i + offset)));
}

/** Takes from `depth` what cannot stay, and notes in `shed` how much that is for each unit of pull. */
export function releaseSnow(
  first: i32,
  last: i32,
  surface: ReadonlyFloats,
  hold: ReadonlyFloats,
  depth: Floats,
  shed: Floats,
  columns: i32,
): void {
  for (let row = first + 1; row <= last; row++) {
    const end = (row + 1) * columns - 1;
    for (let i = row * columns + 1; i < end; i += 4) {
      const excess = positive(sub(depth.four(i), hold.four(i)));
      if (!v128.any_true(excess)) {
        shed.setFourUpTo(i, end, excess);
        continue;
      }
      const here = surface.four(i);
      const straight = add(pullOfPair(surface, here, i, 1), pullOfPair(surface, here, i, columns));
      const diagonal = add(
        pullOfPair(surface, here, i, columns - 1),
        pullOfPair(surface, here, i, columns + 1),
      );
      const total = add(straight, scaled(diagonal, 0.5));
      const released = min(scaled(excess, RUNNING_SHARE), scaled(sqrt(total), STABLE_SHARE));
      shed.setFourUpTo(i, end, div(released, max(total, splat(LEAST_PULL))));
      depth.setFourUpTo(i, end, sub(depth.four(i), released));
    }
  }
}

function shedByPair(surface: ReadonlyFloats, shed: ReadonlyFloats, here: v128, i: i32, offset: i32): v128 {
  return add(
    mul(shed.four(i - offset), pull(surface.four(i - offset), here)),
    mul(shed.four(i + offset), pull(surface.four(i + offset), here)),
  );
}

function shedBeside(shed: ReadonlyFloats, i: i32): v128 {
  return v128.or(shed.four(i - 1), shed.four(i + 1));
}

/** Adds to `depth` what its neighbours shed towards it. */
export function catchSnow(
  first: i32,
  last: i32,
  height: ReadonlyFloats,
  surface: ReadonlyFloats,
  shed: ReadonlyFloats,
  depth: Floats,
  nextSurface: Floats,
  columns: i32,
): void {
  for (let row = first + 1; row <= last; row++) {
    const end = (row + 1) * columns - 1;
    for (let i = row * columns + 1; i < end; i += 4) {
      const nearby = v128.or(
        shedBeside(shed, i),
        v128.or(shedBeside(shed, i - columns), shedBeside(shed, i + columns)),
      );
      if (!v128.any_true(nearby)) {
        nextSurface.setFourUpTo(i, end, add(height.four(i), depth.four(i)));
        continue;
      }
      const here = surface.four(i);
      const straight = add(
        shedByPair(surface, shed, here, i, 1),
        shedByPair(surface, shed, here, i, columns),
      );
      const diagonal = add(
        shedByPair(surface, shed, here, i, columns - 1),
        shedByPair(surface, shed, here, i, columns + 1),
      );
      const lying = add(depth.four(i), add(straight, scaled(diagonal, 0.5)));
      depth.setFourUpTo(i, end, lying);
      nextSurface.setFourUpTo(i, end, add(height.four(i), lying));
    }
  }
}
