// Painted weights, and blending by them. See solvers/fields/paint.ts.
import { Floats, ReadonlyFloats } from './simd/arrays';
import { add, counting, mix, scaled, smoothstep, splat, sqrt, square, sub } from './simd/lanes';

/** Each dab is its column, row and radius in cells, its weight, and the value that it paints towards. */
const DAB_STRIDE = 5;

function touchRow(field: Floats, row: i32, columns: i32, dabs: ReadonlyFloats, at: i32, core: f32): void {
  const centre = dabs[at];
  const radius = dabs[at + 2];
  const south = f32(row) - dabs[at + 1];
  if (f32.abs(south) >= radius) return;
  const halfChord = f32.sqrt(radius * radius - south * south);
  const left = i32(f32.min(f32(columns), f32.max(0, centre - halfChord)));
  const right = i32(f32.max(0, f32.min(f32(columns), centre + halfChord + 1)));
  const weight = dabs[at + 3];
  const target = splat(dabs[at + 4]);
  const end = row * columns + right;
  for (let column = left, i = row * columns + left; i < end; column += 4, i += 4) {
    const distance = sqrt(add(square(sub(counting(column), splat(centre))), splat(south * south)));
    field.setFourUpTo(
      i,
      end,
      mix(field.four(i), target, scaled(smoothstep(radius, core * radius, distance), weight)),
    );
  }
}

export function paintDabs(
  first: i32,
  last: i32,
  field: Floats,
  columns: i32,
  base: f32,
  dabs: ReadonlyFloats,
  count: i32,
  core: f32,
  strength: f32,
): void {
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    for (let i = row * columns; i < end; i += 4) field.setFourUpTo(i, end, splat(base));
    for (let dab = 0; dab < count; dab++) touchRow(field, row, columns, dabs, DAB_STRIDE * dab, core);
    for (let i = row * columns; i < end; i += 4) field.setFourUpTo(i, end, scaled(field.four(i), strength));
  }
}

/** Moves `below` towards `own`. Its bands are groups of four samples. */
export function blendFields(
  first: i32,
  last: i32,
  below: Floats,
  own: ReadonlyFloats,
  weight: ReadonlyFloats,
): void {
  for (let i = 4 * first; i < 4 * last; i += 4)
    below.setFour(i, mix(below.four(i), own.four(i), weight.four(i)));
}
