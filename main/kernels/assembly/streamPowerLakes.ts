// The passes of solvers/streamPower/spillways.ts. A pass is packed as its higher sample × 8 + the direction across.
import { Bytes, Ints, ReadonlyBytes, ReadonlyFloats, ReadonlyInts } from './simd/arrays';
import { checkpointAt } from './simd/checkpoint';
import { less } from './simd/lanes';
import { appendBit, opposite, OUTLET, PIT, reversePath } from './streamPower/directions';

/** The one basin that all outlets share. Zero stands for a basin not yet known. */
const OUTSIDE = 1;
const AXES = 0x55;
const DIGIT_BITS = 11;

/** Sets a bit for each neighbour that is lower, breaking ties as the routing does. */
export function markLower(first: i32, last: i32, height: ReadonlyFloats, lower: Bytes, columns: i32): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) {
    const here = height.four(i);
    let bits = f32x4.le(height.four(i - columns + 1), here);
    bits = appendBit(bits, f32x4.le(height.four(i - columns), here));
    bits = appendBit(bits, f32x4.le(height.four(i - columns - 1), here));
    bits = appendBit(bits, f32x4.le(height.four(i - 1), here));
    bits = appendBit(bits, less(height.four(i + columns - 1), here));
    bits = appendBit(bits, less(height.four(i + columns), here));
    bits = appendBit(bits, less(height.four(i + columns + 1), here));
    bits = appendBit(bits, less(height.four(i + 1), here));
    lower.setFourUpTo(i, end, i32x4.neg(bits));
  }
}

function turnedClockwise(ring: v128, eighths: i32): v128 {
  return v128.or(i8x16.shl(ring, eighths), i8x16.shr_u(ring, 8 - eighths));
}

/** The first of each group of lower neighbours that touch, where there are several groups: that is a saddle. */
function saddleSides(lower: v128): v128 {
  const roundCorner = v128.and(turnedClockwise(lower, 2), i8x16.splat(i8(AXES)));
  const starts = v128.andnot(lower, v128.or(turnedClockwise(lower, 1), roundCorner));
  return v128.andnot(starts, i8x16.eq(i8x16.popcnt(starts), i8x16.splat(1)));
}

/** A bit for each neighbour that is not an outlet. */
function inlandSides(direction: ReadonlyBytes, offsets: ReadonlyInts, i: i32): v128 {
  let negated = i8x16.splat(0);
  for (let side = 7; side >= 0; side--) {
    const isInland = i8x16.ne(direction.sixteen(i + offsets[side]), i8x16.splat(i8(OUTLET)));
    negated = i8x16.add(i8x16.add(negated, negated), isInland);
  }
  return i8x16.neg(negated);
}

/**
 * Leaves in `lower` only the sides by which two basins may first meet: those of saddles, and those by which an
 * outlet stands above inland ground. It gives their number, or a few more.
 */
export function keepPasses(direction: ReadonlyBytes, offsets: ReadonlyInts, lower: Bytes, length: i32): i32 {
  let count = 0;
  for (let i = 0; i < length; i += 16) {
    const isOutlet = i8x16.eq(direction.sixteen(i), i8x16.splat(i8(OUTLET)));
    let sides = saddleSides(lower.sixteen(i));
    if (v128.any_true(isOutlet))
      sides = v128.bitselect(v128.and(lower.sixteen(i), inlandSides(direction, offsets, i)), sides, isOutlet);
    lower.setSixteen(i, sides);
    count += i32(popcnt(i64x2.extract_lane(sides, 0)) + popcnt(i64x2.extract_lane(sides, 1)));
  }
  return count;
}

/** Follows the water down, and marks the way so that no later walk repeats it. `basinCount[0]` numbers new pits. */
function basinOf(
  start: i32,
  direction: ReadonlyBytes,
  offsets: ReadonlyInts,
  basin: Ints,
  basinCount: Ints,
): i32 {
  let end = start;
  while (basin[end] === 0 && direction[end] < OUTLET) end += offsets[direction[end]];
  if (basin[end] === 0) {
    const isPit = direction[end] === PIT;
    basinCount[0] = basinCount[0] + i32(isPit);
    basin[end] = isPit ? OUTSIDE + basinCount[0] : OUTSIDE;
  }
  const found = basin[end];
  for (let i = start; i !== end; i += offsets[direction[i]]) basin[i] = found;
  return found;
}

/** A float's bits, changed so that they sort as an unsigned integer. */
function sortable(value: f32): i32 {
  const bits = reinterpret<i32>(value);
  return bits ^ ((bits >> 31) | (1 << 31));
}

