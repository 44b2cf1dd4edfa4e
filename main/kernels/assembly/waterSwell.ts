// The pass over samples of solvers/water/swell.ts.
import { Floats, ReadonlyFloats } from './simd/arrays';
import { abs, add, counting, floor, mix, scaled, splat, sqrt, square, sub, toIntegers } from './simd/lanes';
import { valueNoise } from './simd/random';

const SWELLS_ACROSS: f32 = 3.5;
/** In cells. Shorter swells would only add pits. */
const SHORTEST_SWELL: f32 = 7;
const OCTAVE: f32 = 2.3;
/** The steepness of the creases in which streams gather. */
const CREASE_SLOPE: f32 = 0.8;
/** The swell falls towards the world's edge, so that it holds few closed basins. A steeper one drains in combs. */
const DOME_SLOPE: f32 = 0.7;

function equalsAny(height: ReadonlyFloats, i: i32, step: i32): v128 {
  return v128.or(
    f32x4.eq(height.four(i), height.four(i - step)),
    f32x4.eq(height.four(i), height.four(i + step)),
  );
}

function isAnyLevel(height: ReadonlyFloats, i: i32, columns: i32): bool {
  const beside = v128.or(equalsAny(height, i, 1), equalsAny(height, i, columns));
  const across = v128.or(equalsAny(height, i, columns - 1), equalsAny(height, i, columns + 1));
  return v128.any_true(v128.or(beside, across));
}

function creasesAt(x: v128, y: v128, longest: f32, key: i32): v128 {
  let sum = splat(0);
  for (let length = longest, octave = 0; length > SHORTEST_SWELL; length /= OCTAVE, octave++) {
    const noise = valueNoise(scaled(x, 1 / length), scaled(y, 1 / length), key + octave);
    sum = add(sum, scaled(abs(noise), CREASE_SLOPE * length));
  }
  return sum;
}

function apronAt(apron: ReadonlyFloats, side: i32, u: v128, v: v128): v128 {
  const corner = toIntegers(add(scaled(floor(v), f32(side)), floor(u)));
  const below = i32x4.add(corner, i32x4.splat(side));
  const east = sub(u, floor(u));
  return mix(
    mix(apron.gather(corner), apron.gather(i32x4.add(corner, i32x4.splat(1))), east),
    mix(apron.gather(below), apron.gather(i32x4.add(below, i32x4.splat(1))), east),
    sub(v, floor(v)),
  );
}

/** Writes the swell, in cells, wherever a sample is as high as a neighbour. */
export function imagineSwell(
  first: i32,
  last: i32,
  height: ReadonlyFloats,
  apron: ReadonlyFloats,
  swell: Floats,
  columns: i32,
  rows: i32,
  apronSide: i32,
  key: i32,
): void {
  const across = f32(max(columns, rows) - 1);
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    const y = splat(f32(row));
    const v = scaled(y, f32(apronSide - 1) / f32(rows));
    for (let column = 0, i = row * columns; i < end; column += 4, i += 4) {
      if (row > 0 && row < rows - 1 && !isAnyLevel(height, i, columns)) continue;
      const x = counting(column);
      const u = scaled(x, f32(apronSide - 1) / f32(columns + 3));
      const fromCentre = sqrt(
        add(square(sub(x, splat(f32(columns) / 2))), square(sub(y, splat(f32(rows) / 2)))),
      );
      const tilt = sub(scaled(apronAt(apron, apronSide, u, v), across), scaled(fromCentre, DOME_SLOPE));
      swell.setFourUpTo(i, end, add(tilt, creasesAt(x, y, across / SWELLS_ACROSS, key)));
    }
  }
}
