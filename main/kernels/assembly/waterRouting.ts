// The passes over samples of solvers/water/drainage.ts and runoff.ts.
import { Bytes, Floats, Ints, ReadonlyFloats, ReadonlyInts } from './simd/arrays';
import { checkpointAt } from './simd/checkpoint';
import { add, clamp, counting, greater, less, only, mul, scaled, splat, sub, where } from './simd/lanes';
import { signedRandom, valueNoise } from './simd/random';

/** The length of a stream's bends, in cells, where the ground leaves it a choice. */
const BEND_CELLS: f32 = 5;
/** How strongly a stream leans towards its bend. Without this, even slopes drain in combs. */
const SWAY: f32 = 0.65;
const DIAGONAL: f32 = 0.70710678;
const UNLABELLED = -1;

function leanAt(x: v128, y: v128, key: i32): v128 {
  const bend = valueNoise(scaled(x, 1 / BEND_CELLS), scaled(y, 1 / BEND_CELLS), key);
  return scaled(clamp(add(bend, scaled(signedRandom(x, y, key), 0.5)), -1, 1), SWAY);
}

/** The low bits of a fall name its direction, so that the greatest integer among falls is also the way to go. */
const WAY_BITS = 15;

function fallTo(
  field: ReadonlyFloats,
  height: ReadonlyFloats,
  onLevel: bool,
  i: i32,
  columns: i32,
  east: i32,
  south: i32,
  weight: v128,
): v128 {
  const next = i + south * columns + east;
  let fall = mul(sub(field.four(i), field.four(next)), weight);
  if (onLevel) fall = only(f32x4.eq(height.four(i), height.four(next)), fall);
  return v128.or(v128.and(fall, i32x4.splat(~WAY_BITS)), i32x4.splat(4 * (south + 1) + east + 1));
}

/** The greatest fall of `field`, each weighed by how well it suits the lean. `onLevel` keeps to equal heights. */
function steepestFall(
  field: ReadonlyFloats,
  height: ReadonlyFloats,
  onLevel: bool,
  i: i32,
  columns: i32,
  eastward: v128,
  southward: v128,
): v128 {
  const axis = splat(1);
  const diagonal = splat(DIAGONAL);
  const southEast = scaled(add(eastward, southward), 0.5);
  const northEast = scaled(sub(eastward, southward), 0.5);
  let best = fallTo(field, height, onLevel, i, columns, 1, 0, add(axis, eastward));
  best = i32x4.max_s(best, fallTo(field, height, onLevel, i, columns, -1, 0, sub(axis, eastward)));
  best = i32x4.max_s(best, fallTo(field, height, onLevel, i, columns, 0, 1, add(axis, southward)));
  best = i32x4.max_s(best, fallTo(field, height, onLevel, i, columns, 0, -1, sub(axis, southward)));
  best = i32x4.max_s(best, fallTo(field, height, onLevel, i, columns, 1, 1, add(diagonal, southEast)));
  best = i32x4.max_s(best, fallTo(field, height, onLevel, i, columns, -1, -1, sub(diagonal, southEast)));
  best = i32x4.max_s(best, fallTo(field, height, onLevel, i, columns, 1, -1, add(diagonal, northEast)));
  return i32x4.max_s(best, fallTo(field, height, onLevel, i, columns, -1, 1, sub(diagonal, northEast)));
}

function isFall(fall: v128): v128 {
  return i32x4.gt_s(fall, i32x4.splat(WAY_BITS));
}

/** The offset to the neighbour that a sample drains to: down the ground if it can, or else down the swell. */
function steepestWay(
  height: ReadonlyFloats,
  swell: ReadonlyFloats,
  i: i32,
  columns: i32,
  eastward: v128,
  southward: v128,
): v128 {
  let fall = steepestFall(height, height, false, i, columns, eastward, southward);
  if (!i32x4.all_true(isFall(fall)))
    fall = where(isFall(fall), fall, steepestFall(swell, height, true, i, columns, eastward, southward));
  const east = v128.and(fall, i32x4.splat(3));
  const south = v128.and(i32x4.shr_u(fall, 2), i32x4.splat(3));
  const offset = i32x4.sub(i32x4.add(i32x4.mul(south, i32x4.splat(columns)), east), i32x4.splat(columns + 1));
  return only(isFall(fall), offset);
}

