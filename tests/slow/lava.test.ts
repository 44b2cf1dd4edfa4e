import { describe, expect, test } from 'vitest';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { LavaShoot } from '../../main/motion/lavaFilm';
import { stepLava, type Fluid } from '../../main/solvers/lava/flow';
import { SUM_STRIDE, withNeighbours, type Particles } from '../../main/solvers/lava/neighbours';
import { gridCovering } from '../../shared/landscape/grid';
import { groundAt, valueAt } from '../../shared/landscape/sampling';
import { random } from '../../shared/math/random';
import { slopeOf } from '../../shared/math/scalar';
import { descentFrom } from '../../shared/motion/descent';
import { SOLID_BELOW } from '../../shared/motion/lava';
import { expectSameBits, inlineEngine, worldOf } from '../support/engine';
import { exportPlants } from '../support/exporting';
import { CONE, covered, filmOf, pointsOf, ventAt } from '../support/moving';
import { fieldOf, landscapeOf, meanOf, sumOf } from '../support/terrain';

const coneWith = (...layers: Record<string, unknown>[]) =>
  worldOf([...CONE, ...layers], { size: [1000, 1000] });

describe('particles', () => {
  const grid = gridCovering([400, 400], 10);
  const bedOf = (slope: number) => ({
    ground: { grid, height: fieldOf(grid, (x) => -slope * x), water: null },
    origin: [0, 0] as const,
  });
  /** 1 m deep, at a spacing of 1 m. */
  const FILM: Fluid = { volume: 1, radius: 2.5, viscosity: 1e4 / 2700, yieldDepth: 0, cooling: 0 };

  function sheet(side: number, heatOf: (i: number) => number, jitter = 0): Particles {
    const each = (value: (i: number) => number) =>
      Float32Array.from({ length: side * side }, (_, i) => value(i));
    return {
      count: side * side,
      x: each((i) => (i % side) - side / 2 + jitter * random(i, 0, 0)),
      y: each((i) => Math.floor(i / side) - side / 2 + jitter * random(i, 1, 0)),
      east: each((i) => jitter * random(i, 2, 0)),
      north: each((i) => jitter * random(i, 3, 0)),
      heat: each(heatOf),
    };
  }

  test('have the sums over neighbours that a plain search finds, even when they are spread far', () => {
    const particles = sheet(15, (i) => 800 + 400 * random(i, 4, 0), 2);
    const { x, y, east, north, heat } = particles;
    [x[0], y[0], x[1], y[1]] = [-3000, -2000, -2999, -2000];
    withNeighbours(particles, 2.5, (sums, order) => {
      for (const [row, i] of order.entries()) {
        const wanted = Array(SUM_STRIDE).fill(0);
        for (let j = 0; j < x.length && heat[i] >= SOLID_BELOW; j++) {
          const [dx, dy] = [(x[i] - x[j]) / 2.5, (y[i] - y[j]) / 2.5];
          const q = Math.min(1, Math.hypot(dx, dy));
          const [weight, push, molten] = [
            (1 - q * q) ** 3,
            q && (1 - q) ** 2 / q,
            Number(heat[j] >= SOLID_BELOW),
          ];
          const terms = [east[j] - east[i], north[j] - north[i], (molten * (heat[j] - heat[i])) / 1000];
          [weight, weight * molten, push * dx, push * dy, ...terms.map((term) => weight * term)].forEach(
            (term, k) => (wanted[k] += term),
          );
        }
        const found = [...sums.subarray(SUM_STRIDE * row, SUM_STRIDE * (row + 1))];
        expect(found.with(6, found[6] / 1000)).toEqual(wanted.map((sum) => expect.closeTo(sum, 2)));
      }
    });
  });

  test('conserve heat when insulated, while it evens out', () => {
    const particles = sheet(20, (i) => (i % 3 ? 950 : 1300), 0.5);
    const spread = () => meanOf(particles.heat.map((heat) => Math.abs(heat - meanOf(particles.heat))));
    const before = { heat: sumOf(particles.heat), spread: spread() };
    for (let step = 0; step < 600; step++) stepLava(particles, FILM, bedOf(0.1), 0.2);
    expect(Math.abs(sumOf(particles.heat) / before.heat - 1)).toBeLessThan(1e-6);
    expect(spread()).toBeLessThan(0.5 * before.spread);
  });

  test('run down a slope of 10° at the 0.153 m/s of a laminar film', () => {
    const particles = sheet(50, () => 1150);
    for (let step = 0; step < 60; step++) stepLava(particles, FILM, bedOf(slopeOf(10)), 0.1);
    const middle = particles.east.filter((_, i) => Math.hypot(particles.x[i], particles.y[i]) < 10);
    expect(Math.abs(meanOf(middle) / 0.153 - 1)).toBeLessThan(0.05);
  });
});

