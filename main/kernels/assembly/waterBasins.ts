// The passes over samples of solvers/water/passes.ts and lakes.ts. Basin 0 is all that drains to an outlet.
import { Floats, Ints, ReadonlyFloats, ReadonlyInts } from './simd/arrays';
import { checkpointAt } from './simd/checkpoint';
import { less, splat, where } from './simd/lanes';

function higherOf(field: ReadonlyFloats, a: i32, b: i32): f32 {
  return field[a] > field[b] ? field[a] : field[b];
}

function isLower(height: ReadonlyFloats, swell: ReadonlyFloats, a: i32, b: i32, ends: Ints, slot: i32): bool {
  const offered = higherOf(height, a, b);
  const held = higherOf(height, ends[slot], ends[slot + 1]);
  if (offered !== held) return offered < held;
  return higherOf(swell, a, b) < higherOf(swell, ends[slot], ends[slot + 1]);
}

/** Where a hash table of pairs of samples holds the pair of two basins, or has room for it. */
function slotOf(labels: ReadonlyInts, ends: Ints, mask: i32, high: i32, low: i32): i32 {
  let slot = (((high * 0x9e3779b1) ^ (low * 0x85ebca6b)) >>> 4) & mask & ~1;
  while (ends[slot] !== 0 && (labels[ends[slot]] !== high || labels[ends[slot + 1]] !== low))
    slot = (slot + 2) & mask;
  return slot;
}

function isAmidOneBasin(labels: ReadonlyInts, i: i32, columns: i32): bool {
  const own = labels.four(i);
  const beside = v128.or(v128.xor(own, labels.four(i + 1)), v128.xor(own, labels.four(i + columns)));
  const across = v128.or(
    v128.xor(own, labels.four(i + columns - 1)),
    v128.xor(own, labels.four(i + columns + 1)),
  );
  return !v128.any_true(v128.or(beside, across));
}

/**
 * Fills `ends`, whose length is a power of two, with the lowest pair of neighbours between each two basins.
 * Returns 0 if it is too short. Steps that wrap round the grid join two outlets, and so count for nothing.
 */
export function findPasses(
  height: ReadonlyFloats,
  swell: ReadonlyFloats,
  labels: ReadonlyInts,
  ends: Ints,
  capacity: i32,
  columns: i32,
  rows: i32,
): i32 {
  const end = (rows - 1) * columns - 1;
  let room = (capacity >> 3) * 3;
  for (let group = 0; group < end; group += 4) {
    checkpointAt(group);
    if (isAmidOneBasin(labels, group, columns)) continue;
    for (let i = group; i < min(group + 4, end); i++) {
      for (let way = 0; way < 4; way++) {
        const other = way === 0 ? i + 1 : i + columns + way - 2;
        if (labels[i] === labels[other]) continue;
        const a = labels[i] > labels[other] ? i : other;
        const b = i + other - a;
        const slot = slotOf(labels, ends, capacity - 1, labels[a], labels[b]);
        if (ends[slot] === 0) {
          if (--room < 0) return 0;
        } else if (!isLower(height, swell, a, b, ends, slot)) continue;
        ends[slot] = a;
        ends[slot + 1] = b;
      }
    }
  }
  return 1;
}

function isOpenWater(height: ReadonlyFloats, i: i32, columns: i32, level: f32): bool {
  return higherOf(height, i - 1, i + 1) < level && higherOf(height, i - columns, i + columns) < level;
}

/** Each basin's runoff, its samples below its spill, and those of them that are clear of the shore. */
export function measureBasins(
  height: ReadonlyFloats,
  labels: ReadonlyInts,
  runoff: ReadonlyFloats,
  spill: ReadonlyFloats,
  inflow: Floats,
  flooded: Ints,
  open: Ints,
  columns: i32,
  length: i32,
): void {
  // Summing run by run keeps single precision from losing the small terms.
  let run: f64 = 0;
  for (let i = 0; i < length; i++) {
    checkpointAt(i);
    const basin = labels[i];
    if (basin === 0) continue;
    run += runoff[i];
    if (labels[i + 1] !== basin) {
      inflow[basin] = inflow[basin] + f32(run);
      run = 0;
    }
    if (height[i] >= spill[basin]) continue;
    flooded[basin] = flooded[basin] + 1;
    if (isOpenWater(height, i, columns, spill[basin])) open[basin] = open[basin] + 1;
  }
}

export function spreadLevels(
  first: i32,
  last: i32,
  height: ReadonlyFloats,
  labels: ReadonlyInts,
  surfaces: ReadonlyFloats,
  level: Floats,
  columns: i32,
  dry: f32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) {
    const basins = v128.and(labels.four(i), i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(end - i)));
    const surface = surfaces.gather(basins);
    level.setFourUpTo(i, end, where(less(height.four(i), surface), surface, splat(dry)));
  }
}
