import { readdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { DiskCache } from '../../main/evaluate/diskCache';
import { Engine } from '../../main/evaluate/engine';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { takeCensus } from '../../main/plants/census';
import { estimatePlants } from '../../main/plants/estimate';
import { columnOf, rowOf, xOf, yOf } from '../../shared/landscape/grid';
import { DRY, RIVER_STRIDE, type Landscape } from '../../shared/landscape/landscape';
import { valueAt } from '../../shared/landscape/sampling';
import { inlineRunner, worldOf } from '../support/engine';
import { scratchFolder } from '../support/scratchFolder';
import {
  canopyAt,
  engine,
  fieldOf,
  GRID,
  HECTARES,
  meanOf,
  namesOf,
  plantsOf,
  SIZE,
  stroke,
  tilesOf,
  wooded,
  type Plants,
} from '../support/woods';

describe('where plants grow', () => {
  test('level ground with no other layer gets a mixed wood, all within the world', async () => {
    const plants = plantsOf(await wooded({}));
    expect(plants.length / HECTARES).toBeGreaterThan(300);
    expect(plants.length / HECTARES).toBeLessThan(900);
    for (const name of ['spruce', 'pine', 'birch']) {
      expect(plants.filter(({ species }) => species === name).length / plants.length).toBeGreaterThan(0.05);
    }
    expect(plants.every(({ x, y }) => Math.abs(x) <= 500 && Math.abs(y) <= 500)).toBe(true);
  });

  test('the wild share is about the share of the land that is wooded', async () => {
    const [none, some, most, all] = await Promise.all(
      [0, 0.3, 0.7, 1].map(async (wild) => meanOf((await wooded({ wild })).parts.canopy!)),
    );
    expect(none).toBe(0);
    expect(Math.abs(some / all - 0.3)).toBeLessThan(0.1);
    expect(Math.abs(most / all - 0.7)).toBeLessThan(0.1);
  });

  test('willow takes wetter ground than spruce, and spruce than pine', async () => {
    const plants = plantsOf(await wooded({}, { moisture: fieldOf((x) => 0.55 + x * 0.0009) }));
    const [pine, spruce, willow] = ['pine', 'spruce', 'willow'].map((name) =>
      meanOf(plants.filter(({ species }) => species === name).map(({ x }) => x)),
    );
    expect(spruce).toBeGreaterThan(pine + 100);
    expect(willow).toBeGreaterThan(spruce + 100);
  });

  test('trees end at the tree line, and shrubs a little above it', async () => {
    const landscape = await wooded({ treeLine: 1000 }, { height: fieldOf((x) => 1000 + 0.6 * x) });
    const plants = plantsOf(landscape);
    const highest = (some: Plants) => some.reduce((top, { x }) => Math.max(top, 1000 + 0.6 * x), 0);
    const trees = highest(plants.filter(({ species }) => species !== 'juniper'));
    expect(trees).toBeGreaterThan(900);
    expect(trees).toBeLessThan(1002);
    expect(highest(plants)).toBeGreaterThan(1030);
    expect(canopyAt(landscape, 400, 0)).toBe(0);
  });

  test('the tree line falls when the climate cools', async () => {
    const treeLineIn = async (freezingLevel: number) => {
      const slope = { kind: 'noise', params: { height: 2000, base: 200, featureSize: 5000, roughness: 0.2 } };
      const layers = [
        slope,
        { kind: 'climate', params: { freezingLevel } },
        { kind: 'ecosystem', params: { wild: 1, treeLine: 5000 } },
      ];
      const { landscape } = await evaluateWorld(engine, worldOf(layers));
      return plantsOf(landscape, tilesOf(3, 1), 0.02)
        .filter(({ species }) => species !== 'juniper')
        .reduce((top, { x, y }) => Math.max(top, valueAt(landscape.grid, landscape.parts.height, x, y)), 0);
    };
    const fall = (await treeLineIn(1700)) - (await treeLineIn(1400));
    expect(fall).toBeGreaterThan(200);
    expect(fall).toBeLessThan(400);
  });

  test('willow stands nearer a river than pine, and no plant stands in it or on a road', async () => {
    const points = [
      { x: -900, y: -900 },
      { x: 900, y: 900 },
    ];
    const layers = [
      { kind: 'noise', params: { height: 160, featureSize: 1200 } },
      { kind: 'water' },
      { kind: 'path', params: { curves: [{ kind: 'road', points }] } },
      { kind: 'ecosystem', params: { wild: 1 } },
    ];
    const { landscape } = await evaluateWorld(
      engine,
      worldOf(layers, { size: [2000, 2000], resolution: 257 }),
    );
    const { grid, parts } = landscape;
    const wet = [...parts.water!.keys()]
      .filter((i) => parts.water![i] > 0)
      .map((i) => [xOf(grid, i % grid.columns), yOf(grid, Math.floor(i / grid.columns))]);
    const plants = plantsOf(landscape, tilesOf(2, 1));
    const [willow, pine] = ['willow', 'pine'].map((name) =>
      meanOf(
        plants
          .filter(({ species }, i) => species === name && i % 20 === 0)
          .map(({ x, y }) =>
            wet.reduce((least, [east, north]) => Math.min(least, Math.hypot(east - x, north - y)), Infinity),
          ),
      ),
    );
    expect(willow).toBeLessThan(pine / 2);
    expect(
      plants.filter(
        ({ x, y }) =>
          parts.water![Math.round(rowOf(grid, y)) * grid.columns + Math.round(columnOf(grid, x))] > 0,
      ),
    ).toEqual([]);
    const fromRoad = plants
      .filter(({ x }) => Math.abs(x) < 850)
      .reduce((least, { x, y }) => Math.min(least, Math.abs(x - y) / Math.SQRT2), Infinity);
    expect(fromRoad).toBeGreaterThan(2);
    expect(fromRoad).toBeLessThan(12);
  });

  test.each(['boreal', 'temperate', 'alpine', 'mediterranean', 'tropical'])(
    '%s woodland holds 200 to 1,500 stems a hectare, as its census says',
    async (biome) => {
      const landscape = await wooded({ biome });
      const trees = plantsOf(landscape).filter(({ species }) => species !== 'juniper');
      expect(trees.length / HECTARES).toBeGreaterThan(200);
      expect(trees.length / HECTARES).toBeLessThan(1500);
      const census = takeCensus({ landscape, forest: landscape.parts.forests![0] });
      expect(census.hectares).toBeCloseTo(HECTARES, -1);
      expect(Math.abs((census.stemsPerHectare * HECTARES) / trees.length - 1)).toBeLessThan(0.1);
      expect(census.species.length).toBeGreaterThanOrEqual(3);
    },
  );

  test('a desert has cactus, and open ground between', async () => {
    const landscape = await wooded({ biome: 'desert' }, { moisture: fieldOf(() => 0.3) });
    expect(plantsOf(landscape).filter(({ species }) => species === 'cactus').length).toBeGreaterThan(
      10 * HECTARES,
    );
    expect(meanOf(landscape.parts.canopy!)).toBeLessThan(0.3);
  });

  test('none stands on a cliff', async () => {
    const landscape = await wooded({}, { height: fieldOf((x) => Math.max(0, Math.min(100, x))) });
    const plants = plantsOf(landscape);
    expect(plants.filter(({ x }) => x > 0 && x < 100)).toEqual([]);
    expect(plants.filter(({ x }) => x > 100 && x < 110).length).toBeGreaterThan(100);
    expect(canopyAt(landscape, 50, 0)).toBe(0);
  });

  test('none stands in the sea, a lake or a river, and some stand close by', async () => {
    const points = new Float32Array(3 * RIVER_STRIDE);
    [4, 12, 20].forEach((width, index) => points.set([100, 500 * (index - 1), width], index * RIVER_STRIDE));
    const waters = {
      layerId: 'water',
      waterfalls: [],
      seaLevel: -30,
      level: fieldOf((x, y) => (x > 300 && x < 400 && y > 0 ? 40 : DRY)),
      rivers: [{ points, bounds: { west: 90, east: 110, south: -500, north: 500 } }],
    };
    const plants = plantsOf(await wooded({}, { height: fieldOf((x) => x / 10), waters }));
    const clearances = [
      plants.map(({ x }) => x + 300),
      plants.filter(({ y }) => y > 0).map(({ x }) => Math.abs(x - 350) - 50),
      plants.map(({ x, y }) => Math.abs(x - 100) - (6 + y * 0.008)),
    ];
    for (const metres of clearances) {
      const least = metres.reduce((a, b) => Math.min(a, b));
      expect(least).toBeGreaterThanOrEqual(0);
      expect(least).toBeLessThan(4);
    }
  });

  test('none stands where the nearest sample is wet', async () => {
    const water = fieldOf((x, y) => (x === y || Math.hypot(x - 200, y + 200) < 80 ? 0.01 : 0));
    const landscape = await wooded({}, { water });
    const depths = plantsOf(landscape).map(
      ({ x, y }) => water[Math.round(rowOf(GRID, y)) * GRID.columns + Math.round(columnOf(GRID, x))],
    );
    expect(meanOf(depths)).toBe(0);
    expect(canopyAt(landscape, 200, -200)).toBe(0);
  });
});

describe('painting', () => {
  test('paint adds plants under the brush, and a later erase takes them away', async () => {
    const landscape = await wooded({ wild: 0, strokes: [stroke('paint', 100, 0), stroke('erase', 30, 40)] });
    const plants = plantsOf(landscape);
    expect(plants.filter(({ y }) => y > -60 && y < 0).length).toBeGreaterThan(1500);
    expect(plants.filter(({ y }) => Math.abs(y) > 103)).toEqual([]);
    expect(plants.filter(({ x, y }) => Math.abs(x) < 400 && Math.abs(y - 40) < 15)).toEqual([]);
    expect([-30, 40, 200].map((y) => canopyAt(landscape, 0, y) > 0.4)).toEqual([true, false, false]);
  });

  test('a stroke changes nothing beyond its reach', async () => {
    const far = (landscape: Landscape) => namesOf(plantsOf(landscape).filter(({ y }) => Math.abs(y) > 54));
    expect(far(await wooded({ wild: 0.5, strokes: [stroke('paint', 50, 0)] }))).toEqual(
      far(await wooded({ wild: 0.5 })),
    );
  });

  test('the mask and the strength are the chance that a plant is kept', async () => {
    const mask = { base: 0, strokes: [stroke('paint', 100, 200)] };
    const masked = plantsOf(await wooded({}, {}, { mask }));
    const halved = plantsOf(await wooded({}, {}, { mask, strength: 0.5 }));
    expect(masked.every(({ y }) => Math.abs(y - 200) < 103)).toBe(true);
    expect(halved.length / masked.length).toBeCloseTo(0.5, 1);
  });

  test('a 20 m brush works in a 36 km world', async () => {
    const params = { wild: 0, strokes: [stroke('paint', 20, 130, 200)] };
    const { landscape } = await evaluateWorld(
      engine,
      worldOf([{ kind: 'ecosystem', params }], { size: [36_000, 20_000] }),
    );
    const plants = plantsOf(landscape);
    expect(plants.length).toBeGreaterThan(400);
    expect(plants.every(({ y }) => Math.abs(y - 130) < 23)).toBe(true);
    const estimates = estimatePlants(landscape, landscape.parts.forests![0], tilesOf(3, 1));
    expect(Math.abs((4 * meanOf(estimates)) / plants.length - 1)).toBeLessThan(0.25);
  });
});

describe('filling', () => {
  test('the plants do not depend on the tiles or their order', async () => {
    const landscape = await wooded({
      wild: 0.4,
      strokes: [stroke('paint', 37, 250), stroke('erase', 21, -3)],
    });
    const names = namesOf(plantsOf(landscape, tilesOf(0, 2).toReversed()));
    expect(names).toEqual(namesOf(plantsOf(landscape, tilesOf(3, 1))));
    expect(new Set(names).size).toBe(names.length);
  });

  test('the estimate is a little over the true count, and a share keeps that share of it', async () => {
    const landscape = await wooded({ wild: 0.6 }, { height: fieldOf((x) => Math.max(0, x - 300)) });
    const estimate = 16 * meanOf(estimatePlants(landscape, landscape.parts.forests![0], tilesOf(0, 2)));
    const overestimate = estimate / plantsOf(landscape).length;
    expect(overestimate).toBeGreaterThan(1);
    expect(overestimate).toBeLessThan(1.15);
    expect(plantsOf(landscape, tilesOf(5, 1), 0.1).length / (0.1 * estimate)).toBeCloseTo(1, 1);
  });

  test('finer rungs keep the same plants', async () => {
    const hill = {
      kind: 'sculpt',
      params: { strokes: [{ ...stroke('raise', 400, 0, 100), strength: 0.5 }] },
    };
    const world = worldOf([hill, { kind: 'ecosystem' }], { size: [2000, 250] });
    const [coarse, fine] = await Promise.all([3, 4].map((level) => evaluateWorld(engine, world, { level })));
    const names = namesOf(plantsOf(coarse.landscape));
    expect(names.length).toBeGreaterThan(3000);
    expect(namesOf(plantsOf(fine.landscape))).toEqual(names);
  });
});

describe('the layer', () => {
  test('a second forest adds to the first', async () => {
    const first = await wooded({ wild: 0, strokes: [stroke('paint', 80, 200)] });
    const both = await wooded({ wild: 0, strokes: [stroke('paint', 80, -200)] }, first.parts);
    expect(both.parts.forests).toHaveLength(2);
    expect(canopyAt(both, 0, 200)).toBe(canopyAt(first, 0, 200));
    expect([first, both].map((landscape) => canopyAt(landscape, 0, -200) > 0.4)).toEqual([false, true]);
  });

  test('plots are kept between runs, and a damaged one is grown again', async () => {
    const folder = scratchFolder();
    const runAfresh = async () => {
      const runner = { ...inlineRunner };
      const run = vi.spyOn(runner, 'run');
      const params = { spruce: false, birch: false, willow: false, juniper: false };
      const world = worldOf([{ kind: 'ecosystem', params }], { size: SIZE });
      const { landscape } = await evaluateWorld(new Engine(runner, undefined, new DiskCache(folder)), world, {
        level: 0,
      });
      return {
        grown: run.mock.calls.filter(([name]) => name === 'growPlot').length,
        names: namesOf(plantsOf(landscape)),
      };
    };
    const cold = await runAfresh();
    expect(cold.grown).toBeGreaterThan(10);
    expect(await runAfresh()).toEqual({ ...cold, grown: 0 });
    truncateSync(join(folder, readdirSync(folder)[0]), 100);
    expect(await runAfresh()).toEqual({ ...cold, grown: 1 });
  });

  test('only a change of species grows the plots again', async () => {
    const runner = { ...inlineRunner };
    const run = vi.spyOn(runner, 'run');
    const counting = new Engine(runner);
    const onlyJuniper = { spruce: false, pine: false, birch: false, willow: false };
    const tasksFor = async (params: object) => {
      run.mockClear();
      const world = worldOf([{ kind: 'ecosystem', params: { ...onlyJuniper, ...params } }], { size: SIZE });
      const { landscape } = await evaluateWorld(counting, world, { level: 0 });
      const species = new Set(plantsOf(landscape).map((plant) => plant.species));
      return [run.mock.calls.some(([name]) => name === 'growPlot'), ...species];
    };
    expect(await tasksFor({})).toEqual([true, 'juniper']);
    expect(await tasksFor({ age: 30, treeLine: 900, strokes: [stroke('paint', 50, 0)] })).toEqual([
      false,
      'juniper',
    ]);
    expect(await tasksFor({ juniper: false, pine: true })).toEqual([true, 'pine']);
  });
});
