// The octave sums of solvers/patterns/perlin.ts. Bands are runs of places, each with its own scratch.
import { CONSTANT_FLOATS, constantsIn, locate, noiseAt, Places, UNIT } from './noise/lattice';
import { from, octaveOf, ridgeOf } from './noise/octave';
import { Floats, ReadonlyFloats, ReadonlyInts } from './simd/arrays';
import { abs, add, linear, scaled, splat, square, sub } from './simd/lanes';

const RUN = 256;
const SCRATCH_PER_RUN = 64;

const TURBULENCE = 1;
const RIDGED = 2;
const BILLOW = 3;

/** `before` is what the octave before gave, or 1 for the first. */
function folded(noise: v128, before: v128, fold: i32): v128 {
  if (fold === TURBULENCE) return abs(noise);
  if (fold === RIDGED) return ridgeOf(noise, before);
  return fold === BILLOW ? sub(splat(1), square(sub(splat(1), abs(noise)))) : noise;
}

export function sumOctaves(
  first: i32,
  last: i32,
  us: ReadonlyFloats,
  vs: ReadonlyFloats,
  pushesU: ReadonlyFloats,
  pushesV: ReadonlyFloats,
  count: i32,
  octaves: ReadonlyFloats,
  keys: ReadonlyInts,
  octaveCount: i32,
  fold: i32,
  scratch: Floats,
  sums: Floats,
): void {
  const constants = constantsIn(from(scratch, first * SCRATCH_PER_RUN));
  const places = changetype<Places>(from(scratch, first * SCRATCH_PER_RUN + CONSTANT_FLOATS));
  const end = min(last * RUN, count);
  for (let i = first * RUN; i < end; i += 4) {
    let sum = splat(0);
    let signal = splat(1);
    for (let index = 0; index < octaveCount; index++) {
      const octave = octaveOf(octaves, index);
      const u = linear(
        octave.shiftU,
        octave.frequency,
        add(us.four(i), scaled(pushesU.four(i), octave.warpShare)),
      );
      const v = linear(
        octave.shiftV,
        octave.frequency,
        add(vs.four(i), scaled(pushesV.four(i), octave.warpShare)),
      );
      locate(places, u, v, keys[index], constants);
      signal = folded(scaled(noiseAt(places, constants), UNIT), signal, fold);
      sum = add(sum, scaled(signal, octave.amplitude));
    }
    sums.setFourUpTo(i, end, sum);
  }
}
