// The passes of solvers/streamPower/finish.ts and arithmetic.ts.
// Their bands are runs of four samples, unless they say otherwise.
import { Floats, ReadonlyFloats } from './simd/arrays';
import {
  abs,
  add,
  clamp,
  counting,
  div,
  less,
  linear,
  max,
  mul,
  only,
  positive,
  scaled,
  splat,
  square,
  sub,
  where,
} from './simd/lanes';

const TINY: f32 = 1e-12;
/** The uplift below which alluvium thins to nothing. */
const APRON_EDGE: f32 = 0.03;
/** How much of the alluvium is missing under full uplift. */
const STRIPPED: f32 = 0.5;
/** Hillsides curve into the alluvium over this share of its height. */
const FOOTSLOPE: f32 = 0.15;

/** `sum = a × aShare + b × bShare`, where `sum` may be either. */
export function weigh(
  first: i32,
  last: i32,
  sum: Floats,
  a: ReadonlyFloats,
  aShare: f32,
  b: ReadonlyFloats,
  bShare: f32,
): void {
  for (let i = 4 * first; i < 4 * last; i += 4)
    sum.setFour(i, add(scaled(a.four(i), aShare), scaled(b.four(i), bShare)));
}

/** Leaves ground alone up to `knee` of the plateau's height, and above that bends it along a hyperbola to the plateau. */
export function capAtPlateau(
  first: i32,
  last: i32,
  aged: Floats,
  steady: ReadonlyFloats,
  uplift: ReadonlyFloats,
  lifted: f32,
  knee: f32,
): void {
  for (let i = 4 * first; i < 4 * last; i += 4) {
    const levelled = linear(1, -1, square(square(linear(1, -1, clamp(uplift.four(i))))));
    const plateau = scaled(levelled, lifted);
    const rise = positive(steady.four(i));
    const shoulder = linear(TINY, 1 - knee, plateau);
    const excess = sub(rise, scaled(plateau, knee));
    const bent = sub(plateau, div(square(shoulder), add(shoulder, excess)));
    aged.setFour(i, where(less(excess, splat(0)), rise, positive(bent)));
  }
}

/** Buries what lies below `share` of the ground's mean height nearby. */
export function bury(
  first: i32,
  last: i32,
  rise: Floats,
  mean: ReadonlyFloats,
  uplift: ReadonlyFloats,
  share: f32,
): void {
  for (let i = 4 * first; i < 4 * last; i += 4) {
    const rising = positive(uplift.four(i));
    const apron = mul(scaled(positive(mean.four(i)), share), div(rising, add(rising, splat(APRON_EDGE))));
    const alluvium = mul(apron, linear(1, -STRIPPED, rising));
    const band = scaled(alluvium, FOOTSLOPE);
    const overlap = positive(sub(band, abs(sub(rise.four(i), alluvium))));
    rise.setFour(i, add(max(rise.four(i), alluvium), div(square(overlap), linear(TINY, 4, band))));
  }
}

/** Its bands are rows. Nothing counts as less than zero. */
export function greatestInRows(
  first: i32,
  last: i32,
  field: ReadonlyFloats,
  greatest: Floats,
  columns: i32,
): void {
  for (let row = first; row < last; row++) {
    let lanes = splat(0);
    for (let column = 0; column < columns; column += 4)
      lanes = max(
        lanes,
        only(less(counting(column), splat(f32(columns))), field.four(row * columns + column)),
      );
    lanes = max(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
    greatest[row] = f32x4.extract_lane(max(lanes, v128.shuffle<f32>(lanes, lanes, 1, 0, 3, 2)), 0);
  }
}
