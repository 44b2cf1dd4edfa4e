// The passes of solvers/debris/earthwork.ts.
import { Floats, ReadonlyFloats } from './simd/arrays';
import { add, greater, max, min, mul, positive, scaled, splat, sub, where } from './simd/lanes';
import { sumOfLanes, withinRow } from './simd/rows';

/** Four fine samples from the coarse rows about them. Cubics would ring at the foot and the brink of a cliff. */
function bilinear(north: v128, south: v128): v128 {
  const between = add(north, south);
  return scaled(
    add(v128.shuffle<f32>(between, between, 0, 0, 1, 1), v128.shuffle<f32>(between, between, 0, 1, 1, 2)),
    0.25,
  );
}

/**
 * Cuts keep the ground's detail. Fills bury it: they reach for the coarse surface, but by no more than their own
 * depth either way, so a thin one stays thin. `trim` is then taken off their top.
 */
export function inheritChange(
  first: i32,
  last: i32,
  coarseChange: ReadonlyFloats,
  coarseHeight: ReadonlyFloats,
  ground: ReadonlyFloats,
  change: Floats,
  columns: i32,
  trim: f32,
): void {
  const coarseColumns = (columns + 1) >> 1;
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    let north = (row >> 1) * coarseColumns;
    let south = ((row + 1) >> 1) * coarseColumns;
    for (let i = row * columns; i < end; i += 4, north += 2, south += 2) {
      const above = coarseChange.four(north);
      const below = coarseChange.four(south);
      const coarseFill = bilinear(positive(above), positive(below));
      const coarseCut = sub(bilinear(above, below), coarseFill);
      const room = sub(bilinear(coarseHeight.four(north), coarseHeight.four(south)), ground.four(i));
      const fill = sub(min(room, scaled(coarseFill, 2)), splat(trim));
      change.setFourUpTo(i, end, where(greater(fill, splat(0)), fill, coarseCut));
    }
  }
}

export function limitCuts(
  first: i32,
  last: i32,
  change: Floats,
  deepest: ReadonlyFloats,
  columns: i32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4)
    change.setFourUpTo(i, end, max(change.four(i), f32x4.neg(deepest.four(i))));
}

export function sumRows(
  first: i32,
  last: i32,
  change: ReadonlyFloats,
  cuts: Floats,
  fills: Floats,
  columns: i32,
): void {
  for (let row = first; row < last; row++) {
    let cut = splat(0);
    let fill = splat(0);
    for (let column = 0; column < columns; column += 4) {
      const here = withinRow(column, columns, change.four(row * columns + column));
      cut = add(cut, positive(f32x4.neg(here)));
      fill = add(fill, positive(here));
    }
    cuts[row] = sumOfLanes(cut);
    fills[row] = sumOfLanes(fill);
  }
}

export function scaleChange(
  first: i32,
  last: i32,
  change: Floats,
  columns: i32,
  cutScale: f32,
  fillScale: f32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) {
    const here = change.four(i);
    change.setFourUpTo(i, end, mul(here, where(greater(here, splat(0)), splat(fillScale), splat(cutScale))));
  }
}

export function addCuts(first: i32, last: i32, depth: Floats, change: ReadonlyFloats, columns: i32): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4)
    depth.setFourUpTo(i, end, sub(depth.four(i), min(change.four(i), splat(0))));
}
