import { describe, expect, it } from 'vitest';
import { inWorkspace } from '../../main/kernels/workspace';
import { ParticlePool } from '../../main/solvers/swarm/particlePool';
import { GRAVITY } from '../../shared/motion/ocean';
import {
  SPRITE,
  SPRITE_STRIDE,
  spritesAt,
  traitsOf,
  type ParticleLook,
  type ParticleRecipe,
} from '../../shared/motion/particles';
import { PARTICLE_PRESETS } from '../../shared/world/particlePresets';
import { expectSameBits } from '../support/engine';
import { CONE, pointsOf, ventAt } from '../support/moving';
import { around, at, smallWorld, streetOf, swarmOf } from '../support/swarms';
import { meanOf } from '../support/terrain';

/** Nothing acts on them but gravity, and all are alike. */
const PLAIN = {
  gravity: 1,
  drag: 0,
  turbulence: 0,
  coneDeg: 0,
  radius: 0,
  speedSpread: 0,
  lifetimeSpread: 0,
  onGround: 'pass',
  onWater: 'pass',
  curves: [at('emitter', 0, 0)],
};
const worldWith = (params: object, below: Record<string, unknown>[] = [], rest = {}, layer = {}) =>
  smallWorld([...below, { kind: 'particles', params: { ...PLAIN, ...params }, ...layer }], rest);

/** The pool's columns after some time. */
async function run(
  params: object,
  seconds: number,
  stepsPerSecond = 24,
  below: Record<string, unknown>[] = [],
) {
  const recipe = (await swarmOf(worldWith(params, below))).recipe as ParticleRecipe;
  return inWorkspace(() => {
    const pool = new ParticlePool(recipe, () => () => [0, 0]);
    pool.begin();
    for (let step = 0; step < Math.round(seconds * stepsPerSecond); step++)
      pool.step(step / stepsPerSecond, (step + 1) / stepsPerSecond);
    return Object.fromEntries(Object.entries(pool.columns).map(([name, column]) => [name, [...column]]));
  });
}

async function spritesOf(world: ReturnType<typeof worldWith>) {
  const { film, look } = await swarmOf(world);
  const whole = await film();
  const [rows, traits] = [
    new Float32Array(whole.slots * SPRITE_STRIDE),
    traitsOf(look as ParticleLook, whole.slots),
  ];
  return (seconds: number) =>
    Array.from({ length: spritesAt(whole, look as ParticleLook, traits, seconds, rows) }, (_, i) => [
      ...rows.subarray(i * SPRITE_STRIDE, (i + 1) * SPRITE_STRIDE),
    ]);
}

const ONE = { rate: 0.01, lifetime: 60 };

