// Double density relaxation (Clavet, Beaudoin and Poulin 2005), for particles sorted as neighbourGrid.ts has them.
// Lengths are in the kernel's radius, and time is in steps. Each particle gathers its own share of every pair's
// push, so the order does not matter, and momentum is kept.
import { Floats, ReadonlyFloats, ReadonlyInts } from './simd/arrays';
import {
  add,
  counting,
  div,
  greater,
  less,
  linear,
  max,
  min,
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

/** 1 − r, or zero for the particle itself, for one beyond the radius, and past the end of a run. */
function nearness(distance: v128, j: i32, end: i32): v128 {
  return only(
    v128.and(less(counting(j), splat(<f32>end)), greater(distance, splat(0))),
    positive(sub(splat(1), distance)),
  );
}

/** Of the grid's nine runs, it searches every `runStep`th from `firstRun`, so that a flat slice needs only three. */
export function findPressures(
  first: i32,
  last: i32,
  x: ReadonlyFloats,
  y: ReadonlyFloats,
  z: ReadonlyFloats,
  rows: ReadonlyInts,
  columns: ReadonlyInts,
  starts: ReadonlyInts,
  rowSteps: ReadonlyInts,
  rowMask: i32,
  firstRun: i32,
  runStep: i32,
  pressure: Floats,
  nearPressure: Floats,
  restDensity: f32,
  stiffness: f32,
  nearStiffness: f32,
  tension: f32,
): void {
  for (let i = first; i < last; i++) {
    let density = splat(0);
    let nearDensity = density;
    for (let run = firstRun; run < 9; run += runStep) {
      const cell = ((rows[i] + rowSteps[run]) & rowMask) + columns[i];
      const end = starts[cell + 2];
      for (let j = starts[cell - 1]; j < end; j += 4) {
        const level = add(square(sub(x.four(j), splat(x[i]))), square(sub(y.four(j), splat(y[i]))));
        const weight = nearness(sqrt(add(level, square(sub(z.four(j), splat(z[i]))))), j, end);
        density = add(density, square(weight));
        nearDensity = add(nearDensity, mul(square(weight), weight));
      }
    }
    pressure[i] = stiffness * Mathf.max(-tension, Mathf.min(total(density) - restDensity, restDensity));
    nearPressure[i] = nearStiffness * Mathf.min(total(nearDensity), 2 * restDensity);
  }
}

/** Viscosity acts along the line between two particles, on the speed u at which they close: σ·u, and β·u² if u > 0. */
export function relax(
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
  firstRun: i32,
  runStep: i32,
  pressure: ReadonlyFloats,
  nearPressure: ReadonlyFloats,
  moves: Floats,
  sigma: f32,
  beta: f32,
): void {
  for (let i = first; i < last; i++) {
    let moveX = splat(0);
    let moveY = moveX;
    let moveZ = moveX;
    for (let run = firstRun; run < 9; run += runStep) {
      const cell = ((rows[i] + rowSteps[run]) & rowMask) + columns[i];
      const end = starts[cell + 2];
      for (let j = starts[cell - 1]; j < end; j += 4) {
        const dx = sub(x.four(j), splat(x[i]));
        const dy = sub(y.four(j), splat(y[i]));
        const dz = sub(z.four(j), splat(z[i]));
        const distance = sqrt(add(add(square(dx), square(dy)), square(dz)));
        const weight = nearness(distance, j, end);
        const inverse = div(splat(1), max(distance, splat(1e-4)));
        const level = add(
          mul(sub(splat(east[i]), east.four(j)), dx),
          mul(sub(splat(north[i]), north.four(j)), dy),
        );
        const closing = mul(add(level, mul(sub(splat(up[i]), up.four(j)), dz)), inverse);
        const drag = mul(closing, min(splat(0.6), linear(sigma, beta, positive(closing))));
        const pushed = add(
          add(pressure.four(j), splat(pressure[i])),
          mul(weight, add(nearPressure.four(j), splat(nearPressure[i]))),
        );
        const push = mul(scaled(mul(add(pushed, drag), weight), 0.5), inverse);
        moveX = sub(moveX, mul(push, dx));
        moveY = sub(moveY, mul(push, dy));
        moveZ = sub(moveZ, mul(push, dz));
      }
    }
    moves[3 * i] = total(moveX);
    moves[3 * i + 1] = total(moveY);
    moves[3 * i + 2] = total(moveZ);
  }
}
