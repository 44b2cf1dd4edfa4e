import { describe, expect, test } from 'vitest';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { Columns } from '../../main/solvers/weathering/column';
import { percolate } from '../../main/solvers/weathering/fire';
import { FRICTION } from '../../main/solvers/weathering/gravity';
import { layersOf, weather, type Hillside, type Weathering } from '../../main/solvers/weathering/weather';
import { gridCovering } from '../../shared/landscape/grid';
import { cellAt, valueAt } from '../../shared/landscape/sampling';
import { rangeOf } from '../../shared/math/scalar';
import { expectSameBits, worldOf } from '../support/engine';
import { fieldOf } from '../support/terrain';
import { engine, meanOf, plantsOf, tilesOf } from '../support/woods';

const GRID = gridCovering([960, 960], 10);
const CALM = {
  years: 60,
  rainfall: 1,
  treeLine: 3000,
  growth: 1,
  runoff: 0,
  frost: 0,
  lightning: 0,
  dryness: 0,
  soil: 0.6,
  wind: [0, 0],
  triggers: [],
  key: 5,
} as const;
const MOUNTAIN = fieldOf(
  GRID,
  (x, y) => 420 * Math.exp(-(x * x + y * y) / 250 ** 2) + 15 * Math.sin(x / 40) * Math.cos(y / 55),
);
const SLOPE = fieldOf(GRID, (x) => 0.4 * x);

const sum = (values: Float64Array) => values.reduce((total, value) => total + value, 0);
const minerals = ({ bedrock, rock, sand, exported }: Columns) =>
  sum(bedrock) + sum(rock) + sum(sand) + exported;
const at = (x: number, y: number) => cellAt(GRID, x + 1, y - 1);

function weathered(height: Float32Array, changes: Partial<Weathering>, more: Partial<Hillside> = {}) {
  const settings = { ...CALM, ...changes };
  const [before, after] = [0, 1].map(() => layersOf(GRID, { height, weight: null, ...more }, settings));
  weather(after, settings);
  return { before, after, riseAt: (x: number, y: number) => after.surface[at(x, y)] - height[at(x, y)] };
}