describe('motion', () => {
  it('a throw follows its parabola', async () => {
    const { x, y, z } = await run({ ...ONE, speed: 20, riseDeg: 30, bearingDeg: 90, lift: 5 }, 1.5);
    expect([x[0], y[0], z[0]]).toEqual(
      [20 * Math.cos(Math.PI / 6) * 1.5, 0, 5 + 10 * 1.5 - (GRAVITY * 1.5 ** 2) / 2].map((value) =>
        expect.closeTo(value, 3),
      ),
    );
  });

  it('drag gives the terminal speed g / k, at any length of step', async () => {
    const [slow, fast] = await Promise.all(
      [5, 240].map((rate) => run({ ...ONE, drag: 4, speed: 0 }, 4, rate)),
    );
    expect(slow.up[0]).toBeCloseTo(-GRAVITY / 4, 4);
    expect(slow.z[0]).toBeCloseTo((-GRAVITY / 4) * (4 - 0.25), 3);
    expect(fast.z[0]).toBeCloseTo(slow.z[0], 3);
  });

  it('a whole fountain is the same at 12 and at 96 steps a second', async () => {
    const params = {
      rate: 100,
      lifetime: 2,
      lifetimeSpread: 0.5,
      speed: 9,
      speedSpread: 0.4,
      coneDeg: 30,
      drag: 0.7,
    };
    const [slow, fast] = await Promise.all([12, 96].map((rate) => run(params, 5, rate)));
    for (const name of ['x', 'z', 'age'])
      expect(Math.max(...slow[name].map((value, i) => Math.abs(value - fast[name][i])))).toBeLessThan(1e-3);
  });

  it('a film does not depend on the timeline’s frame rate', async () => {
    const films = await Promise.all(
      [24, 60].map(async (frameRate) =>
        (await swarmOf(worldWith({ turbulence: 1, drag: 1 }, [], { timeline: { frameRate } }))).film(),
      ),
    );
    expectSameBits(films[0], films[1]);
  });

  it('a spring swings with the period 2π / √k', async () => {
    const { z } = await run({ ...ONE, gravity: 0, spring: Math.PI ** 2, speed: Math.PI }, 4.5, 96);
    expect(z[0]).toBeCloseTo(1, 2);
  });

  it('attractors draw them in, and repellers push them off', async () => {
    const east = async (kind: string) =>
      (
        await run(
          { ...ONE, gravity: 0, speed: 0, curves: [at('emitter', 0, 0), at(kind, 5, 0, { lift: 0 })] },
          0.5,
        )
      ).x[0];
    expect(await east('attractor')).toBeGreaterThan(0.2);
    expect(await east('repeller')).toBeLessThan(-0.2);
  });

  it('they drift with the world’s wind', async () => {
    const sprites = await spritesOf(
      worldWith({ gravity: 0, drag: 5, wind: 1, speed: 0 }, [{ kind: 'wind', params: { gustiness: 0 } }], {
        wind: { speed: 6, fromDeg: 270 },
      }),
    );
    expect(meanOf(Float32Array.from(sprites(3), (sprite) => sprite[SPRITE.velocity]))).toBeCloseTo(6, 0);
  });
});

describe('contact', () => {
  const dropped = { ...ONE, speed: 0, lift: GRAVITY / 2, bounciness: 0.5 };

  it('a bounce rises to the square of the bounciness', async () => {
    expect((await run({ ...dropped, onGround: 'bounce' }, 1.5, 480)).z[0] / dropped.lift).toBeCloseTo(
      0.25,
      1,
    );
  });

  it('they stick to the ground, and die on water above it', async () => {
    const params = { ...dropped, onGround: 'stick', onWater: 'die' };
    expect(await run(params, 3)).toMatchObject({ z: [0], age: [expect.closeTo(3 / 60, 4)] });
    const { age, z } = await run(params, 3, 24, [{ kind: 'water', params: { sea: true, seaLevel: 5 } }]);
    expect([age[0] >= 1, z[0]]).toEqual([true, 5]);
  });

  it('collisions spread them, and keep their momentum', async () => {
    const params = {
      rate: 2,
      burst: 200,
      lifetime: 60,
      gravity: 0,
      speed: 1,
      speedSpread: 0.9,
      coneDeg: 40,
      size: 0.3,
    };
    const [apart, meeting] = await Promise.all(
      [false, true].map((collide) => run({ ...params, collide }, 1, 96)),
    );
    const sum = (values: number[]) => values.slice(0, 200).reduce((a, b) => a + b);
    for (const axis of ['east', 'north', 'up']) expect(sum(meeting[axis])).toBeCloseTo(sum(apart[axis]), 2);
    expect(Math.max(...meeting.x)).toBeGreaterThan(Math.max(...apart.x));
  });
});

