// The per-sample work of solvers/climate.
import { Floats, ReadonlyFloats } from './simd/arrays';
import { riseEast, riseSouth } from './simd/gradient';
import { abs, add, div, linear, mul, positive, scaled, splat, sqrt, square, sub } from './simd/lanes';
import { exp2 } from './simd/powers';

/** A shadow is full once it stands this share of a cell above the ground. */
const PENUMBRA: f32 = 0.15;

/** A beam's light on sloping ground, for each unit of the map's area. */
function lightOn(east: v128, south: v128, beamEast: f32, beamNorth: f32, beamUp: f32): v128 {
  return positive(sub(linear(beamUp, beamNorth, south), scaled(east, beamEast)));
}

export function measureRises(
  first: i32,
  last: i32,
  height: ReadonlyFloats,
  east: Floats,
  south: Floats,
  columns: i32,
  rows: i32,
  cell: f32,
): void {
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    for (let column = 0, i = row * columns; i < end; column += 4, i += 4) {
      east.setFourUpTo(i, end, riseEast(height, i, column, columns, cell));
      south.setFourUpTo(i, end, riseSouth(height, i, row, columns, rows, cell));
    }
  }
}

/** Adds one beam's light to `possible`, and as much as is not in shadow to `received`. */
export function addBeam(
  first: i32,
  last: i32,
  height: ReadonlyFloats,
  east: ReadonlyFloats,
  south: ReadonlyFloats,
  shadowTop: ReadonlyFloats,
  possible: Floats,
  received: Floats,
  columns: i32,
  cell: f32,
  beamEast: f32,
  beamNorth: f32,
  beamUp: f32,
): void {
  const end = last * columns;
  const fading: f32 = -1 / (PENUMBRA * cell);
  for (let i = first * columns; i < end; i += 4) {
    const light = lightOn(east.four(i), south.four(i), beamEast, beamNorth, beamUp);
    const lit = positive(linear(1, fading, sub(shadowTop.four(i), height.four(i))));
    possible.setFourUpTo(i, end, add(possible.four(i), light));
    received.setFourUpTo(i, end, add(received.four(i), mul(light, lit)));
  }
}

/** Turns the light received into its share of the light possible. */
export function shareLight(
  first: i32,
  last: i32,
  possible: ReadonlyFloats,
  received: Floats,
  columns: i32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) {
    received.setFourUpTo(i, end, div(received.four(i), possible.four(i)));
  }
}

/** `beams` holds east, north and up for each. `skyShare` of the light on level ground comes from the whole sky. */
export function gatherSunshine(
  first: i32,
  last: i32,
  height: ReadonlyFloats,
  unshadowed: ReadonlyFloats,
  beams: ReadonlyFloats,
  sun: Floats,
  beamCount: i32,
  skyShare: f32,
  columns: i32,
  rows: i32,
  cell: f32,
): void {
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    for (let column = 0, i = row * columns; i < end; column += 4, i += 4) {
      const east = riseEast(height, i, column, columns, cell);
      const south = riseSouth(height, i, row, columns, rows, cell);
      let light = splat(0);
      for (let at = 0; at < 3 * beamCount; at += 3) {
        light = add(light, lightOn(east, south, beams[at], beams[at + 1], beams[at + 2]));
      }
      const upright = div(splat(1), sqrt(add(splat(1), add(square(east), square(south)))));
      const direct = mul(mul(light, upright), positive(unshadowed.four(i)));
      sun.setFourUpTo(i, end, add(scaled(direct, 1 - skyShare), linear(skyShare / 2, skyShare / 2, upright)));
    }
  }
}

export function measureWarmth(
  first: i32,
  last: i32,
  height: ReadonlyFloats,
  sun: ReadonlyFloats,
  warmth: Floats,
  columns: i32,
  freezingLevel: f32,
  risePerDegree: f32,
  sunWarming: f32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) {
    const ofAir = scaled(sub(splat(freezingLevel), height.four(i)), 1 / risePerDegree);
    warmth.setFourUpTo(i, end, add(ofAir, linear(-sunWarming, sunWarming, sun.four(i))));
  }
}

/** The gains are doublings for each metre above the ground upwind, and halvings for each below its crests. */
export function wringAir(
  first: i32,
  last: i32,
  height: ReadonlyFloats,
  upwindMean: ReadonlyFloats,
  barrier: ReadonlyFloats,
  rainfall: Floats,
  columns: i32,
  lowlandRainfall: f32,
  liftGain: f32,
  barrierGain: f32,
  mostDoublings: f32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) {
    const lift = sub(height.four(i), upwindMean.four(i));
    const shelter = sub(barrier.four(i), height.four(i));
    const doublings = sub(scaled(lift, liftGain), scaled(shelter, barrierGain));
    const bounded = div(doublings, linear(1, 1 / mostDoublings, abs(doublings)));
    rainfall.setFourUpTo(i, end, scaled(exp2(bounded), lowlandRainfall));
  }
}
