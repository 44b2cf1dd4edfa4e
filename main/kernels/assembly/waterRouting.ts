// The passes over samples of solvers/water/drainage.ts and runoff.ts.
import { Bytes, Floats, Ints, ReadonlyFloats, ReadonlyInts } from './simd/arrays';
import { checkpointAt } from './simd/checkpoint';
import {
  add,
  clamp,
  counting,
  greater,
  less,
  linear,
  mul,
  scaled,
  splat,
  sqrt,
  square,
  sub,
  where,
} from './simd/lanes';
import { signedRandom, valueNoise } from './simd/random';

/** The length of a stream's bends, in cells, where the ground leaves it a choice. */
const BEND_CELLS: f32 = 5;
/** How strongly a stream leans towards its bend. Without this, even slopes drain in combs. */
const SWAY: f32 = 0.65;
/** Makes any fall of the swell count for less than a real one. */
const SWELL_WORTH: f32 = 1e-20;
/** The swell falls towards the world's edge, so that it holds few closed basins. */
const DOME_SLOPE: f32 = 1.3;
const DIAGONAL: f32 = 0.70710678;
const UNLABELLED = -1;

/** Imagined relief for level ground. Its broad part is the same on every rung, so rivers keep their courses. */
export function imagineSwell(
  first: i32,
  last: i32,
  swell: Floats,
  columns: i32,
  rows: i32,
  swellCells: f32,
  key: i32,
): void {
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    const y = splat(f32(row));
    for (let column = 0, i = row * columns; i < end; column += 4, i += 4) {
      const x = counting(column);
      const broad = valueNoise(scaled(x, 1 / swellCells), scaled(y, 1 / swellCells), key);
      const fine = valueNoise(scaled(x, 0.5 / BEND_CELLS), scaled(y, 0.5 / BEND_CELLS), key + 1);
      const middle = valueNoise(scaled(x, 3 / swellCells), scaled(y, 3 / swellCells), key + 2);
      const fromCentre = sqrt(
        add(square(sub(x, splat(f32(columns) / 2))), square(sub(y, splat(f32(rows) / 2)))),
      );
      const hills = add(scaled(add(broad, scaled(middle, 0.4)), swellCells), scaled(fine, BEND_CELLS));
      swell.setFourUpTo(i, end, sub(hills, scaled(fromCentre, DOME_SLOPE)));
    }
  }
}

function leanAt(x: v128, y: v128, key: i32): v128 {
  const bend = valueNoise(scaled(x, 1 / BEND_CELLS), scaled(y, 1 / BEND_CELLS), key);
  return scaled(clamp(add(bend, scaled(signedRandom(x, y, key), 0.5)), -1, 1), SWAY);
}

function fallTo(height: ReadonlyFloats, swell: ReadonlyFloats, i: i32, offset: i32): v128 {
  const imagined = scaled(sub(swell.four(i), swell.four(i + offset)), SWELL_WORTH);
  const here = height.four(i);
  const there = height.four(i + offset);
  return where(f32x4.eq(here, there), imagined, sub(here, there));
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
      if (v128.any_true(isLand)) way = steepestWay(height, swell, i, columns, x, y, key);
      receivers.setFourUpTo(
        i,
        end,
        i32x4.add(i32x4.add(i32x4.splat(i), i32x4(0, 1, 2, 3)), v128.and(isLand, way)),
      );
      labels.setFourUpTo(i, end, isLand);
    }
  }
}

/** The offset to the neighbour with the greatest fall, each weighed by how well it suits the local lean. */
function steepestWay(
  height: ReadonlyFloats,
  swell: ReadonlyFloats,
  i: i32,
  columns: i32,
  x: v128,
  y: v128,
  key: i32,
): v128 {
  const eastward = leanAt(x, y, key);
  const southward = leanAt(x, y, key + 1);
  let steepest = splat(0);
  let way = i32x4.splat(0);
  for (let south = -1; south <= 1; south++) {
    for (let east = -1; east <= 1; east++) {
      if (east === 0 && south === 0) continue;
      const nearness: f32 = east !== 0 && south !== 0 ? DIAGONAL : 1;
      const lean = add(scaled(eastward, f32(east)), scaled(southward, f32(south)));
      const offset = south * columns + east;
      const fall = mul(fallTo(height, swell, i, offset), linear(nearness, nearness * nearness, lean));
      const isSteeper = greater(fall, steepest);
      steepest = f32x4.pmax(steepest, fall);
      way = where(isSteeper, i32x4.splat(offset), way);
    }
  }
  return way;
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
