// The searches of solvers/patterns/cellular.ts. Bands are groups of four places.
import { Floats, ReadonlyFloats } from './simd/arrays';
import { add, div, floor, linear, max, min, mul, positive, splat, sqrt, square, sub } from './simd/lanes';
import { signedRandom } from './simd/random';

/** Squares that are searched on each side of a place's own. */
const REACH: f32 = 2;
const FAR: f32 = 100;

/** The square of the distance to the point of the square that is `across` and `up` from a place's own. */
function squareDistance(u: v128, v: v128, across: f32, up: f32, jitter: f32, key: i32): v128 {
  const column = add(floor(u), splat(across));
  const row = add(floor(v), splat(up));
  const x = linear(across + 0.5, jitter / 2, signedRandom(column, row, key));
  const y = linear(up + 0.5, jitter / 2, signedRandom(column, row, key + 1));
  return add(square(sub(x, sub(u, floor(u)))), square(sub(y, sub(v, floor(v)))));
}

export function findNearest(
  first: i32,
  last: i32,
  us: ReadonlyFloats,
  vs: ReadonlyFloats,
  jitter: f32,
  key: i32,
  nearest: Floats,
  second: Floats,
): void {
  for (let i = 4 * first; i < 4 * last; i += 4) {
    let least = splat(FAR);
    let next = least;
    for (let up = -REACH; up <= REACH; up++) {
      for (let across = -REACH; across <= REACH; across++) {
        const distance = squareDistance(us.four(i), vs.four(i), across, up, jitter, key);
        next = min(next, max(least, distance));
        least = min(least, distance);
      }
    }
    nearest.setFour(i, sqrt(least));
    second.setFour(i, sqrt(next));
  }
}

/** The mean of the points' levels, each counting less the farther it is beyond the nearest, up to `edgeWidth`. */
export function blendLevels(
  first: i32,
  last: i32,
  us: ReadonlyFloats,
  vs: ReadonlyFloats,
  jitter: f32,
  key: i32,
  nearest: ReadonlyFloats,
  edgeWidth: f32,
  levels: Floats,
): void {
  for (let i = 4 * first; i < 4 * last; i += 4) {
    const u = us.four(i);
    const v = vs.four(i);
    let sum = splat(0);
    let weights = sum;
    for (let up = -REACH; up <= REACH; up++) {
      for (let across = -REACH; across <= REACH; across++) {
        const beyond = sub(sqrt(squareDistance(u, v, across, up, jitter, key)), nearest.four(i));
        const weight = square(positive(linear(1, -1 / edgeWidth, beyond)));
        const level = signedRandom(add(floor(u), splat(across)), add(floor(v), splat(up)), key + 2);
        sum = add(sum, mul(weight, level));
        weights = add(weights, weight);
      }
    }
    levels.setFour(i, linear(0.5, 0.5, div(sum, weights)));
  }
}