describe('the solver', () => {
  const triggers = [
    { event: 'landslide', x: 180, y: 0, year: 20, radius: 80 },
    { event: 'landslide', x: 470, y: 470, year: 21, radius: 200 },
    { event: 'fire', x: -300, y: 0, year: 30, radius: 200 },
  ] as const;
  const WILD = { runoff: 1, frost: 30, lightning: 20, dryness: 1, treeLine: 200, triggers };

  test('conserves rock and sand through every kind of event, and leaves no layer below zero', () => {
    const { before, after } = weathered(MOUNTAIN, WILD);
    const moved = sum(after.surface.map((height, i) => Math.abs(height - MOUNTAIN[i])));
    expect(moved / MOUNTAIN.length).toBeGreaterThan(0.3);
    expect(after.exported).toBeGreaterThan(0);
    expect(Math.abs(minerals(after) - minerals(before))).toBeLessThan(1e-9 * moved);
    for (const layer of [after.rock, after.sand, after.humus])
      expect(rangeOf(layer)[0]).toBeGreaterThanOrEqual(0);
    const { surface, bedrock, rock, sand, humus } = after;
    expect(
      rangeOf(surface.map((top, i) => Math.abs(top - bedrock[i] - rock[i] - sand[i] - humus[i])))[1],
    ).toBeLessThan(1e-8);
  });

  test('does nothing where its weight is zero', () => {
    const { after } = weathered(MOUNTAIN, WILD, { weight: new Float32Array(MOUNTAIN.length) });
    expectSameBits(Float32Array.from(after.surface), MOUNTAIN);
  });

  test('takes less soil from a slope with plants than from a bare one, or one that has burnt', () => {
    const lost = (changes: Partial<Weathering>) =>
      weathered(SLOPE, { runoff: 0.5, years: 20, ...changes }).after.exported;
    const vegetated = lost({});
    expect(vegetated).toBeGreaterThan(0);
    expect(lost({ growth: 0 })).toBeGreaterThan(4 * vegetated);
    expect(lost({ triggers: [{ event: 'fire', x: 0, y: 0, year: 0, radius: 2000 }] })).toBeGreaterThan(
      2 * vegetated,
    );
  });

  test('splits bare bedrock at k · ΔT · S, and far more slowly under soil and plants', () => {
    const split = (changes: Partial<Weathering>) => {
      const { before, after } = weathered(SLOPE, { frost: 10, years: 40, ...changes });
      return (sum(before.bedrock) - sum(after.bedrock)) / ((GRID.columns - 2) * (GRID.rows - 2));
    };
    const bare = split({ soil: 0, growth: 0 });
    expect(bare / (0.0006 * 10 * 0.4 * 40)).toBeCloseTo(1, 1);
    expect(split({})).toBeLessThan(bare / 5);
  });

  test('lets a heap of rock fall to its angle of friction', () => {
    const heap = fieldOf(GRID, (x, y) => Math.max(0, 80 - 2 * Math.hypot(x, y)));
    const { after } = weathered(heap, { years: 100, soil: 0, growth: 0 }, { deposit: heap, scree: heap });
    const slopes = [...heap.keys()]
      .filter((i) => !after.isEdge(i))
      .map((i) => (after.steepestWay(i) < 0 ? 0 : after.slope));
    expect(rangeOf(slopes)[1] / FRICTION.rock).toBeCloseTo(1, 1);
  });

  test('strikes summits more than hollows', () => {
    const ridges = fieldOf(GRID, (x) => 12 * Math.cos((x * Math.PI) / 60));
    const { before, after } = weathered(ridges, { lightning: 20 });
    const shattered = (sign: number) =>
      sum(before.bedrock.map((level, i) => (sign * ridges[i] > 8 ? level - after.bedrock[i] : 0)));
    expect(shattered(1)).toBeGreaterThan(3 * shattered(-1));
  });

  test('spans a grid with fire only when more than half the links burn', () => {
    const grid = gridCovering([300, 300], 1);
    const largest = (chance: number) =>
      Math.max(...[1, 2, 3, 4, 5].map((key) => percolate(grid, 150 * 301 + 150, () => chance, key).size)) /
      301 ** 2;
    expect(largest(0.44)).toBeLessThan(0.03);
    expect(largest(0.56)).toBeGreaterThan(0.7);
  });

  test('drives a fire downwind, stops it at bare ground, and heals it', () => {
    const level = fieldOf(GRID, () => 0);
    const fireIn = (year: number, changes: Partial<Weathering> = {}) =>
      weathered(level, { triggers: [{ event: 'fire', x: 0, y: 0, year, radius: 200 }], ...changes }).after;
    const burnt = (land: Columns) => [...land.burntYear.keys()].filter((i) => land.burntYear[i] > -Infinity);
    expect(meanOf(burnt(fireIn(60, { wind: [1, 0] })).map((i) => (i % GRID.columns) - 48))).toBeGreaterThan(
      6,
    );
    expect(burnt(fireIn(60, { growth: 0 }))).toHaveLength(1);
    expect(burnt(fireIn(61))).toEqual([]);
    const regrown = (land: Columns) => meanOf(burnt(land).map((i) => land.regrowth[i]));
    expect(regrown(fireIn(60))).toBeLessThan(0.3);
    expect(regrown(fireIn(0))).toBeGreaterThan(0.85);
  });

  test('scoops a landslide from a slope, and buries the ground below it', () => {
    const { riseAt, after } = weathered(SLOPE, {
      years: 0,
      triggers: [{ event: 'landslide', x: 200, y: 0, year: 0, radius: 100 }],
    });
    expect(riseAt(220, 0)).toBeLessThan(-3);
    expect(riseAt(70, 0)).toBeGreaterThan(0.5);
    expect(riseAt(400, 0)).toBe(0);
    expect(after.regrowth[at(70, 0)]).toBe(0);
  });
});

describe('the layer', () => {
  const layers = [
    { kind: 'noise', params: { height: 60 } },
    {
      kind: 'weathering',
      params: { years: 8, triggers: [{ event: 'fire', x: 0, y: 0, year: 6, radius: 150 }] },
    },
    { kind: 'surface' },
    { kind: 'ecosystem', params: { wild: 1 } },
  ];
  const world = worldOf(layers, { size: [1000, 500], wind: { speed: 0 } });

  test('leaves dead trunks on bare soil where a fire has been', async () => {
    const { landscape } = await evaluateWorld(engine, world);
    const [inside, outside] = [0, 400].map((east) =>
      plantsOf(landscape, tilesOf(1, 1)).filter(({ x, y }) => Math.hypot(x - east, y) < 70),
    );
    const snags = (plants: typeof inside) => meanOf(plants.map(({ species }) => Number(species === 'snag')));
    expect(snags(inside)).toBeGreaterThan(0.4);
    expect(snags(outside)).toBe(0);
    const grassAt = (east: number) =>
      meanOf([-40, -20, 0, 20, 40].map((y) => valueAt(landscape.grid, landscape.parts.grass!, east, y)));
    expect(grassAt(0)).toBeLessThan(0.6 * grassAt(400));
  });

  test('has the same fire on every rung from 513 up', async () => {
    const [coarse, fine] = await Promise.all(
      [3, 4].map(
        async (level) => (await evaluateWorld(engine, world, { level, wanted: ['burnt'] })).landscape,
      ),
    );
    const along = ({ grid, parts }: typeof fine) =>
      Array.from({ length: 65 }, (_, i) => valueAt(grid, parts.burnt!, -500 + (1000 * i) / 64, 0).toFixed(4));
    expect(new Set(along(coarse)).size).toBeGreaterThan(2);
    expect(along(fine)).toEqual(along(coarse));
  });
});
