// The passes of solvers/streamPower/drainage.ts.
import { Bytes, Ints, ReadonlyBytes, ReadonlyFloats, ReadonlyInts } from './simd/arrays';
import { checkpointAt } from './simd/checkpoint';
import { greater, less, max, min, mul, splat, sub, where } from './simd/lanes';
import { appendBit, areFourOutlets, DONOR_BITS, OUTLET, PIT } from './streamPower/directions';

const ONE_SAMPLE = 1 << DONOR_BITS;
const DONORS = ONE_SAMPLE - 1;

/**
 * The steepest way down from four samples, by a knock-out whose three rounds give the direction's three bits.
 * Of two level samples, the one earlier in the array counts as the lower, so flats drain.
 */
function steepest(height: ReadonlyFloats, i: i32, columns: i32, perDiagonal: v128, pit: v128): v128 {
  const here = height.four(i);
  const east = height.four(i + 1);
  const south = height.four(i + columns);
  const southEast = height.four(i + columns + 1);
  const southWest = height.four(i + columns - 1);
  const laterAxis = sub(here, min(east, south));
  const laterDiagonal = mul(sub(here, min(southEast, southWest)), perDiagonal);
  const isLaterDiagonal = greater(laterDiagonal, laterAxis);
  const laterTurn = where(isLaterDiagonal, less(southWest, southEast), less(south, east));

  const west = height.four(i - 1);
  const north = height.four(i - columns);
  const northWest = height.four(i - columns - 1);
  const northEast = height.four(i - columns + 1);
  const earlierAxis = sub(here, min(west, north));
  const earlierDiagonal = mul(sub(here, min(northWest, northEast)), perDiagonal);
  const isEarlierDiagonal = greater(earlierDiagonal, earlierAxis);
  const earlierTurn = where(isEarlierDiagonal, less(northEast, northWest), less(north, west));

  const later = max(laterAxis, laterDiagonal);
  const earlier = max(earlierAxis, earlierDiagonal);
  const isEarlier = f32x4.ge(earlier, later);
  const turn = appendBit(isEarlier, where(isEarlier, earlierTurn, laterTurn));
  const negated = appendBit(turn, where(isEarlier, isEarlierDiagonal, isLaterDiagonal));
  const drains = v128.or(f32x4.ge(earlier, splat(0)), greater(later, splat(0)));
  return where(drains, i32x4.neg(negated), pit);
}

/** Outlets stay as they are. A row may be flagged for a pit at the start of the next. */
export function findReceivers(
  first: i32,
  last: i32,
  height: ReadonlyFloats,
  direction: Bytes,
  hasPits: Ints,
  columns: i32,
): void {
  // V8 would rebuild constant vectors on every turn of the loop, but keeps these in registers.
  const one = i32(columns > 0);
  const perDiagonal = splat(f32(one) * 0.70710678);
  const outlet = i32x4.splat(one * OUTLET);
  const pit = i32x4.splat(one * PIT);
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    let pits = i32x4.splat(0);
    for (let i = row * columns; i < end; i += 4) {
      if (areFourOutlets(direction, i)) continue;
      const isFixed = i32x4.eq(direction.four(i), outlet);
      const found = where(isFixed, outlet, steepest(height, i, columns, perDiagonal, pit));
      pits = v128.or(pits, i32x4.eq(found, pit));
      direction.setFourUpTo(i, end, found);
    }
    hasPits[row] = i32(v128.any_true(pits));
  }
}

/** −1 for each of sixteen samples from `i` that drains `towards`, and of those from `across` that drains back. */
function facing(direction: ReadonlyBytes, i: i32, across: i32, towards: i8): v128 {
  return i8x16.add(
    i8x16.eq(direction.sixteen(i), i8x16.splat(towards)),
    i8x16.eq(direction.sixteen(across), i8x16.splat(towards + 4)),
  );
}

