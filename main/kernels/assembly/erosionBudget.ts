// The passes that account for the fill of hollows, for solvers/erosion/sinks.ts and finish.ts.
import { Floats, Ints, ReadonlyBytes, ReadonlyFloats, ReadonlyInts } from './simd/arrays';
import { checkpointAt } from './simd/checkpoint';
import { add, min, mul, positive, scaled, sub } from './simd/lanes';

/** Lowers a field to another wherever that is less. */
export function lesser(first: i32, last: i32, field: Floats, other: ReadonlyFloats, columns: i32): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) field.setFourUpTo(i, end, min(field.four(i), other.four(i)));
}

/** The depth that a hollow needs filling by. Ground that may not move needs none. */
function needAt(rock: ReadonlyFloats, surface: ReadonlyFloats, freedom: ReadonlyFloats, i: i32): f32 {
  return freedom[i] * (surface[i] - rock[i]);
}

/**
 * Carries `yielding` times the wear downstream, less what the hollows need. Where a river leaves a hollow in debt,
 * the deepest sample of that is listed in `starved`. Gives their number. `load` and `deepest` start at zero.
 */
export function findStarved(
  sketch: ReadonlyFloats,
  rock: ReadonlyFloats,
  surface: ReadonlyFloats,
  freedom: ReadonlyFloats,
  outlets: ReadonlyBytes,
  order: ReadonlyInts,
  receivers: ReadonlyInts,
  load: Floats,
  deepest: Ints,
  starved: Ints,
  count: i32,
  columns: i32,
  rows: i32,
  yielding: f32,
  shallowest: f32,
): i32 {
  for (let rank = count - 1; rank >= 0; rank--) {
    checkpointAt(rank);
    const i = order[rank];
    const next = receivers[i];
    const need = needAt(rock, surface, freedom, i);
    const isUnder = surface[i] > rock[i];
    // A debt goes no farther than the brim.
    const carried = isUnder ? load[i] : f32.max(0, load[i]);
    load[next] = load[next] + carried + yielding * (sketch[i] - rock[i]) - need;
    if (!isUnder) continue;
    const lowest = need > needAt(rock, surface, freedom, deepest[i]) ? i : deepest[i];
    if (needAt(rock, surface, freedom, lowest) > needAt(rock, surface, freedom, deepest[next]))
      deepest[next] = lowest;
  }
  let found = 0;
  for (let i = 0; i < columns * rows; i++) {
    const isBrim = outlets[i] !== 0 || surface[i] <= rock[i];
    if (isBrim && load[i] < 0 && needAt(rock, surface, freedom, deepest[i]) >= shallowest)
      starved[found++] = deepest[i];
  }
  return found;
}

/** Takes away what lies between the `level` to which a hollow may be filled and its `brim`. */
export function emptyHollows(
  first: i32,
  last: i32,
  height: Floats,
  sediment: Floats,
  brim: ReadonlyFloats,
  level: ReadonlyFloats,
  freedom: ReadonlyFloats,
  columns: i32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) {
    const unpaid = mul(freedom.four(i), positive(sub(min(height.four(i), brim.four(i)), level.four(i))));
    height.setFourUpTo(i, end, sub(height.four(i), unpaid));
    sediment.setFourUpTo(i, end, positive(sub(sediment.four(i), unpaid)));
  }
}

/**
 * Counts as sediment what stands above the sketch in a hollow that was `infill` deep. Ground that has risen to twice
 * that depth is a ridge of uplifted rock, and has shed it all.
 */
export function countInfill(
  first: i32,
  last: i32,
  height: ReadonlyFloats,
  sketch: ReadonlyFloats,
  infill: ReadonlyFloats,
  sediment: Floats,
  columns: i32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) {
    const rise = sub(sub(height.four(i), sediment.four(i)), sketch.four(i));
    const counted = positive(min(rise, sub(scaled(infill.four(i), 2), rise)));
    sediment.setFourUpTo(i, end, add(sediment.four(i), counted));
  }
}
