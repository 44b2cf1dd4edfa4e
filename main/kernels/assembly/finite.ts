import { ReadonlyFloats } from './simd/arrays';
import { sub } from './simd/lanes';

/** Every finite value less itself is zero, while an infinity or a NaN gives a NaN. */
export function isAllFinite(field: ReadonlyFloats, count: i32): bool {
  let faults = i32x4.splat(0);
  let i = 0;
  for (; i + 4 <= count; i += 4) faults = v128.or(faults, sub(field.four(i), field.four(i)));
  for (; i < count; i++) faults = v128.or(faults, f32x4.splat(field[i] - field[i]));
  return !v128.any_true(faults);
}
