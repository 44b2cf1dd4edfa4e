// The sums over neighbours of solvers/swarm/boids.ts, for animals sorted as solvers/neighbourGrid.ts has them.
import { Floats, ReadonlyFloats, ReadonlyInts } from './simd/arrays';
import {
  add,
  counting,
  div,
  greater,
  less,
  max,
  mul,
  only,
  positive,
  scaled,
  splat,
  sqrt,
  square,
  sub,
  total,
} from './simd/lanes';

/**
 * Gives each animal ten sums over those that it sees: their count, their offsets, their velocities, and for those
 * nearer than `spacing`, (spacing / distance − 1) along the line away from each. It sees those within `sight` whose
 * direction has a cosine above `blind` with its own velocity, and feels the nearest even behind it.
 */
export function sumFlockmates(
  first: i32,
  last: i32,
  x: ReadonlyFloats,
  y: ReadonlyFloats,
  z: ReadonlyFloats,
  east: ReadonlyFloats,
  north: ReadonlyFloats,
  up: ReadonlyFloats,
  rows: ReadonlyInts,
  columns: ReadonlyInts,
  starts: ReadonlyInts,
  rowSteps: ReadonlyInts,
  rowMask: i32,
  sums: Floats,
  sight: f32,
  spacing: f32,
  blind: f32,
): void {
  for (let i = first; i < last; i++) {
    const behind = blind * Mathf.sqrt(east[i] * east[i] + north[i] * north[i] + up[i] * up[i]) - 1e-6;
    let count = splat(0);
    let offsetX = count;
    let offsetY = count;
    let offsetZ = count;
    let sumEast = count;
    let sumNorth = count;
    let sumUp = count;
    let awayX = count;
    let awayY = count;
    let awayZ = count;
    for (let run = 0; run < 9; run++) {
      const cell = ((rows[i] + rowSteps[run]) & rowMask) + columns[i];
      const end = starts[cell + 2];
      for (let j = starts[cell - 1]; j < end; j += 4) {
        const dx = sub(x.four(j), splat(x[i]));
        const dy = sub(y.four(j), splat(y[i]));
        const dz = sub(z.four(j), splat(z[i]));
        const distance = sqrt(add(add(square(dx), square(dy)), square(dz)));
        const isOther = v128.and(less(counting(j), splat(<f32>end)), greater(distance, splat(0)));
        const ahead = add(add(scaled(dx, east[i]), scaled(dy, north[i])), scaled(dz, up[i]));
        const isSeen = v128.and(
          isOther,
          v128.and(less(distance, splat(sight)), greater(ahead, scaled(distance, behind))),
        );
        const apart = max(distance, splat(0.05 * spacing));
        const push = only(
          isOther,
          div(positive(sub(splat(spacing), apart)), mul(apart, max(distance, splat(1e-6)))),
        );
        count = add(count, only(isSeen, splat(1)));
        offsetX = add(offsetX, only(isSeen, dx));
        offsetY = add(offsetY, only(isSeen, dy));
        offsetZ = add(offsetZ, only(isSeen, dz));
        sumEast = add(sumEast, only(isSeen, east.four(j)));
        sumNorth = add(sumNorth, only(isSeen, north.four(j)));
        sumUp = add(sumUp, only(isSeen, up.four(j)));
        awayX = sub(awayX, mul(push, dx));
        awayY = sub(awayY, mul(push, dy));
        awayZ = sub(awayZ, mul(push, dz));
      }
    }
    sums[10 * i] = total(count);
    sums[10 * i + 1] = total(offsetX);
    sums[10 * i + 2] = total(offsetY);
    sums[10 * i + 3] = total(offsetZ);
    sums[10 * i + 4] = total(sumEast);
    sums[10 * i + 5] = total(sumNorth);
    sums[10 * i + 6] = total(sumUp);
    sums[10 * i + 7] = total(awayX);
    sums[10 * i + 8] = total(awayY);
    sums[10 * i + 9] = total(awayZ);
  }
}
