// The passes of solvers/streamPower/step.ts. A sample's `level` holds a coefficient until the sample is solved, and
// from then on the height that its donors cut down to: its own, or that of the lake above it.
import { Floats, ReadonlyBytes, ReadonlyFloats, ReadonlyInts } from './simd/arrays';
import { add, div, max, min, mix, mul, scaled, splat, sub, where } from './simd/lanes';
import { exp2, log2 } from './simd/powers';
import { isOutlet, linkLength, samplesDrained } from './streamPower/directions';
import { power } from './streamPower/power';

const NEWTON_STEPS = 4;

/**
 * Raises all but the outlets. With F = k·A^m·Δt / L^n, the coefficient is 1 / (1 + F) if n is 1, and otherwise 1 / F.
 * Its bands are runs of four samples.
 */
export function lift(
  first: i32,
  last: i32,
  height: Floats,
  level: Floats,
  uplift: ReadonlyFloats,
  direction: ReadonlyBytes,
  tally: ReadonlyInts,
  rise: f32,
  pullOfOneCell: f32,
  m: f32,
  n: f32,
): void {
  for (let i = 4 * first; i < 4 * last; i += 4) {
    const isFixed = isOutlet(direction, i);
    const here = height.four(i);
    const pull = scaled(power(samplesDrained(tally, i), m), pullOfOneCell);
    const length = power(linkLength(direction, i, 1), n);
    height.setFour(i, add(here, v128.andnot(scaled(uplift.four(i), rise), isFixed)));
    level.setFour(i, where(isFixed, here, div(length, n === 1 ? add(length, pull) : pull)));
  }
}

/** Solves δ + F·δ = drop at each sample, from the outlets up. Lanes are used for their fast minimum and maximum. */
export function inciseLinear(
  height: Floats,
  level: Floats,
  direction: ReadonlyBytes,
  offsets: ReadonlyInts,
  order: ReadonlyInts,
  from: i32,
  to: i32,
): void {
  for (let place = to - 1; place >= from; place--) {
    const i = order[place];
    const below = splat(level[i + offsets[direction[i]]]);
    const here = splat(height[i]);
    const cut = mix(below, here, splat(level[i]));
    level[i] = f32x4.extract_lane(max(below, cut), 0);
    height[i] = f32x4.extract_lane(min(here, cut), 0);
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
  height: Floats,
  level: Floats,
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
    const drop = height[i] - below;
    if (drop > 0) {
      const logG = sub(scaled(log2(splat(drop)), n - 1), log2(splat(level[i])));
      height[i] = below + drop * f32x4.extract_lane(shareLeft(logG, n), 0);
    }
    level[i] = drop > 0 ? height[i] : below;
  }
}
