// The passes of solvers/streamPower/step.ts.
import { Floats, ReadonlyBytes, ReadonlyFloats, ReadonlyInts } from './simd/arrays';
import { add, div, max, min, mix, mul, only, scaled, splat, sub } from './simd/lanes';
import { exp2, log2 } from './simd/powers';
import { isOutlet, linkLength, samplesDrained } from './streamPower/directions';
import { power } from './streamPower/power';

const NEWTON_STEPS = 4;

/**
 * Raises all but the outlets. With F = k·A^m·Δt / L^n, `left` becomes 1 / (1 + F) if n is 1, and otherwise 1 / F.
 * Its bands are runs of four samples.
 */
export function lift(
  first: i32,
  last: i32,
  height: Floats,
  level: Floats,
  left: Floats,
  uplift: ReadonlyFloats,
  direction: ReadonlyBytes,
  tally: ReadonlyInts,
  rise: f32,
  pullOfOneCell: f32,
  m: f32,
  n: f32,
): void {
  for (let i = 4 * first; i < 4 * last; i += 4) {
    const lifted = add(height.four(i), only(v128.not(isOutlet(direction, i)), scaled(uplift.four(i), rise)));
    height.setFour(i, lifted);
    level.setFour(i, lifted);
    const flow = scaled(power(samplesDrained(tally, i), m), pullOfOneCell);
    const length = power(linkLength(direction, i, 1), n);
    left.setFour(i, div(length, n === 1 ? add(length, flow) : flow));
  }
}

/** Solves δ + F·δ = drop at each sample, from the outlets up. A sample under a lake takes the lake's level. */
export function inciseLinear(
  level: Floats,
  left: ReadonlyFloats,
  direction: ReadonlyBytes,
  offsets: ReadonlyInts,
  order: ReadonlyInts,
  from: i32,
  to: i32,
): void {
  for (let place = to - 1; place >= from; place--) {
    const i = order[place];
    const below = splat(level[i + offsets[direction[i]]]);
    level[i] = f32x4.extract_lane(max(below, mix(below, splat(level[i]), splat(left[i]))), 0);
  }
}

/** The root of x + G·x^n = 1. In logarithms the left side is convex and nearly straight, which suits Newton. */
function shareLeft(logG: v128, n: f32): v128 {
  let logX = min(splat(0), scaled(logG, -1 / n));
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const left = exp2(logX);
    const eroded = exp2(add(logG, scaled(logX, n)));
    const sum = add(left, eroded);
    logX = sub(logX, div(mul(log2(sum), sum), add(left, scaled(eroded, n))));
  }
  return exp2(logX);
}

/** The same for δ + F·δ^n = drop. */
export function inciseNonlinear(
  level: Floats,
  left: ReadonlyFloats,
  direction: ReadonlyBytes,
  offsets: ReadonlyInts,
  order: ReadonlyInts,
  from: i32,
  to: i32,
  n: f32,
): void {
  for (let place = to - 1; place >= from; place--) {
    const i = order[place];
    const below = level[i + offsets[direction[i]]];
    const drop = level[i] - below;
    if (drop > 0) {
      const logG = sub(scaled(log2(splat(drop)), n - 1), log2(splat(left[i])));
      level[i] = below + drop * f32x4.extract_lane(shareLeft(logG, n), 0);
    } else {
      level[i] = below;
    }
  }
}

/** Lake beds stay where they are, and the rest comes down to its level. Its bands are runs of four samples. */
export function lowerTo(first: i32, last: i32, height: Floats, level: ReadonlyFloats): void {
  for (let i = 4 * first; i < 4 * last; i += 4) height.setFour(i, min(height.four(i), level.four(i)));
}
