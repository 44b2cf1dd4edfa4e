import { beforeAll, describe, expect, test, vi } from 'vitest';
import { Engine } from '../../main/evaluate/engine';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { ecosystem } from '../../main/layers/ecosystem';
import { estimatePlants } from '../../main/plants/estimate';
import { builtInSpecies } from '../../main/plants/builtInSpecies';
import { fillPlants } from '../../main/plants/fillPlants';
import { PLANT, PLANT_STRIDE, type Forest, type PlantTile } from '../../shared/landscape/forest';
import { columnOf, gridCovering, rowOf, sampleCount, xOf, yOf, type Size } from '../../shared/landscape/grid';
import { DRY, RIVER_STRIDE, type Landscape } from '../../shared/landscape/landscape';
import { valueAt } from '../../shared/landscape/sampling';
import type { LayerOf } from '../../shared/world/layer';
import { inlineEngine, inlineRunner, worldOf } from '../support/engine';

const SIZE: Size = [1000, 1000];
const HECTARES = 100;
const GRID = gridCovering(SIZE, 10);
const engine = inlineEngine();

const layerOf = (params: object, rest: object = {}) =>
  worldOf([{ kind: 'ecosystem', params, ...rest }]).layers[0] as LayerOf<'ecosystem'>;

let plots: Forest['plots'];
beforeAll(async () => {
  plots = await ecosystem.prepare!(layerOf({}), engine, builtInSpecies());
});

const fieldOf = (valueOf: (x: number, y: number) => number) =>
  Float32Array.from({ length: sampleCount(GRID) }, (_, i) =>
    valueOf(xOf(GRID, i % GRID.columns), yOf(GRID, Math.floor(i / GRID.columns))),
  );

/** The layer over ground that the test makes, which is level unless it says otherwise. */
function wooded(params: object, given: Partial<Landscape['parts']> = {}, rest: object = {}): Landscape {
  const below = { height: fieldOf(() => 0), ...given };
  const { parts } = ecosystem.evaluate({
    layer: layerOf({ wild: 1, ...params }, rest),
    grid: GRID,
    level: 0,
    size: SIZE,
    key: 11,
    weather: worldOf([]).weather,
    below,
    prepared: plots,
    coarser: undefined,
    earlier: undefined,
    weight: () => null,
  });
  return { grid: GRID, size: SIZE, parts: { ...below, ...parts } };
}

/** The tiles of a level within some number of tiles from the origin. */
const tilesOf = (level: number, reach: number): PlantTile[] =>
  Array.from({ length: 4 * reach * reach }, (_, i) => ({
    level,
    x: (i % (2 * reach)) - reach,
    y: Math.floor(i / (2 * reach)) - reach,
  }));

function plantsOf(landscape: Landscape, tiles = tilesOf(1, 1), share = 1) {
  const forest = landscape.parts.forests!.at(-1)!;
  return fillPlants({ landscape, forest, tiles: tiles.map((tile) => ({ tile, share })) }).flatMap((rows) =>
    Array.from({ length: rows.length / PLANT_STRIDE }, (_, index) => {
      const row = rows.subarray(index * PLANT_STRIDE, (index + 1) * PLANT_STRIDE);
      return { x: row[PLANT.x], y: row[PLANT.y], species: forest.species[row[PLANT.species]].id, row };
    }),
  );
}

type Plants = ReturnType<typeof plantsOf>;
const namesOf = (plants: Plants) => plants.map(({ row }) => row.join()).toSorted();
const meanOf = (values: ArrayLike<number>) =>
  Array.from(values).reduce((sum, value) => sum + value, 0) / values.length;
const canopyAt = ({ parts }: Landscape, x: number, y: number) => valueAt(GRID, parts.canopy!, x, y);

/** A stroke from west to east. */
const stroke = (brush: string, radius: number, y: number, reach = 400) => ({
  brush,
  radius,
  strength: 1,
  points: [
    [-reach, y, 1],
    [reach, y, 1],
  ],
});