/** Its bands are runs of sixteen samples. An outlet waits for more donors than it can have, so is never queued. */
export function countDonors(
  first: i32,
  last: i32,
  direction: ReadonlyBytes,
  tally: Ints,
  columns: i32,
): void {
  for (let i = 16 * first; i < 16 * last; i += 16) {
    const onAxes = i8x16.add(
      facing(direction, i - 1, i + 1, 0),
      facing(direction, i - columns, i + columns, 2),
    );
    const onDiagonals = i8x16.add(
      facing(direction, i - columns - 1, i + columns + 1, 1),
      facing(direction, i - columns + 1, i + columns - 1, 3),
    );
    const isEnd = i8x16.gt_s(direction.sixteen(i), i8x16.splat(i8(OUTLET - 1)));
    const counted = i8x16.sub(i8x16.splat(i8(ONE_SAMPLE)), i8x16.add(onAxes, onDiagonals));
    const tallies = v128.or(counted, v128.and(isEnd, i8x16.splat(i8(DONORS))));
    const low = i16x8.extend_low_i8x16_u(tallies);
    const high = i16x8.extend_high_i8x16_u(tallies);
    tally.setFour(i, i32x4.extend_low_i16x8_u(low));
    tally.setFour(i + 4, i32x4.extend_high_i16x8_u(low));
    tally.setFour(i + 8, i32x4.extend_low_i16x8_u(high));
    tally.setFour(i + 12, i32x4.extend_high_i16x8_u(high));
  }
}

/** Adds a sample's tally to its receiver's, and gives 1 if that was the last donor. */
function handOn(tally: Ints, receiver: i32, given: i32): i32 {
  const sum = tally[receiver] + given - 1;
  tally[receiver] = sum;
  return i32((sum & DONORS) === 0);
}

/** Takes one sample from the queue, and gives the queue's new end. */
function takeOne(
  head: i32,
  tail: i32,
  order: Ints,
  tally: Ints,
  direction: ReadonlyBytes,
  offsets: ReadonlyInts,
): i32 {
  const i = order[head];
  const receiver = i + offsets[direction[i]];
  order[tail] = receiver;
  return tail + handOn(tally, receiver, tally[i]);
}

/** Takes four. The queue is written last, since loads wait behind a store whose address is not yet known. */
function takeFour(
  head: i32,
  tail: i32,
  order: Ints,
  tally: Ints,
  direction: ReadonlyBytes,
  offsets: ReadonlyInts,
): i32 {
  const a = order[head];
  const b = order[head + 1];
  const c = order[head + 2];
  const d = order[head + 3];
  const belowA = a + offsets[direction[a]];
  const belowB = b + offsets[direction[b]];
  const belowC = c + offsets[direction[c]];
  const belowD = d + offsets[direction[d]];
  const afterA = tail + handOn(tally, belowA, tally[a]);
  const afterB = afterA + handOn(tally, belowB, tally[b]);
  const afterC = afterB + handOn(tally, belowC, tally[c]);
  const afterD = afterC + handOn(tally, belowD, tally[d]);
  order[tail] = belowA;
  order[afterA] = belowB;
  order[afterB] = belowC;
  order[afterC] = belowD;
  return afterD;
}

/** Queues the samples of a row that have no donors. `packings` lists the set lanes of each four-bit mask. */
function queueSources(
  start: i32,
  end: i32,
  tail: i32,
  order: Ints,
  tally: ReadonlyInts,
  packings: ReadonlyInts,
): i32 {
  let next = tail;
  for (let i = start; i < end; i += 4) {
    const inRow = i + 4 <= end ? 15 : (1 << (end - i)) - 1;
    const mask = i32x4.bitmask(i32x4.eq(tally.four(i), i32x4.splat(ONE_SAMPLE))) & inRow;
    order.setFour(next, i32x4.add(i32x4.splat(i), packings.four(4 * mask)));
    next += popcnt(mask);
  }
  return next;
}

/**
 * Kahn's topological sort, without branches. The queue moves on one wave after each row's sources join it, so most
 * samples are finished while their rows are in the cache. It gives the length of the order.
 */
export function accumulate(
  direction: ReadonlyBytes,
  offsets: ReadonlyInts,
  tally: Ints,
  order: Ints,
  packings: ReadonlyInts,
  columns: i32,
  rows: i32,
): i32 {
  let head = 0;
  let tail = 0;
  for (let row = 1; row < rows - 1; row++) {
    checkpointAt(row << 10);
    tail = queueSources(row * columns, (row + 1) * columns, tail, order, tally, packings);
    for (const wave = tail; head + 4 <= wave; head += 4)
      tail = takeFour(head, tail, order, tally, direction, offsets);
  }
  for (; head < tail; head++) tail = takeOne(head, tail, order, tally, direction, offsets);
  return tail;
}

/** Its bands are runs of four samples. */
export function markOutlets(first: i32, last: i32, direction: Bytes, inland: ReadonlyFloats): void {
  for (let i = 4 * first; i < 4 * last; i += 4)
    direction.setFourUpTo(i, i + 4, v128.andnot(i32x4.splat(OUTLET), greater(inland.four(i), splat(0))));
}
