// The Gray-Scott reaction, in the form of Pearson (1993), on a lattice that wraps round:
//   ∂u/∂t = Du ∇²u − u v² + feed (1 − u)        ∂v/∂t = Dv ∇²v + u v² − (feed + kill) v
// Steps are explicit and of unit length, with the nine-point Laplacian, which has no favourite direction.
// The pattern is v. It repeats every 256 cells, which is about 21 features.
import type { Field } from '../../../shared/landscape/grid';
import { random } from '../../../shared/math/random';
import { clamp, rangeOf } from '../../../shared/math/scalar';
import { react } from '../../kernels/built/reaction';
import { floats, inWorkspace } from '../../kernels/workspace';
import { keptLattice, readLattice } from './lattice';
import { warpPlaces } from './perlin';
import { pointwise, type Sampler } from './places';

export interface Rates {
  readonly feed: number;
  readonly kill: number;
  /** How much faster v spreads along rows than across them, which combs stripes straight. */
  readonly grain: number;
}

export const REACTIONS = {
  coral: { feed: 0.0545, kill: 0.062, grain: 0 },
  spots: { feed: 0.03, kill: 0.062, grain: 0 },
  stripes: { feed: 0.037, kill: 0.06, grain: 0.12 },
  maze: { feed: 0.029, kill: 0.057, grain: 0 },
  holes: { feed: 0.039, kill: 0.058, grain: 0 },
} satisfies Record<string, Rates>;

/** The food u and the product v, on a square lattice. */
export interface Mixture {
  readonly side: number;
  readonly food: Field;
  readonly product: Field;
}

export const DIFFUSION = { foodSpread: 0.21, productSpread: 0.105 };

const SIDE = 256;
const CELLS_PER_FEATURE = 12;
const SEEDS = 70;
const SEED_RADIUS = 4;
const FEWEST_STEPS = 100;
const MOST_STEPS = 8000;
/** With less contrast than this, v is the same everywhere. */
const FAINTEST = 0.01;

/** Advances a mixture in place. */
export function advance({ side, food, product }: Mixture, rates: Rates, steps: number): void {
  const stride = side + 2;
  inWorkspace(() => {
    // With a border, which the kernel fills from the far side.
    let [now, next] = [0, 1].map(() => [floats(stride * stride), floats(stride * stride)]);
    const eachRow = (copy: (inner: Field, bordered: Field) => void): void => {
      for (const [which, field] of [food, product].entries())
        for (let row = 0; row < side; row++)
          copy(
            field.subarray(row * side).subarray(0, side),
            now[which].subarray((row + 1) * stride + 1).subarray(0, side),
          );
    };
    eachRow((inner, bordered) => bordered.set(inner));
    const { feed, kill, grain } = rates;
    for (let step = 0; step < steps; step++) {
      const fields = { food: now[0], product: now[1], nextFood: next[0], nextProduct: next[1] };
      react({ ...fields, side, feed, kill, grain, ...DIFFUSION });
      [now, next] = [next, now];
    }
    eachRow((inner, bordered) => inner.set(bordered));
  });
}

function seeded(key: number): Mixture {
  const food = new Float32Array(SIDE * SIDE).fill(1);
  const product = new Float32Array(SIDE * SIDE);
  for (let seed = 0; seed < SEEDS; seed++) {
    const [column, row] = [0, 1].map((axis) => Math.floor(SIDE * random(seed, axis, key)));
    for (let y = -SEED_RADIUS; y <= SEED_RADIUS; y++) {
      for (let x = -SEED_RADIUS; x <= SEED_RADIUS; x++) {
        if (Math.hypot(x, y) > SEED_RADIUS) continue;
        const i = ((row + y + SIDE) % SIDE) * SIDE + ((column + x + SIDE) % SIDE);
        food[i] = 0.5;
        product[i] = 0.15 + 0.3 * random(i, 2, key);
      }
    }
  }
  return { side: SIDE, food, product };
}

function grown(rates: Rates, steps: number, key: number): Field {
  const mixture = seeded(key);
  advance(mixture, rates, steps);
  return mixture.product;
}

export function reactionPattern(
  rates: Rates,
  settings: { growth: number; warp: number; key: number },
): Sampler {
  const { growth, warp, key } = settings;
  const steps = Math.round(FEWEST_STEPS + (MOST_STEPS - FEWEST_STEPS) * growth ** 2);
  const product = keptLattice([rates, steps, key], () => grown(rates, steps, key));
  const [low, high] = rangeOf(product);
  if (high < FAINTEST) throw new Error('The reaction dies out at this feed and kill. Lower Kill');
  if (high - low < FAINTEST)
    throw new Error('The reaction fills everything at this feed and kill. Raise Kill');
  const read = pointwise((u, v) =>
    clamp((readLattice(product, SIDE, u * CELLS_PER_FEATURE, v * CELLS_PER_FEATURE) - low) / (high - low)),
  );
  return (places) => read(warpPlaces(places, { warp: warp / 2, key, roughness: 0, finest: 1 }));
}