/** Writes each sample's receiver, and labels the outlets 0. A pit or an outlet is its own receiver. */
export function chooseReceivers(
  first: i32,
  last: i32,
  height: ReadonlyFloats,
  swell: ReadonlyFloats,
  receivers: Ints,
  labels: Ints,
  columns: i32,
  eastEdge: i32,
  southEdge: i32,
  seaLevel: f32,
  key: i32,
): void {
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    const y = splat(f32(row));
    const inlandRow = i32x4.splat(row > 0 && row < southEdge ? -1 : 0);
    for (let column = 0, i = row * columns; i < end; column += 4, i += 4) {
      const x = counting(column);
      const within = v128.and(inlandRow, v128.and(greater(x, splat(0)), less(x, splat(f32(eastEdge)))));
      const isLand = v128.andnot(within, less(height.four(i), splat(seaLevel)));
      let way = i32x4.splat(0);
      if (v128.any_true(isLand))
        way = steepestWay(height, swell, i, columns, leanAt(x, y, key), leanAt(x, y, key + 1));
      receivers.setFourUpTo(
        i,
        end,
        i32x4.add(i32x4.add(i32x4.splat(i), i32x4(0, 1, 2, 3)), v128.and(isLand, way)),
      );
      labels.setFourUpTo(i, end, isLand);
    }
  }
}

/** Gives each sample the number of the pit that it drains to, and returns how many basins there are, with 0. */
export function labelBasins(receivers: ReadonlyInts, labels: Ints, pits: Ints, length: i32): i32 {
  let count = 1;
  for (let start = 0; start < length; start++) {
    checkpointAt(start);
    if (labels[start] !== UNLABELLED) continue;
    let end = start;
    while (labels[end] === UNLABELLED && receivers[end] !== end) end = receivers[end];
    if (labels[end] === UNLABELLED) {
      pits[count] = end;
      labels[end] = count++;
    }
    const label = labels[end];
    for (let i = start; i !== end; i = receivers[i]) labels[i] = label;
  }
  return count;
}

const PASSED_ON = 255;

/** Adds to each amount those of all that drain through it. What is lost on the way never leaves less than none. */
export function accumulateFlow(receivers: ReadonlyInts, amounts: Floats, waiting: Bytes, length: i32): void {
  for (let i = 0; i < length; i++) waiting[receivers[i]] = waiting[receivers[i]] + 1;
  // An outlet waits for itself, and so ends every walk.
  for (let start = 0; start < length; start++) {
    checkpointAt(start);
    for (let i = start; waiting[i] === 0;) {
      const next = receivers[i];
      if (amounts[i] < 0) amounts[i] = 0;
      amounts[next] = amounts[next] + amounts[i];
      waiting[i] = PASSED_ON;
      waiting[next] = waiting[next] - 1;
      i = next;
    }
  }
}

/** The share of a cell's width, around each of four lines, that lies within a side of some cells. */
function shareWithin(lines: v128, cells: f32): v128 {
  return sub(clamp(add(lines, splat(0.5)), 0, cells), clamp(sub(lines, splat(0.5)), 0, cells));
}

export function shedRain(
  first: i32,
  last: i32,
  rain: ReadonlyFloats,
  runoff: Floats,
  columns: i32,
  cellsEast: f32,
  cellsSouth: f32,
  yieldOfCell: f32,
): void {
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    const yieldOfRow = scaled(shareWithin(splat(f32(row)), cellsSouth), yieldOfCell);
    for (let column = 0, i = row * columns; i < end; column += 4, i += 4) {
      runoff.setFourUpTo(
        i,
        end,
        mul(mul(rain.four(i), yieldOfRow), shareWithin(counting(column), cellsEast)),
      );
    }
  }
}
