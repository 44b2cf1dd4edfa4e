// The passes of solvers/erosion/drainage.ts.
import { Bytes, Floats, Ints, ReadonlyBytes, ReadonlyFloats, ReadonlyInts } from './simd/arrays';
import { checkpointAt } from './simd/checkpoint';
import { add, div, mul, positive, scaled, splat, square, sub, toIntegers } from './simd/lanes';
import { valueNoise } from './simd/random';

const NONE = -1;
const FLOODED = 2;
/** A fill rises unevenly, in swells this many cells wide, so that rivers wander across it. */
const SWELL_CELLS: f32 = 5;
/** The least and the mean rise from one sample to the next, in buckets. */
const LEAST_RISE: f32 = 1.6;
const MEAN_RISE: f32 = 4.2;
const DIAGONAL: f32 = 0.70710678;
/** In buckets. A neighbour that is lower by more than this was certainly flooded earlier. */
const LEAST_FALL: f32 = 1.1;

function bucketOf(level: f32, low: f32, depth: f32): i32 {
  return i32x4.extract_lane(toIntegers(splat((level - low) * (1 / depth))), 0);
}

/** One bit for each neighbour that is not yet seen: four bits to a row, from the north-west. */
function unseenAround(seen: Bytes, i: i32, columns: i32): i32 {
  const north = changetype<usize>(seen) + i - columns - 1;
  let marks = v128.load_zero<i32>(north);
  marks = v128.load_lane<i32>(north + columns, marks, 1);
  marks = v128.load_lane<i32>(north + 2 * columns, marks, 2);
  return i8x16.bitmask(i8x16.eq(marks, i8x16.splat(0))) & 0x757;
}

function swellAt(i: i32, columns: i32, key: i32): f32 {
  const row = i / columns;
  const noise = valueNoise(splat(f32(i - row * columns) / SWELL_CELLS), splat(f32(row) / SWELL_CELLS), key);
  return MEAN_RISE + (MEAN_RISE - LEAST_RISE) * f32x4.extract_lane(noise, 0);
}

/** `seen` starts as 1 at the outlets, and for a row beyond each end. Gives the number of samples put in `order`. */
export function flood(
  surface: Floats,
  seen: Bytes,
  order: Ints,
  links: Ints,
  heads: Ints,
  buckets: i32,
  low: f32,
  depth: f32,
  columns: i32,
  rows: i32,
  key: i32,
): i32 {
  for (let i = 0; i < columns * rows; i++) {
    if (seen[i] === 0) continue;
    const bucket = min(bucketOf(surface[i], low, depth), buckets - 1);
    links[i] = heads[bucket];
    heads[bucket] = i;
  }
  let count = 0;
  for (let current = 0; current < buckets; current++) {
    for (let i = heads[current]; i !== NONE; i = heads[current]) {
      heads[current] = links[i];
      order[count] = i;
      count += seen[i] >> 1;
      checkpointAt(count + 1);
      const level = surface[i];
      for (let unseen = unseenAround(seen, i, columns); unseen !== 0; unseen &= unseen - 1) {
        const place = ctz(unseen);
        const next = i + ((place >> 2) - 1) * columns + (place & 3) - 1;
        const rise = depth * (1 + f32((0x505 >> place) & 1) * (1 / DIAGONAL - 1));
        if (surface[next] < level + LEAST_RISE * rise)
          surface[next] = level + rise * swellAt(next, columns, key);
        const bucket = min(bucketOf(surface[next], low, depth), buckets - 1);
        seen[next] = FLOODED;
        links[next] = heads[bucket];
        heads[bucket] = next;
      }
    }
  }
  return count;
}

function weightsOf(falls: v128, nearness: v128, focus: i32): v128 {
  const slopes = mul(positive(falls), nearness);
  if (focus === 1) return slopes;
  return focus === 2 ? square(slopes) : square(square(slopes));
}

function sumOfLanes(a: v128): v128 {
  const pairs = add(a, v128.shuffle<f32>(a, a, 2, 3, 0, 1));
  return add(pairs, v128.shuffle<f32>(pairs, pairs, 1, 0, 3, 2));
}

/** Hands each sample's area on, from the top down. */
export function accumulate(
  surface: ReadonlyFloats,
  order: ReadonlyInts,
  area: Floats,
  count: i32,
  columns: i32,
  depth: f32,
  focus: i32,
): void {
  const beside = scaled(f32x4(1, 0, 1, 0), 1 / depth);
  const across = scaled(f32x4(DIAGONAL, 1, DIAGONAL, 0), 1 / depth);
  for (let rank = count - 1; rank >= 0; rank--) {
    checkpointAt(rank);
    const i = order[rank];
    const north = i - columns - 1;
    const south = i + columns - 1;
    const level = splat(surface[i] - LEAST_FALL * depth);
    const toNorth = weightsOf(sub(level, surface.four(north)), across, focus);
    const toSides = weightsOf(sub(level, surface.four(i - 1)), beside, focus);
    const toSouth = weightsOf(sub(level, surface.four(south)), across, focus);
    const total = add(sumOfLanes(add(add(toNorth, toSides), toSouth)), splat(1e-12));
    const share = div(splat(area[i]), total);
    area.setFour(north, add(area.four(north), mul(share, toNorth)));
    area.setFour(i - 1, add(area.four(i - 1), mul(share, toSides)));
    area.setFour(south, add(area.four(south), mul(share, toSouth)));
  }
}

/** Each sample's steepest neighbour, or itself at an outlet. */
export function findReceivers(
  first: i32,
  last: i32,
  surface: ReadonlyFloats,
  outlets: ReadonlyBytes,
  receivers: Ints,
  columns: i32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) {
    const here = surface.four(i);
    let steepest = splat(0);
    let steps = i32x4.splat(0);
    for (let south = -1; south <= 1; south++) {
      for (let east = -1; east <= 1; east++) {
        const step = south * columns + east;
        const slope = scaled(sub(here, surface.four(i + step)), (south & east) === 0 ? 1 : DIAGONAL);
        steps = v128.bitselect(i32x4.splat(step), steps, f32x4.gt(slope, steepest));
        steepest = f32x4.pmax(steepest, slope);
      }
    }
    const drains = i32x4.eq(outlets.four(i), i32x4.splat(0));
    receivers.setFourUpTo(
      i,
      end,
      i32x4.add(i32x4.add(i32x4.splat(i), i32x4(0, 1, 2, 3)), v128.and(drains, steps)),
    );
  }
}
