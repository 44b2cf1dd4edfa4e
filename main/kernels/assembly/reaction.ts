// One step of solvers/patterns/reaction.ts. Fields have a border of one sample all round.
import { Floats } from './simd/arrays';
import { add, greater, linear, min, mul, only, scaled, splat, square, sub } from './simd/lanes';

/** The product dies away into subnormal numbers, which are many times slower to multiply. */
const NEGLIGIBLE: f32 = 1e-12;

/** Fills the border from the far side. */
function wrap(field: Floats, side: i32): void {
  const stride = side + 2;
  for (let start = stride; start <= side * stride; start += stride) {
    field[start] = field[start + side];
    field[start + side + 1] = field[start + 1];
  }
  for (let i = 0; i < stride; i++) {
    field[i] = field[side * stride + i];
    field[(side + 1) * stride + i] = field[stride + i];
  }
}

function pair(field: Floats, i: i32, step: i32): v128 {
  return add(field.four(i - step), field.four(i + step));
}

/** Six times the Laplacian. */
function bend(field: Floats, i: i32, stride: i32): v128 {
  const sides = add(pair(field, i, 1), pair(field, i, stride));
  const corners = add(pair(field, i, stride - 1), pair(field, i, stride + 1));
  return add(scaled(sub(sides, scaled(field.four(i), 5)), 4), corners);
}

/** It is not banded, since a step is over before another thread could join in. */
export function react(
  food: Floats,
  product: Floats,
  nextFood: Floats,
  nextProduct: Floats,
  side: i32,
  feed: f32,
  kill: f32,
  grain: f32,
  foodSpread: f32,
  productSpread: f32,
): void {
  const stride = side + 2;
  wrap(food, side);
  wrap(product, side);
  for (let start = stride + 1; start <= side * stride + 1; start += stride) {
    for (let i = start; i < start + side; i += 4) {
      const eaten = mul(food.four(i), square(product.four(i)));
      const fed = add(linear(feed, 1 - feed, food.four(i)), scaled(bend(food, i, stride), foodSpread / 6));
      const combed = scaled(sub(pair(product, i, 1), pair(product, i, stride)), grain * productSpread);
      const spread = add(scaled(bend(product, i, stride), productSpread / 6), combed);
      const left = add(add(scaled(product.four(i), 1 - feed - kill), eaten), spread);
      nextFood.setFour(i, sub(fed, eaten));
      nextProduct.setFour(i, only(greater(left, splat(NEGLIGIBLE)), min(left, splat(1))));
    }
  }
}
