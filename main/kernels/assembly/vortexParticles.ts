// Puts what particles carry back on a grid, with Monaghan's M4′ kernel, which keeps their first three moments.
import { Floats, ReadonlyFloats } from './simd/arrays';
import { abs, add, less, linear, mul, scaled, splat, square, sub, where } from './simd/lanes';

/** For the samples at −1, 0, 1 and 2, of a place that is some share of the way from 0 to 1. */
function weightsAt(share: f32): v128 {
  const gap = abs(sub(f32x4(-1, 0, 1, 2), splat(share)));
  const inner = add(splat(1), mul(square(gap), linear(-2.5, 1.5, gap)));
  return where(less(gap, splat(1)), inner, scaled(mul(square(sub(splat(2), gap)), sub(splat(1), gap)), 0.5));
}

function addRows(field: Floats, at: i32, nx: i32, alongX: v128, alongY: v128, strength: f32): void {
  field.setFour(at, add(field.four(at), scaled(alongX, strength * f32x4.extract_lane(alongY, 0))));
  field.setFour(at + nx, add(field.four(at + nx), scaled(alongX, strength * f32x4.extract_lane(alongY, 1))));
  field.setFour(
    at + 2 * nx,
    add(field.four(at + 2 * nx), scaled(alongX, strength * f32x4.extract_lane(alongY, 2))),
  );
  field.setFour(
    at + 3 * nx,
    add(field.four(at + 3 * nx), scaled(alongX, strength * f32x4.extract_lane(alongY, 3))),
  );
}

/** The field's samples lie at the offsets within their cells. A particle that reaches past the grid is dropped. */
export function remesh(
  x: ReadonlyFloats,
  y: ReadonlyFloats,
  z: ReadonlyFloats,
  strengths: ReadonlyFloats,
  count: i32,
  field: Floats,
  offsetX: f32,
  offsetY: f32,
  offsetZ: f32,
  nx: i32,
  ny: i32,
  nz: i32,
): void {
  const plane = nx * ny;
  for (let p = 0; p < count; p++) {
    const atX = x[p] - offsetX;
    const atY = y[p] - offsetY;
    const atZ = z[p] - offsetZ;
    if (!(
      atX >= 1 &&
      atY >= 1 &&
      atZ >= 1 &&
      atX < <f32>(nx - 2) &&
      atY < <f32>(ny - 2) &&
      atZ < <f32>(nz - 2)
    ))
      continue;
    const at = <i32>atX - 1 + nx * (<i32>atY - 1) + plane * (<i32>atZ - 1);
    const alongX = weightsAt(atX - Mathf.floor(atX));
    const alongY = weightsAt(atY - Mathf.floor(atY));
    const alongZ = scaled(weightsAt(atZ - Mathf.floor(atZ)), strengths[p]);
    addRows(field, at, nx, alongX, alongY, f32x4.extract_lane(alongZ, 0));
    addRows(field, at + plane, nx, alongX, alongY, f32x4.extract_lane(alongZ, 1));
    addRows(field, at + 2 * plane, nx, alongX, alongY, f32x4.extract_lane(alongZ, 2));
    addRows(field, at + 3 * plane, nx, alongX, alongY, f32x4.extract_lane(alongZ, 3));
  }
}
