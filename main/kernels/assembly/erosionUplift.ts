// The passes that raise and bend the land, for solvers/erosion/uplift.ts, summits.ts and preserves.ts.
import { Floats, ReadonlyFloats } from './simd/arrays';
import { add, clamp, div, linear, max, mul, positive, splat, square, sub } from './simd/lanes';

/** Half of a gap is closed where this share of the surroundings is held. */
const FADING_SHARE: f32 = 0.06;

/** Raises the ground by its share of what has been lost, less where a river has the `power` to keep pace. */
export function raise(
  first: i32,
  last: i32,
  height: Floats,
  loss: ReadonlyFloats,
  shares: ReadonlyFloats,
  power: ReadonlyFloats,
  columns: i32,
  holding: f32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) {
    const share = div(shares.four(i), linear(1, holding, square(power.four(i))));
    height.setFourUpTo(i, end, add(height.four(i), mul(share, positive(loss.four(i)))));
  }
}

/** Divides a field by its local mean, up to `most`. */
export function normalise(
  first: i32,
  last: i32,
  field: Floats,
  mean: ReadonlyFloats,
  columns: i32,
  most: f32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4)
    field.setFourUpTo(i, end, clamp(div(field.four(i), max(mean.four(i), splat(1e-6))), 0, most));
}

/** Adds the mean `gap` of the held ground nearby, fading with the share of the surroundings that is `held`. */
export function closeGap(
  first: i32,
  last: i32,
  height: Floats,
  gap: ReadonlyFloats,
  held: ReadonlyFloats,
  columns: i32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4) {
    const nearness = div(splat(1 + FADING_SHARE), add(held.four(i), splat(FADING_SHARE)));
    height.setFourUpTo(i, end, add(height.four(i), mul(gap.four(i), nearness)));
  }
}

/** Stretches the ground that stands above `foot` by `gain`. */
export function stretch(
  first: i32,
  last: i32,
  height: Floats,
  foot: ReadonlyFloats,
  gain: ReadonlyFloats,
  columns: i32,
): void {
  const end = last * columns;
  for (let i = first * columns; i < end; i += 4)
    height.setFourUpTo(
      i,
      end,
      add(height.four(i), mul(gain.four(i), positive(sub(height.four(i), foot.four(i))))),
    );
}

/** The greatest value within half a `stride` of each sample of a lattice. Its bands are the lattice's rows. */
export function poolGreatest(
  first: i32,
  last: i32,
  field: ReadonlyFloats,
  pooled: Floats,
  columns: i32,
  rows: i32,
  stride: i32,
): void {
  const half = stride >> 1;
  for (let row = first, i = first * ((columns - 1) / stride + 1); row < last; row++) {
    for (let centre = 0; centre < columns; centre += stride, i++) {
      let greatest = splat(-Infinity);
      for (let y = atLeast(row * stride - half, 0); y < atMost(row * stride + half + 1, rows); y++) {
        for (let x = atLeast(centre - half, 0); x < atMost(centre + half + 1, columns); x++) {
          greatest = max(greatest, splat(field[y * columns + x]));
        }
      }
      pooled[i] = f32x4.extract_lane(greatest, 0);
    }
  }
}

/** The greatest value within `radius` cells. */
export function dilate(
  first: i32,
  last: i32,
  field: ReadonlyFloats,
  dilated: Floats,
  columns: i32,
  rows: i32,
  radius: i32,
): void {
  for (let row = first; row < last; row++) {
    const start = row * columns;
    for (let i = start; i < start + columns; i++) dilated[i] = field[i];
    for (let y = atLeast(row - radius, 0); y < atMost(row + radius + 1, rows); y++) {
      const reach = i32(f32.sqrt(f32(radius * (radius + 1) - (y - row) * (y - row))));
      for (let east = -reach; east <= reach; east++) {
        const step = (y - row) * columns + east;
        const end = start + columns - atLeast(east, 0);
        for (let i = start + atLeast(-east, 0); i < end; i += 4)
          dilated.setFourUpTo(i, end, max(dilated.four(i), field.four(i + step)));
      }
    }
  }
}

function atLeast(value: i32, least: i32): i32 {
  return value > least ? value : least;
}

function atMost(value: i32, most: i32): i32 {
  return value < most ? value : most;
}
