// The passes of solvers/streamPower/steady.ts.
import { Floats, ReadonlyBytes, ReadonlyFloats, ReadonlyInts } from './simd/arrays';
import { riseEast, riseSouth } from './simd/gradient';
import {
  add,
  clamp,
  counting,
  div,
  floor,
  max,
  min,
  mix,
  mul,
  scaled,
  splat,
  sqrt,
  square,
  sub,
  toIntegers,
} from './simd/lanes';
import { signedRandom, valueNoise } from './simd/random';
import { areFourOutlets, DONOR_BITS, isOutlet, linkLength, samplesDrained } from './streamPower/directions';
import { power } from './streamPower/power';

/** Of the noise that bends a coarser grid's valleys, in cells of the finer grid. */
const WARP_WAVELENGTH: f32 = 5;
/** Ties loosen no further with area than this, or each finer grid would lower whole valleys. */
const LOOSEST_TIE_SAMPLES: f32 = 16;

/** Between each of four samples and the one to its east. */
function alongRow(field: ReadonlyFloats, samples: v128, shift: i32, share: v128): v128 {
  const start = changetype<usize>(field) + (shift << 2);
  let first = v128.load_zero<f64>(start + (i32x4.extract_lane(samples, 0) << 2));
  let second = v128.load_zero<f64>(start + (i32x4.extract_lane(samples, 2) << 2));
  first = v128.load_lane<f64>(start + (i32x4.extract_lane(samples, 1) << 2), first, 1);
  second = v128.load_lane<f64>(start + (i32x4.extract_lane(samples, 3) << 2), second, 1);
  return mix(
    v128.shuffle<f32>(first, second, 0, 2, 4, 6),
    v128.shuffle<f32>(first, second, 1, 3, 5, 7),
    share,
  );
}

function bilinear(field: ReadonlyFloats, columns: i32, rows: i32, x: v128, y: v128): v128 {
  const left = min(floor(x), splat(f32(columns - 2)));
  const top = min(floor(y), splat(f32(rows - 2)));
  const corner = i32x4.add(i32x4.mul(toIntegers(top), i32x4.splat(columns)), toIntegers(left));
  const north = alongRow(field, corner, 0, sub(x, left));
  const south = alongRow(field, corner, columns, sub(x, left));
  return mix(north, south, sub(y, top));
}

/** Stretches a coarser field over the grid, and shifts it about by up to `warp` coarse cells. */
export function resample(
  first: i32,
  last: i32,
  coarse: ReadonlyFloats,
  coarseColumns: i32,
  coarseRows: i32,
  fine: Floats,
  columns: i32,
  ratio: f32,
  warp: f32,
  key: i32,
): void {
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    for (let column = 0, i = row * columns; i < end; column += 4, i += 4) {
      let x = scaled(counting(column), ratio);
      let y = splat(f32(row) * ratio);
      if (warp > 0) {
        const u = scaled(counting(column), 1 / WARP_WAVELENGTH);
        const v = splat(f32(row) / WARP_WAVELENGTH);
        x = add(x, scaled(valueNoise(u, v, key), warp));
        y = add(y, scaled(valueNoise(v, u, key + 1), warp));
      }
      x = clamp(x, 0, f32(coarseColumns - 1));
      y = clamp(y, 0, f32(coarseRows - 1));
      fine.setFourUpTo(i, end, bilinear(coarse, coarseColumns, coarseRows, x, y));
    }
  }
}

/** Adds white noise of `cells` times the local rise across a cell. */
export function roughen(
  first: i32,
  last: i32,
  rise: ReadonlyFloats,
  rough: Floats,
  columns: i32,
  rows: i32,
  cells: f32,
  key: i32,
): void {
  for (let row = first; row < last; row++) {
    const end = (row + 1) * columns;
    for (let column = 0, i = row * columns; i < end; column += 4, i += 4) {
      const east = riseEast(rise, i, column, columns, 1);
      const south = riseSouth(rise, i, row, columns, rows, 1);
      const noise = scaled(signedRandom(counting(column), splat(f32(row)), key), cells);
      rough.setFourUpTo(i, end, add(rise.four(i), mul(noise, sqrt(add(square(east), square(south))))));
    }
  }
}

/** The steady drop from each sample to its receiver, L·(u / k·A^m)^(1/n). Its bands are runs of four samples. */
export function riverDrops(
  first: i32,
  last: i32,
  drop: Floats,
  uplift: ReadonlyFloats,
  direction: ReadonlyBytes,
  tally: ReadonlyInts,
  dropOfOneCell: f32,
  m: f32,
  n: f32,
): void {
  for (let i = 4 * first; i < 4 * last; i += 4) {
    if (areFourOutlets(direction, i)) {
      drop.setFour(i, splat(0));
    } else {
      const slope = power(div(max(splat(1e-20), uplift.four(i)), power(samplesDrained(tally, i), m)), 1 / n);
      drop.setFour(
        i,
        v128.andnot(mul(slope, linkLength(direction, i, dropOfOneCell)), isOutlet(direction, i)),
      );
    }
  }
}

/** Turns drops into heights, from the outlets up. */
export function sumDrops(
  drop: Floats,
  direction: ReadonlyBytes,
  offsets: ReadonlyInts,
  order: ReadonlyInts,
  from: i32,
  to: i32,
): void {
  for (let place = to - 1; place >= from; place--) {
    const i = order[place];
    drop[i] = drop[i] + drop[i + offsets[direction[i]]];
  }
}

/**
 * As `sumDrops`, but each sample is also tied to its `former` height. The tie is 1 / (reach·√samples drained), as in an
 * implicit time step, so a change travels only a short way up a hillside.
 */
export function sumDropsNear(
  drop: Floats,
  former: ReadonlyFloats,
  direction: ReadonlyBytes,
  offsets: ReadonlyInts,
  tally: ReadonlyInts,
  order: ReadonlyInts,
  from: i32,
  to: i32,
  reach: f32,
): void {
  for (let place = to - 1; place >= from; place--) {
    const i = order[place];
    const drained = min(splat(LOOSEST_TIE_SAMPLES), splat(f32(tally[i] >>> DONOR_BITS)));
    const tie: f32 = 1 / (1 + reach * f32x4.extract_lane(sqrt(drained), 0));
    drop[i] = drop[i] + tie * (former[i] - drop[i]) + (1 - tie) * drop[i + offsets[direction[i]]];
  }
}
