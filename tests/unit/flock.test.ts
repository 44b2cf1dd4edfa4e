import { describe, expect, it } from 'vitest';
import { floats, inWorkspace } from '../../main/kernels/workspace';
import { STEEPEST_WALK_DEG } from '../../main/motion/range';
import { standingIn, treesWithin } from '../../main/motion/surroundings';
import { BLIND_COSINE, surveyFlock, type Boids } from '../../main/solvers/swarm/boids';
import { SUM, SUM_STRIDE } from '../../main/solvers/swarm/steering';
import { ANIMAL_NAMES } from '../../shared/animals/animals';
import { bodyOf } from '../../shared/animals/bodies';
import { gapToPlot } from '../../shared/buildings/settlement';
import { boundsAround } from '../../shared/landscape/grid';
import { groundAt, slopeAt } from '../../shared/landscape/sampling';
import { signedRandom } from '../../shared/math/random';
import { slopeOf } from '../../shared/math/scalar';
import { add, cross, dot, length, normalise, subtract, type Vec3 } from '../../shared/math/vector';
import type { FlockRecipe } from '../../shared/motion/flock';
import { CONE, pointsOf } from '../support/moving';
import { around, at, fly, smallWorld, streetOf, swarmOf } from '../support/swarms';

async function flockOf(params: object, below: Record<string, unknown>[] = [], rest = {}, layer = {}) {
  const swarm = await swarmOf(smallWorld([...below, { kind: 'flock', params, ...layer }], rest));
  const { grid, parts } = swarm.landscape;
  return { ...swarm, recipe: swarm.recipe as FlockRecipe, ground: { grid, height: parts.height } };
}

const placesOf = ({ columns: { x, y, z } }: Boids) => Array.from(x, (_, i): Vec3 => [x[i], y[i], z[i]]);

/** The mean cosine between each one's heading and its nearest neighbour's. */
function orderOf(boids: Boids) {
  const [places, { east, north, up }] = [placesOf(boids), boids.columns];
  const headingOf = (i: number) => normalise([east[i], north[i], up[i]]);
  const cosines = places.map((place, i) => {
    const gaps = places.map((other, j) => (i === j ? Infinity : length(subtract(place, other))));
    return dot(headingOf(i), headingOf(gaps.indexOf(Math.min(...gaps))));
  });
  return cosines.reduce((a, b) => a + b) / places.length;
}

it.each([12, 60, 3000])('the grid finds the same neighbours as brute force, spread over %i m', (spread) => {
  inWorkspace(() => {
    const [x, y, z, east, north, up] = [0, 1, 2, 3, 4, 5].map((column) =>
      floats(700).map((_, i) => signedRandom(i, column, 1) * (column < 3 ? (i < 350 ? spread : 12) / 2 : 1)),
    );
    const { order, sums } = surveyFlock({ x, y, z, east, north, up }, 3, 1);
    for (const [n, i] of order.entries()) {
      const seen = Array.from(x, (_, j) => subtract([x[j], y[j], z[j]], [x[i], y[i], z[i]])).filter(
        (offset, j) =>
          j !== i &&
          length(offset) < 3 &&
          dot(normalise(offset), normalise([east[i], north[i], up[i]])) > BLIND_COSINE,
      );
      expect(sums[SUM_STRIDE * n + SUM.count]).toBe(seen.length);
      expect(sums[SUM_STRIDE * n + SUM.offset]).toBeCloseTo(seen.reduce(add, [0, 0, 0])[0], 3);
    }
  });
});

