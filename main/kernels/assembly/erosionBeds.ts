// The pass of solvers/erosion/strata.ts.
import { slopeAt } from './erosion/rock';
import { Floats, ReadonlyFloats } from './simd/arrays';
import {
  add,
  counting,
  floor,
  linear,
  mix,
  mul,
  positive,
  scaled,
  splat,
  sub,
  toIntegers,
} from './simd/lanes';

/** A tableland keeps this share of its relief, so that it still drains. */
const TABLE_RELIEF: f32 = 0.035;

/** Reads a table that repeats every `entries`, a power of two, and has one more at its end. */
function lookUp(table: ReadonlyFloats, entries: i32, place: v128): v128 {
  const index = v128.and(toIntegers(floor(place)), i32x4.splat(entries - 1));
  return mix(table.gather(index), table.gather(i32x4.add(index, i32x4.splat(1))), sub(place, floor(place)));
}

/** Moves the ground to its place on the beds' profile. An entry of the tables is `entryHeight` thick. */
export function stepBeds(
  first: i32,
  last: i32,
  height: ReadonlyFloats,
  outcrop: ReadonlyFloats,
  softness: ReadonlyFloats,
  shifts: ReadonlyFloats,
  hardnesses: ReadonlyFloats,
  stepped: Floats,
  hardness: Floats,
  entries: i32,
  entryHeight: f32,
  columns: i32,
  rows: i32,
  cell: f32,
  offset: f32,
  dipEast: f32,
  dipSouth: f32,
  fold: f32,
  caprock: f32,
  strength: f32,
): void {
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    for (let column = 0, i = row * columns; i < end; column += 4, i += 4) {
      const tilt = linear(offset + dipSouth * cell * f32(row), dipEast * cell, counting(column));
      const inBeds = add(add(height.four(i), tilt), scaled(softness.four(i), fold));
      const excess = positive(sub(inBeds, splat(caprock)));
      const place = scaled(sub(inBeds, excess), 1 / entryHeight);
      const planed = sub(height.four(i), scaled(excess, 1 - TABLE_RELIEF));
      // Averaging over the heights within a cell keeps cliffs from turning into stairs along the grid.
      const fall = scaled(slopeAt(height, column, row, columns, rows, cell), 0.3 * cell);
      const spread = scaled(positive(sub(fall, excess)), 1 / entryHeight);
      const shift = add(
        lookUp(shifts, entries, sub(place, spread)),
        lookUp(shifts, entries, add(place, spread)),
      );

      stepped.setFourUpTo(
        i,
        end,
        add(planed, scaled(mul(shift, outcrop.four(i)), 0.5 * strength * entryHeight)),
      );
      hardness.setFourUpTo(i, end, lookUp(hardnesses, entries, place));
    }
  }
}