describe('an eruption', () => {
  const frontOf = async (params: object, frame = -1) =>
    Math.max(...covered(await filmOf(coneWith(ventAt(40, 0, params))), frame).map(({ x }) => x));

  test('advances downhill, along the quick preview, and farther when it is hotter or runnier', async () => {
    const usual = await frontOf({});
    expect(usual).toBeGreaterThan((await frontOf({}, 0)) + 20);
    expect(await frontOf({ temperature: 1000 })).toBeLessThan(usual - 20);
    expect(await frontOf({ runniness: 0.2 })).toBeLessThan(usual - 20);
    const { grid, size, parts } = await landscapeOf(coneWith(), 1);
    const [x, y, z] = descentFrom({ grid, height: parts.height }, size, [40, 0], 0).at(-1)!;
    expect([x > usual, Math.abs(y) < 60, z <= 0]).toEqual([true, true, true]);
  });

  test('holds about the volume that has erupted, and tells when it came to each place', async () => {
    const film = await filmOf(coneWith(ventAt(40, 0)));
    const vertices = new Map(covered(film, -1).map((vertex) => [`${vertex.x} ${vertex.y}`, vertex]));
    const volume = [...vertices.values()].reduce((sum, { rise }) => sum + rise * film.cell ** 2, 0);
    expect(Math.abs(volume / (40 * (60 + 5 * 10)) - 1)).toBeLessThan(0.2);
    expect(covered(film, 30).every(({ arrival }) => arrival < 5)).toBe(true);
    expect(covered(film, -1).some(({ arrival }) => arrival > 5)).toBe(true);
  });

  test('cools, builds colder banks than its channel, and stops', async () => {
    const running = covered(await filmOf(coneWith(ventAt(40, 0, { cooling: 40 }))), -1).filter(
      ({ x }) => x > 60 && x < 80,
    );
    const heatWhere = (test: (rise: number) => boolean) =>
      meanOf(
        Float32Array.from(
          running.filter(({ rise }) => test(rise)),
          ({ heat }) => heat,
        ),
      );
    expect(heatWhere((rise) => rise < 0.7)).toBeLessThan(heatWhere((rise) => rise > 1.5) - 10);
    const { frames } = await filmOf(coneWith(ventAt(40, 0, { duration: 0.5, headStart: 6, cooling: 100 })));
    expect(frames.at(-1)!.scales).toEqual(frames[0].scales);
  });

  test('is quenched by the sea', async () => {
    const reach = async (sea: boolean) => {
      const world = worldOf(
        [
          CONE[0],
          CONE[1],
          { kind: 'water', params: { sea, seaLevel: 70, smallestRiver: 100 } },
          ventAt(40, 0, { headStart: 3, cooling: 20 }),
        ],
        { size: [1000, 1000] },
      );
      return Math.max(...covered(await filmOf(world), -1).map(({ x }) => x));
    };
    expect(await reach(true)).toBeLessThan((await reach(false)) - 30);
  });

  test('from a fissure wells up along all of it', async () => {
    const curves = [{ kind: 'fissure', points: pointsOf([80, -60], [80, 60]) }];
    const ys = covered(await filmOf(coneWith(ventAt(0, 0, { curves, headStart: 0 }))), 12).map(({ y }) => y);
    expect([-50, -20, 20, 50].every((y) => ys.some((other) => Math.abs(other - y) < 5))).toBe(true);
  });

  test.each([
    { flowRate: 1e5, temperature: 1400, runniness: 1, cooling: 0, thickness: 0.2, pace: 120 },
    { flowRate: 1e5, temperature: 900, runniness: 0, cooling: 200, thickness: 50, pace: 0.1, headStart: 0 },
    { flowRate: 0.01, duration: 0.05, headStart: 120, thickness: 0.2 },
  ])('stays finite and within the world: %o', async (params) => {
    const film = await filmOf(coneWith(ventAt(490, 0, { particles: 500, ...params })));
    const places = film.frames.at(-1)!.scales.map((metres, i) => metres + film.origin[i % 2]);
    expect(film.frames).toHaveLength(61);
    expect(places.length).toBeGreaterThan(0);
    expect(places.every((metres) => Math.abs(metres) < 500.01)).toBe(true);
  });

  test('gives the same frames however it is fetched, and on every rung from 513 up', async () => {
    const world = worldOf([CONE[0], CONE[1], ventAt(40, 0)], { size: [1000, 120] });
    const [coarse, fine] = await Promise.all(
      [3, 4].map(async (level) => (await landscapeOf(world, level)).parts.lavas[0]),
    );
    const shoot = new LavaShoot(inlineEngine(), coarse, 10);
    const [early] = await Promise.all([shoot.past(0), shoot.past(0)]);
    expect(early.progress).toBeLessThan(1);
    expectSameBits(
      (await shoot.whole()).frames,
      (await new LavaShoot(inlineEngine(), fine, 10).whole()).frames,
    );
  });
});

