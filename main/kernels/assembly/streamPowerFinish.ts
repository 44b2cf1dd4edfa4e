// The passes of solvers/streamPower/finish.ts. Their bands are runs of four samples.
import { Floats, ReadonlyFloats } from './simd/arrays';
import {
  abs,
  add,
  clamp,
  div,
  less,
  linear,
  max,
  mul,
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
