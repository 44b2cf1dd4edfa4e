// The passes over samples of solvers/water/beaches.ts.
import { Floats, ReadonlyFloats } from './simd/arrays';
import { riseEast, riseSouth } from './simd/gradient';
import {
  abs,
  add,
  counting,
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
/** Stands for nothing in a field that will be blurred, whose tails would otherwise be slow subnormal numbers. */
const TRACE: f32 = 1e-12;

/** `waterline` is 1 where the sea's edge lies between a sample and the next to the east or south. */
export function surveyCoast(
  first: i32,
  last: i32,
  height: ReadonlyFloats,
  squaredSlope: Floats,
  waterline: Floats,
  waterlineSlope: Floats,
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
      const squared = add(square(east), square(south));
      const isSea = less(height.four(i), splat(seaLevel));
      const hasEast = less(counting(column), splat(f32(columns - 1)));
      const turnsEast = only(hasEast, v128.xor(isSea, less(height.four(i + 1), splat(seaLevel))));
      const turnsSouth = v128.xor(
        isSea,
        less(height.four(row < rows - 1 ? i + columns : i), splat(seaLevel)),
      );
      const isWaterline = v128.or(turnsEast, turnsSouth);
      squaredSlope.setFourUpTo(i, end, add(squared, splat(TRACE)));
      waterline.setFourUpTo(i, end, where(isWaterline, splat(1), splat(TRACE)));
      waterlineSlope.setFourUpTo(i, end, add(only(isWaterline, squared), splat(TRACE)));
    }
  }
}

/** The survey's fields are blurred, and `onShore` is `waterline` on a straight one. `beach` comes in as a weight. */
export function gradeCoast(
  first: i32,
  last: i32,
  height: Floats,
  beach: Floats,
  broad: ReadonlyFloats,
  squaredSlope: ReadonlyFloats,
  waterline: ReadonlyFloats,
  waterlineSlope: ReadonlyFloats,
  onShore: f32,
  columns: i32,
  seaLevel: f32,
  width: f32,
  grading: f32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) {
    const slope = max(sqrt(abs(squaredSlope.four(i))), splat(STRAND_SLOPE / 4));
    const inland = div(sub(broad.four(i), splat(seaLevel)), min(slope, splat(GENTLE_COAST)));
    const across = scaled(where(less(inland, splat(0)), scaled(inland, -1 / SHELF_WIDTH), inland), 1 / width);
    const nearShore = smoothstep(0.004, 0.05, scaled(waterline.four(i), 1 / onShore));
    const shoreSlope = sqrt(abs(div(waterlineSlope.four(i), max(waterline.four(i), splat(TRACE)))));
    const isGentle = smoothstep(STEEP_COAST, GENTLE_COAST, max(slope, shoreSlope));
    const coast = mul(mul(beach.four(i), nearShore), isGentle);

    const strand = add(splat(seaLevel), mul(inland, min(slope, splat(STRAND_SLOPE))));
    const graded = scaled(mul(coast, smoothstep(1.8, 0.3, across)), grading);
    height.setFourUpTo(i, end, mix(height.four(i), strand, graded));
    beach.setFourUpTo(i, end, mul(coast, smoothstep(1.15, 0.7, across)));
  }
}
