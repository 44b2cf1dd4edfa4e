// The two passes of a step of solvers/debris/thermal.ts. A neighbour beyond the edge is level with its sample.
// Bands are blocks of rows, since a few rows of a coarse grid are less work than a call.
import { acrossFrom, centreOf, eastOf, lastGroupOf, put, westOf } from './debris/cross';
import { Floats, ReadonlyFloats } from './simd/arrays';
import { add, div, max, min, mul, positive, splat, sqrt, square, sub, where } from './simd/lanes';

function rateAt(
  surface: ReadonlyFloats,
  loose: ReadonlyFloats,
  rate: Floats,
  i: i32,
  column: i32,
  columns: i32,
  north: i32,
  south: i32,
  talusDrop: v128,
  pace: v128,
  isAtSide: bool,
): void {
  const here = centreOf(surface, i);
  const toWest = positive(sub(here, westOf(surface, i, column, here, isAtSide)));
  const toEast = positive(sub(here, eastOf(surface, i, column, columns, here, isAtSide)));
  const toNorth = positive(sub(here, acrossFrom(surface, i, north)));
  const toSouth = positive(sub(here, acrossFrom(surface, i, south)));
  const steepest = sqrt(add(square(max(toWest, toEast)), square(max(toNorth, toSouth))));
  const leaving = min(loose.four(i), mul(pace, positive(sub(steepest, talusDrop))));
  // Where anything leaves, the drops add up to more than the talus drop, so this guard alters nothing.
  const drops = max(talusDrop, add(add(toWest, toEast), add(toNorth, toSouth)));
  put(rate, i, columns - column, div(leaving, drops), isAtSide);
}

/** The depth that each sample sends to a lower neighbour, for each metre of the drop to it. */
export function findSlideRates(
  first: i32,
  last: i32,
  surface: ReadonlyFloats,
  loose: ReadonlyFloats,
  rate: Floats,
  columns: i32,
  rows: i32,
  blockRows: i32,
  talusDrop: f32,
  pace: f32,
): void {
  const talusDrops = splat(talusDrop);
  const paces = splat(pace);
  const side = lastGroupOf(columns);
  for (let row = first * blockRows; row < rows && row < last * blockRows; row++) {
    const north = row > 0 ? -columns : 0;
    const south = row < rows - 1 ? columns : 0;
    const start = row * columns;
    rateAt(surface, loose, rate, start, 0, columns, north, south, talusDrops, paces, true);
    for (let i = start + 4; i < start + side; i += 4)
      rateAt(surface, loose, rate, i, i - start, columns, north, south, talusDrops, paces, false);
    if (side > 0)
      rateAt(surface, loose, rate, start + side, side, columns, north, south, talusDrops, paces, true);
  }
}

/** What arrives from a neighbour that stands `rise` higher, or leaves for one that is lower. */
function exchange(rise: v128, ownRate: v128, theirRate: v128): v128 {
  return mul(rise, where(i32x4.shr_s(rise, 31), ownRate, theirRate));
}

function slideAt(
  surface: ReadonlyFloats,
  rate: ReadonlyFloats,
  loose: Floats,
  nextSurface: Floats,
  i: i32,
  column: i32,
  columns: i32,
  north: i32,
  south: i32,
  isAtSide: bool,
): void {
  const here = centreOf(surface, i);
  const own = centreOf(rate, i);
  const west = exchange(
    sub(westOf(surface, i, column, here, isAtSide), here),
    own,
    westOf(rate, i, column, own, isAtSide),
  );
  const east = exchange(
    sub(eastOf(surface, i, column, columns, here, isAtSide), here),
    own,
    eastOf(rate, i, column, columns, own, isAtSide),
  );
  const above = exchange(sub(acrossFrom(surface, i, north), here), own, acrossFrom(rate, i, north));
  const below = exchange(sub(acrossFrom(surface, i, south), here), own, acrossFrom(rate, i, south));
  const gain = add(add(west, east), add(above, below));
  put(loose, i, columns - column, positive(add(loose.four(i), gain)), isAtSide);
  put(nextSurface, i, columns - column, add(here, gain), isAtSide);
}

export function slide(
  first: i32,
  last: i32,
  surface: ReadonlyFloats,
  rate: ReadonlyFloats,
  loose: Floats,
  nextSurface: Floats,
  columns: i32,
  rows: i32,
  blockRows: i32,
): void {
  const side = lastGroupOf(columns);
  for (let row = first * blockRows; row < rows && row < last * blockRows; row++) {
    const north = row > 0 ? -columns : 0;
    const south = row < rows - 1 ? columns : 0;
    const start = row * columns;
    slideAt(surface, rate, loose, nextSurface, start, 0, columns, north, south, true);
    for (let i = start + 4; i < start + side; i += 4)
      slideAt(surface, rate, loose, nextSurface, i, i - start, columns, north, south, false);
    if (side > 0) slideAt(surface, rate, loose, nextSurface, start + side, side, columns, north, south, true);
  }
}