describe('lava and the land', () => {
  const FOREST = { kind: 'ecosystem', params: { wild: 1, steepestSlopeDeg: 60 } };
  const vent = ventAt(40, 0, { flowRate: 150 });

  test('a plant table lacks the plants that it has reached by the first frame', async () => {
    const world = coneWith(FOREST, vent);
    const lava = covered(await filmOf(world), 0);
    const under = async (source: typeof world) =>
      (await exportPlants(source)).plants.filter(
        ({ x, y }) => Math.abs(y) < 60 && lava.some((at) => Math.hypot(at.x - x, at.y - y) < 1.5),
      );
    expect((await under(coneWith(FOREST))).length).toBeGreaterThan(30);
    expect(await under(world)).toEqual([]);
  });

  test('frozen, it is ground: as high as it was, and bare rock on which nothing grows', async () => {
    const engine = inlineEngine();
    const { landscape: before } = await evaluateWorld(engine, { ...coneWith(vent), resolution: 257 });
    const shoot = new LavaShoot(engine, before.parts.lavas![0], 10);
    const flow = { asset: await shoot.frozenAt(10) };
    const frozen = coneWith({ kind: 'basalt', params: { flow } }, { kind: 'surface' }, FOREST);
    const { grid, parts } = (await evaluateWorld(engine, { ...frozen, resolution: 257 })).landscape;
    const deep = covered(await shoot.whole(), -1).filter(({ rise }) => rise > 2);
    const mean = (read: (x: number, y: number) => number) =>
      meanOf(Float32Array.from(deep, ({ x, y }) => read(x, y)));
    const added = mean(
      (x, y) =>
        groundAt({ grid, height: parts.height }, x, y) -
        groundAt({ grid, height: before.parts.height }, x, y),
    );
    expect(Math.abs(added / meanOf(Float32Array.from(deep, ({ rise }) => rise)) - 1)).toBeLessThan(0.1);
    expect(mean((x, y) => valueAt(grid, parts.rock!, x, y))).toBeGreaterThan(0.95);
    expect(mean((x, y) => valueAt(grid, parts.canopy!, x, y))).toBeLessThan(0.03);
  });
});