describe('birds', () => {
  const starlings = { animal: 'starling', count: 300 };

  it('alignment rises from a random start, and does so by its own rule', async () => {
    const ordersWith = async (alignment: number) => {
      const orders: number[] = [];
      const { recipe } = await flockOf({ ...starlings, alignment, straggle: 0 });
      // A lure that stands still holds them together, and favours no heading.
      const tours = [{ ...recipe.tours[0], step: 1e9 }];
      fly({ ...recipe, tours }, 241, (boids, step) => step % 240 === 0 && orders.push(orderOf(boids)));
      return [orders[0], orders.at(-1)!];
    };
    const [[first, later], [, unruly]] = [await ordersWith(1), await ordersWith(0)];
    expect(first).toBeLessThan(0.2);
    expect(later).toBeGreaterThan(0.8);
    expect(unruly).toBeLessThan(later - 0.2);
  });

  it('separation keeps them from touching', async () => {
    const touchesWith = async (separation: number) => {
      let touches = 0;
      fly((await flockOf({ ...starlings, separation })).recipe, 300, (boids, step) => {
        const places = step > 100 && step % 20 === 0 ? placesOf(boids) : [];
        touches += places.filter((a) => places.some((b) => a !== b && length(subtract(a, b)) < 0.4)).length;
      });
      return touches;
    };
    expect(await touchesWith(1)).toBeLessThan(0.2 * (await touchesWith(0)));
  });

  it('none accelerates harder than its greatest force over its mass', async () => {
    const { recipe } = await flockOf({ mass: 2 });
    let [before, hardest] = [[] as Vec3[], 0];
    fly(recipe, 200, ({ columns: { east, north, up } }) => {
      const now = Array.from(east, (_, i): Vec3 => [east[i], north[i], up[i]]);
      hardest = Math.max(hardest, ...before.map((velocity, i) => 24 * length(subtract(now[i], velocity))));
      before = now;
    });
    expect(hardest).toBeCloseTo(recipe.greatestForce / recipe.mass, 2);
  });

  it('none enters the ground, a roof or a crown in 10,000 steps, and steering does nearly all of that', async () => {
    const { recipe, landscape, ground } = await flockOf(
      { animal: 'starling', count: 60, height: 1, curves: [around('home', 0, 0, 60)] },
      [
        { kind: 'noise', params: { height: 25, featureSize: 260 } },
        {
          kind: 'settlement',
          params: { style: 'town', steepestSlopeDeg: 40, curves: [streetOf([-70, 0], [70, 0])] },
        },
        { kind: 'ecosystem', params: { wild: 0, heroes: [{ species: 'oak', x: 0, y: 45, height: 28 }] } },
      ],
    );
    const { masses } = standingIn(landscape);
    const [oak] = treesWithin(landscape, boundsAround(0, 45, 5)).trees;
    let [inside, overRoofs, turnedBack] = [0, 0, 0];
    fly(recipe, 10_000, (boids) => {
      turnedBack = boids.turnedBack;
      for (const [x, y, z] of placesOf(boids)) {
        const under =
          Math.abs(y) < 30
            ? masses.filter((mass) => Math.abs(mass.x - x) < 15 && gapToPlot(mass, x, y) === 0)
            : [];
        const crown = Math.hypot(x, y - 45) < 8 ? groundAt(ground, 0, 45) + oak.height : -Infinity;
        overRoofs += Number(under.length > 0);
        inside += Number(z < Math.max(groundAt(ground, x, y), crown, ...under.map(({ top }) => top)));
      }
    });
    expect(inside).toBe(0);
    expect(overRoofs).toBeGreaterThan(20_000);
    expect(turnedBack / (60 * 10_000)).toBeLessThan(0.002);
  });

  it('they follow their route from end to end, and keep from a threat on it', async () => {
    const route = { kind: 'route', points: pointsOf([-150, 50], [150, 50]) };
    const watch = async (...more: object[]) => {
      const seen: Vec3[] = [];
      fly((await flockOf({ count: 20, curves: [route, ...more] })).recipe, 1500, (boids) =>
        seen.push(...placesOf(boids)),
      );
      return seen;
    };
    const near = (seen: Vec3[]) => seen.filter(([x, y]) => Math.hypot(x, y - 50) < 20).length;
    const calm = await watch();
    expect([
      calm.some(([x]) => x < -130),
      calm.some(([x]) => x > 130),
      calm.every(([, y]) => Math.abs(y - 50) < 70),
    ]).toEqual([true, true, true]);
    expect(near(await watch(at('threat', 0, 50, { radius: 30 })))).toBeLessThan(0.05 * near(calm));
  });

  it('strength thins the flock', async () => {
    expect((await flockOf({}, [], {}, { strength: 0.5 })).recipe.count).toBe(30);
  });
});

describe('on an island', () => {
  const island = { size: [1000, 1000] };
  const shore = [around('home', 290, 0, 70)];

  it('fish stay under water and over the bed', async () => {
    const { recipe, ground } = await flockOf({ animal: 'fish', count: 60, curves: shore }, CONE, island);
    let astray = 0;
    fly(
      recipe,
      3000,
      (boids) =>
        (astray += placesOf(boids).filter(([x, y, z]) => z >= 0 || z <= groundAt(ground, x, y)).length),
    );
    expect(astray).toBe(0);
  });

  it('a herd keeps to dry ground that is not too steep, and roams', async () => {
    const { recipe, ground } = await flockOf(
      { animal: 'deer', curves: [around('home', 200, 0, 150)] },
      CONE,
      island,
    );
    const seen: Vec3[] = [];
    fly(recipe, 4000, (boids) => seen.push(...placesOf(boids)));
    const isBarred = ([x, y]: Vec3) =>
      groundAt(ground, x, y) < -0.2 || slopeAt(ground, x, y) > 1.1 * slopeOf(STEEPEST_WALK_DEG);
    expect(seen.filter(isBarred).length).toBe(0);
    expect(seen.some((place) => length(subtract(place, seen[0])) > 60)).toBe(true);
  });

  it('fish on dry land say so', async () => {
    expect((await flockOf({ animal: 'fish' })).outcome.warning).toContain('no water');
  });
});

it.each(ANIMAL_NAMES)('the body of a %s faces outwards, and moves with its beat', (animal) => {
  const { positions, normals, indices, sines } = bodyOf(animal);
  const vectorAt = (values: Float32Array, i: number): Vec3 => [
    values[3 * i],
    values[3 * i + 1],
    values[3 * i + 2],
  ];
  let [volume, agreeing] = [0, 0];
  for (let i = 0; i < indices.length; i += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => vectorAt(positions, indices[i + corner]));
    volume += dot(a, cross(b, c));
    agreeing += Number(dot(cross(subtract(b, a), subtract(c, a)), vectorAt(normals, indices[i])) > 0);
  }
  expect(volume).toBeGreaterThan(0);
  expect(agreeing / (indices.length / 3)).toBeGreaterThan(0.8);
  expect(Math.max(...sines)).toBeGreaterThan(0.03);
});
