// One step of solvers/swarm/particlePool.ts, for bands of groups of four particles.
import { Floats, ReadonlyFloats } from './simd/arrays';
import {
  abs,
  add,
  clamp,
  div,
  floor,
  linear,
  max,
  mix,
  mul,
  positive,
  scaled,
  splat,
  sqrt,
  square,
  sub,
  toIntegers,
} from './simd/lanes';

/** Of an angle in turns, to about one part in a thousand. */
function sine(turns: v128): v128 {
  const within = sub(turns, f32x4.nearest(turns));
  const parabola = mul(within, linear(8, -16, abs(within)));
  return mul(parabola, linear(0.775, 0.225, abs(parabola)));
}

function bilinear(table: ReadonlyFloats, corner: v128, side: i32, across: v128, up: v128): v128 {
  const one = i32x4.splat(1);
  const above = i32x4.add(corner, i32x4.splat(side));
  return mix(
    mix(table.gather(corner), table.gather(i32x4.add(corner, one)), across),
    mix(table.gather(above), table.gather(i32x4.add(above, one)), across),
    up,
  );
}

function lengthOf(x: v128, y: v128, z: v128): v128 {
  return max(sqrt(add(add(square(x), square(y)), square(z))), splat(1e-6));
}

/**
 * Forces are found half a step ahead, and drag is integrated exactly: v ← decay·v + first·a, and x ← x + first·v +
 * second·a. Each eddy is seven numbers: a wave vector, a phase and a velocity. Each magnet is five: a place, a reach
 * and a pull. `free` is 0 for a particle that has stuck.
 */
export function driftParticles(
  first: i32,
  last: i32,
  x: Floats,
  y: Floats,
  z: Floats,
  east: Floats,
  north: Floats,
  up: Floats,
  free: ReadonlyFloats,
  homeX: ReadonlyFloats,
  homeY: ReadonlyFloats,
  homeZ: ReadonlyFloats,
  windEast: ReadonlyFloats,
  windNorth: ReadonlyFloats,
  windSide: i32,
  windWest: f32,
  windSouth: f32,
  windCellX: f32,
  windCellY: f32,
  eddies: ReadonlyFloats,
  eddyCount: i32,
  magnets: ReadonlyFloats,
  magnetCount: i32,
  gravity: f32,
  drag: f32,
  stiffness: f32,
  slack: f32,
  halfStep: f32,
  decay: f32,
  firstIntegral: f32,
  secondIntegral: f32,
): void {
  const lastCell = <f32>windSide - 1.001;
  for (let i = 4 * first; i < 4 * last; i += 4) {
    const atX = add(x.four(i), scaled(east.four(i), halfStep));
    const atY = add(y.four(i), scaled(north.four(i), halfStep));
    const atZ = add(z.four(i), scaled(up.four(i), halfStep));
    const column = clamp(scaled(sub(atX, splat(windWest)), 1 / windCellX), 0, lastCell);
    const row = clamp(scaled(sub(atY, splat(windSouth)), 1 / windCellY), 0, lastCell);
    const corner = toIntegers(add(floor(column), scaled(floor(row), <f32>windSide)));
    let airEast = bilinear(windEast, corner, windSide, sub(column, floor(column)), sub(row, floor(row)));
    let airNorth = bilinear(windNorth, corner, windSide, sub(column, floor(column)), sub(row, floor(row)));
    let airUp = splat(0);
    for (let e = 0; e < 7 * eddyCount; e += 7) {
      const swing = sine(
        add(
          linear(eddies[e + 3], eddies[e], atX),
          add(scaled(atY, eddies[e + 1]), scaled(atZ, eddies[e + 2])),
        ),
      );
      airEast = add(airEast, scaled(swing, eddies[e + 4]));
      airNorth = add(airNorth, scaled(swing, eddies[e + 5]));
      airUp = add(airUp, scaled(swing, eddies[e + 6]));
    }
    let pushEast = scaled(airEast, drag);
    let pushNorth = scaled(airNorth, drag);
    let pushUp = linear(-gravity, drag, airUp);
    for (let m = 0; m < 5 * magnetCount; m += 5) {
      const dx = sub(splat(magnets[m]), atX);
      const dy = sub(splat(magnets[m + 1]), atY);
      const dz = sub(splat(magnets[m + 2]), atZ);
      const distance = lengthOf(dx, dy, dz);
      const pull = div(scaled(positive(linear(1, -1 / magnets[m + 3], distance)), magnets[m + 4]), distance);
      pushEast = add(pushEast, mul(pull, dx));
      pushNorth = add(pushNorth, mul(pull, dy));
      pushUp = add(pushUp, mul(pull, dz));
    }
    if (stiffness > 0) {
      const dx = sub(homeX.four(i), atX);
      const dy = sub(homeY.four(i), atY);
      const dz = sub(homeZ.four(i), atZ);
      const distance = lengthOf(dx, dy, dz);
      const pull = div(scaled(positive(sub(distance, splat(slack))), stiffness), distance);
      pushEast = add(pushEast, mul(pull, dx));
      pushNorth = add(pushNorth, mul(pull, dy));
      pushUp = add(pushUp, mul(pull, dz));
    }
    advance(x, east, i, mul(pushEast, free.four(i)), decay, firstIntegral, secondIntegral);
    advance(y, north, i, mul(pushNorth, free.four(i)), decay, firstIntegral, secondIntegral);
    advance(z, up, i, mul(pushUp, free.four(i)), decay, firstIntegral, secondIntegral);
  }
}

function advance(
  place: Floats,
  velocity: Floats,
  i: i32,
  push: v128,
  decay: f32,
  once: f32,
  twice: f32,
): void {
  place.setFour(i, add(place.four(i), add(scaled(velocity.four(i), once), scaled(push, twice))));
  velocity.setFour(i, add(scaled(velocity.four(i), decay), scaled(push, once)));
}
