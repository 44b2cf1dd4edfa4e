// The unevenness that steers water in solvers/debris/rain.ts.
import { Floats, ReadonlyFloats } from './simd/arrays';
import { add, counting, min, mul, scaled, splat } from './simd/lanes';
import { valueNoise } from './simd/random';

/** Adds hummocks `width` cells across, whose height is `factor` times the slope. */
export function addHummocks(
  first: i32,
  last: i32,
  height: Floats,
  slope: ReadonlyFloats,
  columns: i32,
  width: f32,
  factor: f32,
  key: i32,
): void {
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    for (let column = 0, i = row * columns; i < end; column += 4, i += 4) {
      const noise = valueNoise(scaled(counting(column), 1 / width), splat(f32(row) / width), key);
      height.setFourUpTo(
        i,
        end,
        add(height.four(i), mul(scaled(noise, factor), min(slope.four(i), splat(1)))),
      );
    }
  }
}
