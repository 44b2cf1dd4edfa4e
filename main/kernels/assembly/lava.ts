// The sums over neighbours of solvers/lava/flow.ts. Particles are sorted as solvers/neighbourGrid.ts has them,
// and lie in one plane, so a particle's neighbours are in its middle three runs. Places are in radii.
import { Floats, ReadonlyFloats, ReadonlyInts } from './simd/arrays';
import {
  add,
  counting,
  div,
  less,
  max,
  mul,
  only,
  positive,
  splat,
  sqrt,
  square,
  sub,
  total,
} from './simd/lanes';

/**
 * Gives each molten particle seven sums. With q for distance, w = (1 − q²)³ and m for being molten, they are of w, of
 * w·m, of (1 − q)² along the line from the neighbour (two), of w times the difference in velocity (two), and of w·m
 * times the difference in temperature.
 */
export function sumNeighbours(
  x: ReadonlyFloats,
  y: ReadonlyFloats,
  east: ReadonlyFloats,
  north: ReadonlyFloats,
  heat: ReadonlyFloats,
  molten: ReadonlyFloats,
  rows: ReadonlyInts,
  columns: ReadonlyInts,
  starts: ReadonlyInts,
  rowSteps: ReadonlyInts,
  rowMask: i32,
  sums: Floats,
  count: i32,
): void {
  const one = splat(1);
  for (let i = 0; i < count; i++) {
    if (molten[i] === 0) continue;
    const ownX = splat(x[i]);
    const ownY = splat(y[i]);
    const ownHeat = splat(heat[i]);
    let all = splat(0);
    let liquid = all;
    let pushEast = all;
    let pushNorth = all;
    let dragEast = all;
    let dragNorth = all;
    let warming = all;
    for (let run = 3; run < 6; run++) {
      const cell = ((rows[i] + rowSteps[run]) & rowMask) + columns[i];
      const end = starts[cell + 2];
      for (let j = starts[cell - 1]; j < end; j += 4) {
        const isInRun = less(counting(j), splat(<f32>end));
        const dx = sub(ownX, x.four(j));
        const dy = sub(ownY, y.four(j));
        const squared = add(square(dx), square(dy));
        const nearness = only(isInRun, positive(sub(one, squared)));
        const weight = mul(nearness, square(nearness));
        const distance = max(sqrt(squared), splat(1e-6));
        const push = only(isInRun, div(square(positive(sub(one, distance))), distance));
        const moltenWeight = mul(weight, molten.four(j));
        all = add(all, weight);
        liquid = add(liquid, moltenWeight);
        pushEast = add(pushEast, mul(push, dx));
        pushNorth = add(pushNorth, mul(push, dy));
        dragEast = add(dragEast, mul(weight, east.four(j)));
        dragNorth = add(dragNorth, mul(weight, north.four(j)));
        warming = add(warming, mul(moltenWeight, sub(heat.four(j), ownHeat)));
      }
    }
    const weights = total(all);
    sums[7 * i] = weights;
    sums[7 * i + 1] = total(liquid);
    sums[7 * i + 2] = total(pushEast);
    sums[7 * i + 3] = total(pushNorth);
    sums[7 * i + 4] = total(dragEast) - weights * east[i];
    sums[7 * i + 5] = total(dragNorth) - weights * north[i];
    sums[7 * i + 6] = total(warming);
  }
}