/** Whether a saddle's side begins the group of neighbours that holds its own receiver, and so joins nothing new. */
function leadsHome(sides: i32, receiver: i32, side: i32): bool {
  const upToReceiver = (sides | (sides << 8)) & ((512 << receiver) - 1);
  return receiver < OUTLET && ((31 - clz(upToReceiver)) & 7) === side;
}

/** Lists the passes that join different basins, with their heights as sort keys, and gives their number. */
export function listPasses(
  height: ReadonlyFloats,
  direction: ReadonlyBytes,
  offsets: ReadonlyInts,
  sides: ReadonlyBytes,
  basin: Ints,
  basinCount: Ints,
  passes: Ints,
  keys: Ints,
  length: i32,
): i32 {
  let count = 0;
  for (let start = 0; start < length; start += 8) {
    checkpointAt(start);
    for (let bits = load<i64>(changetype<usize>(sides) + start); bits !== 0; bits &= bits - 1) {
      const pass = 8 * start + i32(ctz(bits));
      const i = pass >> 3;
      const across = i + offsets[pass & 7];
      if (u32(i) >= u32(length) || u32(across) >= u32(length)) continue;
      if (leadsHome(sides[i], direction[i], pass & 7)) continue;
      const near = basinOf(i, direction, offsets, basin, basinCount);
      const far = basinOf(across, direction, offsets, basin, basinCount);
      passes[count] = pass;
      keys[count] = sortable(height[i]);
      count += i32(near !== far);
    }
  }
  return count;
}

/** One round of a radix sort. `starts` is scratch, with a place for each value of a digit. */
export function sortByDigit(
  keys: ReadonlyInts,
  passes: ReadonlyInts,
  sortedKeys: Ints,
  sortedPasses: Ints,
  starts: Ints,
  digit: i32,
  count: i32,
): void {
  const shift = digit * DIGIT_BITS;
  const greatest = (1 << DIGIT_BITS) - 1;
  for (let value = 0; value <= greatest; value++) starts[value] = 0;
  for (let n = 0; n < count; n++) {
    const value = (keys[n] >>> shift) & greatest;
    starts[value] = starts[value] + 1;
  }
  for (let value = 0, sum = 0; value <= greatest; value++) {
    const size = starts[value];
    starts[value] = sum;
    sum += size;
  }
  for (let n = 0; n < count; n++) {
    const value = (keys[n] >>> shift) & greatest;
    const place = starts[value];
    starts[value] = place + 1;
    sortedKeys[place] = keys[n];
    sortedPasses[place] = passes[n];
  }
}

/** Union–find with path halving, in which a set's leader has a parent of zero. */
function leaderOf(parent: Ints, member: i32): i32 {
  let at = member;
  for (let above = parent[at]; above !== 0; above = parent[at]) {
    if (parent[above] === 0) return above;
    parent[at] = parent[above];
    at = parent[above];
  }
  return at;
}

function toggleLink(degree: Ints, links: Ints, basin: i32, pass: i32, change: i32): void {
  degree[basin] = degree[basin] + change;
  links[basin] = links[basin] ^ pass;
}

/** Kruskal's spanning tree. Each basin keeps only the number of its passes and their exclusive or. */
export function spanBasins(
  passes: ReadonlyInts,
  offsets: ReadonlyInts,
  basin: ReadonlyInts,
  parent: Ints,
  degree: Ints,
  links: Ints,
  count: i32,
): void {
  for (let n = 0; n < count; n++) {
    checkpointAt(n);
    const pass = passes[n];
    const near = basin[pass >> 3];
    const far = basin[(pass >> 3) + offsets[pass & 7]];
    const nearLeader = leaderOf(parent, near);
    const farLeader = leaderOf(parent, far);
    if (nearLeader === farLeader) continue;
    parent[max(nearLeader, farLeader)] = min(nearLeader, farLeader);
    toggleLink(degree, links, near, pass, 1);
    toggleLink(degree, links, far, pass, 1);
  }
}

/** Plucks the tree's leaves. A leaf has one pass left, which is its way out. */
export function openSpillways(
  direction: Bytes,
  offsets: ReadonlyInts,
  basin: ReadonlyInts,
  degree: Ints,
  links: Ints,
  basins: i32,
): void {
  for (let start = OUTSIDE + 1; start < basins; start++) {
    checkpointAt(start);
    for (let leaf = start; leaf !== OUTSIDE && degree[leaf] === 1;) {
      const pass = links[leaf];
      const near = pass >> 3;
      const far = near + offsets[pass & 7];
      const isNear = basin[near] === leaf;
      reversePath(direction, offsets, isNear ? near : far, isNear ? pass & 7 : opposite(pass & 7));
      degree[leaf] = 0;
      leaf = basin[isNear ? far : near];
      toggleLink(degree, links, leaf, pass, -1);
    }
  }
}
