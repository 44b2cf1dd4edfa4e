// Stencils on the grid of liquidTransport.ts. The banded ones take the layers between its bottom and its top, and leave
// nonsense in the outermost cells of each, for the caller to replace.
import { Floats, ReadonlyFloats, ReadonlyInts } from './simd/arrays';
import {
  abs,
  add,
  clamp,
  div,
  greater,
  less,
  max,
  min,
  mul,
  only,
  positive,
  scaled,
  splat,
  sqrt,
  square,
  sub,
  total,
  where,
} from './simd/lanes';

function nearer(phi: ReadonlyFloats, i: i32, step: i32): v128 {
  return min(abs(phi.four(i - step)), abs(phi.four(i + step)));
}

function crosses(phi: ReadonlyFloats, i: i32, other: i32): v128 {
  return v128.xor(less(phi.four(i), splat(0)), less(phi.four(other), splat(0)));
}

/** The central difference, or that across the surface if it is steeper, as in a thin sheet. */
function steepness(phi: ReadonlyFloats, i: i32, step: i32): v128 {
  const behind = only(crosses(phi, i, i - step), abs(sub(phi.four(i), phi.four(i - step))));
  const ahead = only(crosses(phi, i, i + step), abs(sub(phi.four(i), phi.four(i + step))));
  return max(scaled(abs(sub(phi.four(i + step), phi.four(i - step))), 0.5), max(behind, ahead));
}

/** One Jacobi sweep towards |∇φ| = 1, up to `band`. Cells beside the surface are only scaled, by a share of what they lack. */
export function redistance(
  first: i32,
  last: i32,
  phi: ReadonlyFloats,
  out: Floats,
  nx: i32,
  ny: i32,
  band: f32,
  easing: f32,
): void {
  const plane = nx * ny;
  for (let i = (first + 1) * plane; i < (last + 1) * plane; i += 4) {
    const a = nearer(phi, i, 1);
    const b = nearer(phi, i, nx);
    const c = nearer(phi, i, plane);
    const least = min(a, min(b, c));
    const most = max(a, max(b, c));
    const middle = sub(add(a, add(b, c)), add(least, most));
    const byOne = add(least, splat(1));
    const byTwo = scaled(
      add(add(least, middle), sqrt(positive(sub(splat(2), square(sub(least, middle)))))),
      0.5,
    );
    const sum = add(a, add(b, c));
    const squares = add(square(a), add(square(b), square(c)));
    const byThree = scaled(
      add(sum, sqrt(positive(sub(square(sum), scaled(sub(squares, splat(1)), 3))))),
      1 / 3.0,
    );
    const distance = min(
      splat(band),
      where(greater(byOne, middle), where(greater(byTwo, most), byThree, byTwo), byOne),
    );
    const own = phi.four(i);
    const isBeside = v128.or(
      v128.or(
        v128.or(crosses(phi, i, i - 1), crosses(phi, i, i + 1)),
        v128.or(crosses(phi, i, i - nx), crosses(phi, i, i + nx)),
      ),
      v128.or(crosses(phi, i, i - plane), crosses(phi, i, i + plane)),
    );
    const slope = sqrt(
      add(square(steepness(phi, i, 1)), add(square(steepness(phi, i, nx)), square(steepness(phi, i, plane)))),
    );
    const eased = div(own, add(splat(1), scaled(sub(clamp(slope, 0.3, 4), splat(1)), easing)));
    out.setFour(i, where(isBeside, eased, where(less(own, splat(0)), f32x4.neg(distance), distance)));
  }
}

function around(field: ReadonlyFloats, i: i32, nx: i32, plane: i32): v128 {
  return add(
    add(add(field.four(i - 1), field.four(i + 1)), add(field.four(i - nx), field.four(i + nx))),
    add(field.four(i - plane), field.four(i + plane)),
  );
}

/** Gives each unknown sample the mean of its known neighbours. `known` is 1 or 0, and an unknown value is 0. */
export function extend(
  first: i32,
  last: i32,
  field: ReadonlyFloats,
  known: ReadonlyFloats,
  out: Floats,
  outKnown: Floats,
  nx: i32,
  ny: i32,
): void {
  const plane = nx * ny;
  for (let i = (first + 1) * plane; i < (last + 1) * plane; i += 4) {
    const count = around(known, i, nx, plane);
    const mean = div(around(field, i, nx, plane), max(count, splat(1)));
    out.setFour(i, where(greater(known.four(i), splat(0)), field.four(i), mean));
    outKnown.setFour(i, min(splat(1), add(count, known.four(i))));
  }
}