describe('births', () => {
  it('the steady population is rate times lifetime, from the first frame on', async () => {
    const sprites = await spritesOf(worldWith({ rate: 500, lifetime: 3, lifetimeSpread: 0.5 }));
    for (const seconds of [0, 2.51, 10])
      expect(Math.abs(sprites(seconds).length / 1500 - 1)).toBeLessThan(0.02);
  });

  it('a full pool lowers the rate, and says so', async () => {
    const { film, outcome } = await swarmOf(worldWith({ rate: 5000, lifetime: 4, pool: 1000 }));
    expect((await film()).slots).toBeLessThanOrEqual(1000);
    expect(outcome.warning).toContain('pool of 1,000 is full');
  });

  it('size, colour and opacity change with age', async () => {
    const look = {
      size: 1,
      sizeSpread: 0,
      growth: 3,
      shadeSpread: 0,
      colour: [255, 0, 0],
      endColour: [0, 0, 255],
      opacity: 1,
      fadeIn: 0,
      fadeOut: 1,
    };
    const sprites = (await spritesOf(worldWith({ ...look, gravity: 0, speed: 1, lifetime: 1 })))(1);
    expect(sprites.length).toBeGreaterThan(20);
    for (const [, , age, size, red, , blue, opacity] of sprites)
      expect([size, red, blue, opacity]).toEqual(
        [1 + 2 * age, 1 - age, age, 1 - age * age * (3 - 2 * age)].map((value) => expect.closeTo(value, 3)),
      );
  });

  it.each([
    ['a line', { curves: [{ kind: 'line', points: pointsOf([10, 5], [50, 5]) }] }, [10, 50, 5, 5]],
    ['a volume', { curves: [around('volume', 30, 0, 20)] }, [10, 50, -19, 19]],
    [
      'paint',
      { curves: [], strokes: [{ brush: 'paint', radius: 22, strength: 1, points: [[30, 0, 1]] }] },
      [11, 49, -19, 19],
    ],
  ])('%s gives them all over itself', async (_, params, bounds) => {
    const { homeX, homeY, age } = await run({ ...params, rate: 2000, lifetime: 2 }, 1);
    const [xs, ys] = [homeX, homeY].map((column) => column.filter((_value, i) => age[i] < 1));
    const found = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    for (const [i, metres] of bounds.entries()) expect(Math.abs(found[i] - metres)).toBeLessThan(4);
  });

  it('strength scales the rate, and a mask takes an emitter away', async () => {
    const params = { rate: 100, curves: [at('emitter', -100, 0), at('emitter', 100, 0)] };
    const mask = { base: 0, strokes: [{ brush: 'paint', radius: 80, strength: 1, points: [[100, 0, 1]] }] };
    const { recipe } = await swarmOf(worldWith(params, [], {}, { strength: 0.5, mask }));
    expect(recipe).toMatchObject({ rate: expect.closeTo(50, 0), spots: Float32Array.of(100, 0, 0, 0, 0, 1) });
  });

  const cliff = { kind: 'filter', params: { filter: 'terrace', low: -40, high: 120, step: 40 } };
  it.each([
    ['vents', [...CONE, ventAt(40, 0)], 80],
    ['surf', CONE, 0],
    [
      'crowns',
      [{ kind: 'ecosystem', params: { wild: 0, heroes: [{ species: 'oak', x: 0, y: 0, height: 20 }] } }],
      8,
    ],
    ['chimneys', [{ kind: 'settlement', params: { curves: [streetOf([-40, 0], [40, 0])] } }], 5],
    [
      'waterfalls',
      [...CONE.slice(0, 2), cliff, { kind: 'water', params: { springs: [{ x: 50, y: 10, discharge: 3 }] } }],
      -45,
    ],
  ])('they can come from %s, and say when there are none', async (follows, below, lowest) => {
    const { recipe, outcome } = await swarmOf(
      worldWith({ follows, curves: [] }, below, { size: [1000, 1000] }),
    );
    expect(outcome.warning ?? '').not.toMatch(/ no /);
    expect((recipe as ParticleRecipe).spots[2]).toBeGreaterThanOrEqual(lowest);
    expect((await swarmOf(worldWith({ follows, curves: [] }))).outcome.warning).toMatch(/\bno\b/i);
  });

  it.each(Object.entries(PARTICLE_PRESETS))(
    'the preset %s is alive and finite, and fits its pool',
    async (_, { params }) => {
      const { film, outcome } = await swarmOf(
        smallWorld([{ kind: 'particles', params: { ...params, curves: [around('volume', 0, 0, 20)] } }]),
      );
      const last = (await film()).frames.at(-1)!;
      expect([outcome.warning, last.every(Number.isFinite)]).toEqual([undefined, true]);
      expect(last.filter((age, i) => i % 4 === 3 && age > 0 && age < 1).length).toBeGreaterThan(100);
    },
  );
});
