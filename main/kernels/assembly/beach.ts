// The passes over samples of solvers/water/beaches.ts.
import { Floats, ReadonlyFloats } from './simd/arrays';
import { riseEast, riseSouth } from './simd/gradient';
import {
  abs,
  add,
  div,
  less,
  max,
  min,
  mix,
  mul,
  only,
  scaled,
  smoothstep,
  splat,
  sqrt,
  square,
  sub,
  where,
} from './simd/lanes';

/** Rise over run of a strand, and of the coasts that are all beach and all cliff. */
const STRAND_SLOPE: f32 = 0.04;
const GENTLE_COAST: f32 = 0.16;
const STEEP_COAST: f32 = 0.34;
/** The shelf's width against the strand's. */
const SHELF_WIDTH: f32 = 1.6;

export function surveyCoast(
  first: i32,
  last: i32,
  height: ReadonlyFloats,
  squaredSlope: Floats,
  seaShare: Floats,
  columns: i32,
  rows: i32,
  cell: f32,
  seaLevel: f32,
): void {
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    for (let column = 0, i = row * columns; i < end; column += 4, i += 4) {
      const east = riseEast(height, i, column, columns, cell);
      const south = riseSouth(height, i, row, columns, rows, cell);
      squaredSlope.setFourUpTo(i, end, add(square(east), square(south)));
      seaShare.setFourUpTo(i, end, only(less(height.four(i), splat(seaLevel)), splat(1)));
    }
  }
}

/** `broad`, `squaredSlope` and `seaShare` are blurred. `beach` comes in as the weight of the change. */
export function gradeCoast(
  first: i32,
  last: i32,
  height: Floats,
  beach: Floats,
  broad: ReadonlyFloats,
  squaredSlope: ReadonlyFloats,
  seaShare: ReadonlyFloats,
  columns: i32,
  seaLevel: f32,
  width: f32,
  grading: f32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) {
    const slope = max(sqrt(abs(squaredSlope.four(i))), splat(STRAND_SLOPE / 4));
    const inland = div(sub(broad.four(i), splat(seaLevel)), slope);
    const across = scaled(where(less(inland, splat(0)), scaled(inland, -1 / SHELF_WIDTH), inland), 1 / width);
    const nearShore = smoothstep(0.002, 0.04, min(seaShare.four(i), sub(splat(1), seaShare.four(i))));
    const coast = mul(mul(beach.four(i), nearShore), smoothstep(STEEP_COAST, GENTLE_COAST, slope));

    const strand = add(splat(seaLevel), mul(inland, min(slope, splat(STRAND_SLOPE))));
    const graded = scaled(mul(coast, smoothstep(1.8, 0.3, across)), grading);
    height.setFourUpTo(i, end, mix(height.four(i), strand, graded));
    beach.setFourUpTo(i, end, mul(coast, smoothstep(1.15, 0.7, across)));
  }
}