describe('where plants grow', () => {
  test('level ground with no other layer gets a mixed wood, all within the world', () => {
    const plants = plantsOf(wooded({}));
    expect(plants.length / HECTARES).toBeGreaterThan(300);
    expect(plants.length / HECTARES).toBeLessThan(900);
    for (const name of ['spruce', 'pine', 'birch']) {
      expect(plants.filter(({ species }) => species === name).length / plants.length).toBeGreaterThan(0.05);
    }
    expect(plants.every(({ x, y }) => Math.abs(x) <= 500 && Math.abs(y) <= 500)).toBe(true);
  });

  test('the wild share is about the share of the land that is wooded', () => {
    const [none, some, most, all] = [0, 0.3, 0.7, 1].map((wild) => meanOf(wooded({ wild }).parts.canopy!));
    expect(none).toBe(0);
    expect(Math.abs(some / all - 0.3)).toBeLessThan(0.1);
    expect(Math.abs(most / all - 0.7)).toBeLessThan(0.1);
  });

  test('willow takes wetter ground than spruce, and spruce than pine', () => {
    const plants = plantsOf(wooded({}, { moisture: fieldOf((x) => 0.55 + x * 0.0009) }));
    const [pine, spruce, willow] = ['pine', 'spruce', 'willow'].map((name) =>
      meanOf(plants.filter(({ species }) => species === name).map(({ x }) => x)),
    );
    expect(spruce).toBeGreaterThan(pine + 100);
    expect(willow).toBeGreaterThan(spruce + 100);
  });

  test('trees end at the tree line, and shrubs a little above it', () => {
    const landscape = wooded({ treeLine: 1000 }, { height: fieldOf((x) => 1000 + 0.6 * x) });
    const plants = plantsOf(landscape);
    const highest = (some: Plants) => some.reduce((top, { x }) => Math.max(top, 1000 + 0.6 * x), 0);
    const trees = highest(plants.filter(({ species }) => species !== 'juniper'));
    expect(trees).toBeGreaterThan(900);
    expect(trees).toBeLessThan(1002);
    expect(highest(plants)).toBeGreaterThan(1030);
    expect(canopyAt(landscape, 400, 0)).toBe(0);
  });

  test('none stands on a cliff', () => {
    const landscape = wooded({}, { height: fieldOf((x) => Math.max(0, Math.min(100, x))) });
    const plants = plantsOf(landscape);
    expect(plants.filter(({ x }) => x > 0 && x < 100)).toEqual([]);
    expect(plants.filter(({ x }) => x > 100 && x < 110).length).toBeGreaterThan(100);
    expect(canopyAt(landscape, 50, 0)).toBe(0);
  });

  test('none stands in the sea, a lake or a river, and some stand close by', () => {
    const points = new Float32Array(3 * RIVER_STRIDE);
    [4, 12, 20].forEach((width, index) => points.set([100, 500 * (index - 1), width], index * RIVER_STRIDE));
    const waters = {
      layerId: 'water',
      waterfalls: [],
      seaLevel: -30,
      level: fieldOf((x, y) => (x > 300 && x < 400 && y > 0 ? 40 : DRY)),
      rivers: [{ points, bounds: { west: 90, east: 110, south: -500, north: 500 } }],
    };
    const plants = plantsOf(wooded({}, { height: fieldOf((x) => x / 10), waters }));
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

  test('none stands where the nearest sample is wet', () => {
    const water = fieldOf((x, y) => (x === y || Math.hypot(x - 200, y + 200) < 80 ? 0.01 : 0));
    const landscape = wooded({}, { water });
    const depths = plantsOf(landscape).map(
      ({ x, y }) => water[Math.round(rowOf(GRID, y)) * GRID.columns + Math.round(columnOf(GRID, x))],
    );
    expect(meanOf(depths)).toBe(0);
    expect(canopyAt(landscape, 200, -200)).toBe(0);
  });
});

describe('painting', () => {
  test('paint adds plants under the brush, and a later erase takes them away', () => {
    const landscape = wooded({ wild: 0, strokes: [stroke('paint', 100, 0), stroke('erase', 30, 40)] });
    const plants = plantsOf(landscape);
    expect(plants.filter(({ y }) => y > -60 && y < 0).length).toBeGreaterThan(1500);
    expect(plants.filter(({ y }) => Math.abs(y) > 103)).toEqual([]);
    expect(plants.filter(({ x, y }) => Math.abs(x) < 400 && Math.abs(y - 40) < 15)).toEqual([]);
    expect([-30, 40, 200].map((y) => canopyAt(landscape, 0, y) > 0.4)).toEqual([true, false, false]);
  });

  test('a stroke changes nothing beyond its reach', () => {
    const far = (landscape: Landscape) => namesOf(plantsOf(landscape).filter(({ y }) => Math.abs(y) > 54));
    expect(far(wooded({ wild: 0.5, strokes: [stroke('paint', 50, 0)] }))).toEqual(far(wooded({ wild: 0.5 })));
  });

  test('the mask and the strength are the chance that a plant is kept', () => {
    const mask = { base: 0, strokes: [stroke('paint', 100, 200)] };
    const masked = plantsOf(wooded({}, {}, { mask }));
    const halved = plantsOf(wooded({}, {}, { mask, strength: 0.5 }));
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
  test('the plants do not depend on the tiles or their order', () => {
    const landscape = wooded({ wild: 0.4, strokes: [stroke('paint', 37, 250), stroke('erase', 21, -3)] });
    const names = namesOf(plantsOf(landscape, tilesOf(0, 2).toReversed()));
    expect(names).toEqual(namesOf(plantsOf(landscape, tilesOf(3, 1))));
    expect(new Set(names).size).toBe(names.length);
  });

  test('the estimate is a little over the true count, and a share keeps that share of it', () => {
    const landscape = wooded({ wild: 0.6 }, { height: fieldOf((x) => Math.max(0, x - 300)) });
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
  test('a second forest adds to the first', () => {
    const first = wooded({ wild: 0, strokes: [stroke('paint', 80, 200)] });
    const both = wooded({ wild: 0, strokes: [stroke('paint', 80, -200)] }, first.parts);
    expect(both.parts.forests).toHaveLength(2);
    expect(canopyAt(both, 0, 200)).toBe(canopyAt(first, 0, 200));
    expect([first, both].map((landscape) => canopyAt(landscape, 0, -200) > 0.4)).toEqual([false, true]);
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
      return [run.mock.calls.some(([name]) => name === 'growPlots'), ...species];
    };
    expect(await tasksFor({})).toEqual([true, 'juniper']);
    expect(await tasksFor({ age: 30, treeLine: 900, strokes: [stroke('paint', 50, 0)] })).toEqual([
      false,
      'juniper',
    ]);
    expect(await tasksFor({ juniper: false })).toEqual([true]);
  });
});
