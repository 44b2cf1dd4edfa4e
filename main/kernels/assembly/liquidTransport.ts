// Carries fields and points through a staggered grid. Lengths are in cells, and a cell's middle is half a cell in
// from its index. `u`, `v` and `w` lie on its west, south and bottom faces. Rows are whole groups of four.
import { Floats, ReadonlyFloats } from './simd/arrays';
import { add, clamp, counting, floor, less, mix, scaled, splat, sub, toIntegers } from './simd/lanes';

function alongX(field: ReadonlyFloats, corner: v128, step: i32, share: v128): v128 {
  const first = i32x4.add(corner, i32x4.splat(step));
  return mix(field.gather(first), field.gather(i32x4.add(first, i32x4.splat(1))), share);
}

/** Trilinear, at fractional indices, and held at the edges. */
function sampled(field: ReadonlyFloats, x: v128, y: v128, z: v128, nx: i32, ny: i32, nz: i32): v128 {
  const i = clamp(x, 0, <f32>nx - 1.001);
  const j = clamp(y, 0, <f32>ny - 1.001);
  const k = clamp(z, 0, <f32>nz - 1.001);
  // The mask keeps even what is not a number within the array.
  const index = toIntegers(add(floor(i), scaled(add(floor(j), scaled(floor(k), <f32>ny)), <f32>nx)));
  const corner = v128.and(index, i32x4.lt_u(index, i32x4.splat(nx * ny * nz)));
  const east = sub(i, floor(i));
  const north = sub(j, floor(j));
  const below = mix(alongX(field, corner, 0, east), alongX(field, corner, nx, east), north);
  const above = mix(alongX(field, corner, nx * ny, east), alongX(field, corner, nx * ny + nx, east), north);
  return mix(below, above, sub(k, floor(k)));
}

function back(place: v128): v128 {
  return sub(place, splat(0.5));
}

export function sampleCells(
  first: i32,
  last: i32,
  x: ReadonlyFloats,
  y: ReadonlyFloats,
  z: ReadonlyFloats,
  field: ReadonlyFloats,
  out: Floats,
  nx: i32,
  ny: i32,
  nz: i32,
): void {
  for (let i = 4 * first; i < 4 * last; i += 4)
    out.setFour(i, sampled(field, back(x.four(i)), back(y.four(i)), back(z.four(i)), nx, ny, nz));
}

/** By the midpoint method, for groups of four points. */
export function movePoints(
  first: i32,
  last: i32,
  x: Floats,
  y: Floats,
  z: Floats,
  u: ReadonlyFloats,
  v: ReadonlyFloats,
  w: ReadonlyFloats,
  nx: i32,
  ny: i32,
  nz: i32,
  seconds: f32,
): void {
  for (let i = 4 * first; i < 4 * last; i += 4) {
    let atX = x.four(i);
    let atY = y.four(i);
    let atZ = z.four(i);
    for (let half = 1; half <= 2; half++) {
      const span: f32 = 0.5 * <f32>half * seconds;
      const east = sampled(u, atX, back(atY), back(atZ), nx, ny, nz);
      const north = sampled(v, back(atX), atY, back(atZ), nx, ny, nz);
      const up = sampled(w, back(atX), back(atY), atZ, nx, ny, nz);
      atX = add(x.four(i), scaled(east, span));
      atY = add(y.four(i), scaled(north, span));
      atZ = add(z.four(i), scaled(up, span));
    }
    x.setFour(i, atX);
    y.setFour(i, atY);
    z.setFour(i, atZ);
  }
}

/**
 * Each sample takes the value at the place that it has come from, for rows of cells. `axis` is that of the faces which
 * the field lies on, or −1 for the cells' middles. Where `reach` is not below `band`, the field is only copied.
 */
export function advect(
  first: i32,
  last: i32,
  field: ReadonlyFloats,
  out: Floats,
  axis: i32,
  reach: ReadonlyFloats,
  band: f32,
  u: ReadonlyFloats,
  v: ReadonlyFloats,
  w: ReadonlyFloats,
  nx: i32,
  ny: i32,
  nz: i32,
  seconds: f32,
): void {
  const inX = splat(axis === 0 ? 0 : 0.5);
  const inY = splat(axis === 1 ? 0 : 0.5);
  const inZ = splat(axis === 2 ? 0 : 0.5);
  for (let row = first; row < last; row++) {
    const y = add(splat(<f32>(row % ny)), inY);
    const z = add(splat(<f32>(row / ny)), inZ);
    for (let column = 0; column < nx; column += 4) {
      const at = row * nx + column;
      if (!v128.any_true(less(reach.four(at), splat(band)))) {
        out.setFour(at, field.four(at));
        continue;
      }
      const x = add(counting(column), inX);
      let atX = x;
      let atY = y;
      let atZ = z;
      for (let half = 1; half <= 2; half++) {
        const span: f32 = 0.5 * <f32>half * seconds;
        const east = sampled(u, atX, back(atY), back(atZ), nx, ny, nz);
        const north = sampled(v, back(atX), atY, back(atZ), nx, ny, nz);
        const up = sampled(w, back(atX), back(atY), atZ, nx, ny, nz);
        atX = sub(x, scaled(east, span));
        atY = sub(y, scaled(north, span));
        atZ = sub(z, scaled(up, span));
      }
      out.setFour(at, sampled(field, sub(atX, inX), sub(atY, inY), sub(atZ, inZ), nx, ny, nz));
    }
  }
}