/** Moves each sample a share of the way along its Laplacian, with a share for each axis. */
export function diffuse(
  first: i32,
  last: i32,
  field: ReadonlyFloats,
  out: Floats,
  nx: i32,
  ny: i32,
  shareX: f32,
  shareY: f32,
  shareZ: f32,
): void {
  const plane = nx * ny;
  for (let i = (first + 1) * plane; i < (last + 1) * plane; i += 4) {
    const level = add(
      scaled(add(field.four(i - 1), field.four(i + 1)), shareX),
      scaled(add(field.four(i - nx), field.four(i + nx)), shareY),
    );
    const upright = scaled(add(field.four(i - plane), field.four(i + plane)), shareZ);
    out.setFour(i, add(add(level, upright), scaled(field.four(i), 1 - 2 * (shareX + shareY + shareZ))));
  }
}

/** One part of a curl: the difference of `a` over one step, less that of `b` over another. A step may be negative. */
export function curlPart(
  first: i32,
  last: i32,
  a: ReadonlyFloats,
  stepA: i32,
  b: ReadonlyFloats,
  stepB: i32,
  out: Floats,
  plane: i32,
): void {
  for (let i = (first + 1) * plane; i < (last + 1) * plane; i += 4)
    out.setFour(i, sub(sub(a.four(i + stepA), a.four(i)), sub(b.four(i + stepB), b.four(i))));
}

function applied(
  x: ReadonlyFloats,
  i: i32,
  diagonal: ReadonlyFloats,
  west: ReadonlyFloats,
  south: ReadonlyFloats,
  below: ReadonlyFloats,
  nx: i32,
  plane: i32,
): v128 {
  const alongX = add(mul(west.four(i), x.four(i - 1)), mul(west.four(i + 1), x.four(i + 1)));
  const alongY = add(mul(south.four(i), x.four(i - nx)), mul(south.four(i + nx), x.four(i + nx)));
  const alongZ = add(mul(below.four(i), x.four(i - plane)), mul(below.four(i + plane), x.four(i + plane)));
  return sub(mul(diagonal.four(i), x.four(i)), add(alongX, add(alongY, alongZ)));
}

/**
 * Conjugate gradients with the diagonal as preconditioner, from the `x` that is given. `groups` are the first cells of
 * the fours that hold unknowns. `residual` comes as the right-hand side. It gives the iterations that it took.
 */
export function conjugateGradients(
  x: Floats,
  residual: Floats,
  diagonal: ReadonlyFloats,
  west: ReadonlyFloats,
  south: ReadonlyFloats,
  below: ReadonlyFloats,
  search: Floats,
  product: Floats,
  inverse: Floats,
  groups: ReadonlyInts,
  count: i32,
  nx: i32,
  plane: i32,
  tolerance: f32,
  mostIterations: i32,
): i32 {
  let sum = splat(0);
  let given = splat(0);
  for (let g = 0; g < count; g++) {
    const i = groups[g];
    inverse.setFour(i, only(greater(diagonal.four(i), splat(0)), div(splat(1), diagonal.four(i))));
    given = add(given, mul(square(residual.four(i)), inverse.four(i)));
    residual.setFour(i, sub(residual.four(i), applied(x, i, diagonal, west, south, below, nx, plane)));
    search.setFour(i, mul(residual.four(i), inverse.four(i)));
    sum = add(sum, mul(residual.four(i), search.four(i)));
  }
  let size = total(sum);
  const enough = tolerance * tolerance * total(given) + 1e-12;
  let iteration = 0;
  for (; iteration < mostIterations && size > enough; iteration++) {
    sum = splat(0);
    for (let g = 0; g < count; g++) {
      const i = groups[g];
      product.setFour(i, applied(search, i, diagonal, west, south, below, nx, plane));
      sum = add(sum, mul(product.four(i), search.four(i)));
    }
    if (!(total(sum) > 0)) break;
    const stride = size / total(sum);
    sum = splat(0);
    for (let g = 0; g < count; g++) {
      const i = groups[g];
      x.setFour(i, add(x.four(i), scaled(search.four(i), stride)));
      residual.setFour(i, sub(residual.four(i), scaled(product.four(i), stride)));
      sum = add(sum, mul(square(residual.four(i)), inverse.four(i)));
    }
    const kept = total(sum) / size;
    size = total(sum);
    for (let g = 0; g < count; g++) {
      const i = groups[g];
      search.setFour(i, add(mul(residual.four(i), inverse.four(i)), scaled(search.four(i), kept)));
    }
  }
  return iteration;
}
