// The pattern, cellular and reaction kernels, one place at a time.
import type { Octave } from '../../main/solvers/fractalNoise';
import type { Fold } from '../../main/solvers/patterns/perlin';
import { DIFFUSION, type Mixture, type Rates } from '../../main/solvers/patterns/reaction';
import { signedRandom } from '../../shared/math/random';
import { octaveAt } from './noise';

const FOLDED: Record<Fold, (noise: number, before: number) => number> = {
  fbm: (noise) => noise,
  turbulence: Math.abs,
  ridged: (noise, before) => (1 - Math.abs(noise)) ** 2 * Math.min(1, 2 * before),
  billow: (noise) => 1 - (1 - Math.abs(noise)) ** 2,
};

export function referenceSum(fold: Fold, octaves: Octave[], [u, v]: number[], [pushU, pushV]: number[]) {
  let [sum, signal] = [0, 1];
  for (const octave of octaves) {
    const noise = octaveAt(octave, u + octave.warpShare * pushU, v + octave.warpShare * pushV);
    signal = FOLDED[fold](noise, signal);
    sum += octave.amplitude * signal;
  }
  return sum;
}

/** The points of 11 × 11 squares, far more than the kernel searches, nearest first. */
export function pointsAround(u: number, v: number, jitter: number, key: number) {
  return Array.from({ length: 121 }, (_, i) => {
    const [column, row] = [Math.floor(u) - 5 + (i % 11), Math.floor(v) - 5 + Math.floor(i / 11)];
    const [x, y, level] = [0, 1, 2].map((draw) => signedRandom(column, row, key + draw));
    const distance = Math.hypot(column + 0.5 + (jitter * x) / 2 - u, row + 0.5 + (jitter * y) / 2 - v);
    return { distance, level };
  }).toSorted((a, b) => a.distance - b.distance);
}

export function referenceLevel(points: ReturnType<typeof pointsAround>, edgeWidth: number) {
  let [sum, weights] = [0, 0];
  for (const { distance, level } of points) {
    const weight = Math.max(0, 1 - (distance - points[0].distance) / edgeWidth) ** 2;
    sum += weight * level;
    weights += weight;
  }
  return 0.5 + (0.5 * sum) / weights;
}

export function referenceStep({ side, food, product }: Mixture, { feed, kill, grain }: Rates): Mixture {
  const near = (field: Float32Array, i: number, across: number, down: number) =>
    field[((Math.floor(i / side) + down + side) % side) * side + ((i + across + side) % side)];
  const pair = (field: Float32Array, i: number, across: number, down: number) =>
    near(field, i, across, down) + near(field, i, -across, -down);
  const laplacian = (field: Float32Array, i: number) => {
    const sides = pair(field, i, 1, 0) + pair(field, i, 0, 1);
    return (4 * sides + pair(field, i, 1, 1) + pair(field, i, 1, -1) - 20 * field[i]) / 6;
  };
  const eaten = food.map((u, i) => u * product[i] ** 2);
  const spread = (i: number) =>
    laplacian(product, i) + grain * (pair(product, i, 1, 0) - pair(product, i, 0, 1));
  return {
    side,
    food: food.map((u, i) => u + DIFFUSION.foodSpread * laplacian(food, i) - eaten[i] + feed * (1 - u)),
    product: product.map((v, i) => v + DIFFUSION.productSpread * spread(i) + eaten[i] - (feed + kill) * v),
  };
}
