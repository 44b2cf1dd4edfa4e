// Painted weights, and blending by them. See solvers/fields/paint.ts.
import { Floats, ReadonlyFloats } from './simd/arrays';
import {
  add,
  counting,
  floor,
  min,
  mix,
  scaled,
  smoothstep,
  splat,
  sqrt,
  square,
  sub,
  toIntegers,
} from './simd/lanes';

/**
 * Each dab is its column, row and radius in cells, its weight, the value that it paints towards, and the number of
 * its falloff table, or -1 for the usual falloff.
 */
const DAB_STRIDE = 6;

/** Reads the table that begins at `start` by squared distance in radii, as shared/brushes/falloff.ts does. */
function readFalloff(tables: ReadonlyFloats, start: i32, steps: f32, squared: v128): v128 {
  const place = scaled(min(squared, splat(1)), steps);
  const step = i32x4.add(toIntegers(floor(place)), i32x4.splat(start));
  return mix(tables.gather(step), tables.gather(i32x4.add(step, i32x4.splat(1))), sub(place, floor(place)));
}

function touchRow(
  field: Floats,
  row: i32,
  columns: i32,
  dabs: ReadonlyFloats,
  at: i32,
  core: f32,
  tables: ReadonlyFloats,
  steps: f32,
  tableLength: i32,
): void {
  const centre = dabs[at];
  const radius = dabs[at + 2];
  const south = f32(row) - dabs[at + 1];
  if (f32.abs(south) >= radius) return;
  const halfChord = f32.sqrt(radius * radius - south * south);
  const left = i32(f32.min(f32(columns), f32.max(0, centre - halfChord)));
  const right = i32(f32.max(0, f32.min(f32(columns), centre + halfChord + 1)));
  const weight = dabs[at + 3];
  const target = splat(dabs[at + 4]);
  const table = i32(dabs[at + 5]);
  const end = row * columns + right;
  for (let column = left, i = row * columns + left; i < end; column += 4, i += 4) {
    const squared = add(square(sub(counting(column), splat(centre))), splat(south * south));
    const share =
      table < 0
        ? smoothstep(radius, core * radius, sqrt(squared))
        : readFalloff(tables, table * tableLength, steps, scaled(squared, 1 / (radius * radius)));
    field.setFourUpTo(i, end, mix(field.four(i), target, scaled(share, weight)));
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
  tables: ReadonlyFloats,
  steps: f32,
  tableLength: i32,
  strength: f32,
): void {
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    for (let i = row * columns; i < end; i += 4) field.setFourUpTo(i, end, splat(base));
    for (let dab = 0; dab < count; dab++)
      touchRow(field, row, columns, dabs, DAB_STRIDE * dab, core, tables, steps, tableLength);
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
