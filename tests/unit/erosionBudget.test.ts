import { describe, expect, test } from 'vitest';
import { worldFromTemplate } from '../../main/project/templates';
import { pour, type Pass } from '../../main/solvers/erosion/pools';
import { slopesOf } from '../../main/solvers/fields/relief';
import { neighbourOffsets } from '../../main/solvers/fields/neighbours';
import type { Field, Grid } from '../../shared/landscape/grid';
import { valueAt } from '../../shared/landscape/sampling';
import { rangeOf, smoothstep } from '../../shared/math/scalar';
import type { ParamsOf } from '../../shared/world/layer';
import type { World } from '../../shared/world/world';
import { greatestGap } from '../support/agreement';
import { expectSameBits, worldOf } from '../support/engine';
import { eroded, type Eroded, type Scene } from '../support/erosion';
import { flooded } from '../support/landform';
import { everyOther, landscapeOf, rmsDifference, sumOf, valuesWhere } from '../support/terrain';

type Params = Partial<ParamsOf<'erosion'>>;

const size = [15_360, 15_360] as const;
/** Catchments are found afresh here, and a floor moves the divides that it buries. */
const DIVIDES = 1.05;
const RIM = 2500;
/** 800 m deep. */
const crater: Scene = {
  size,
  heightAt: (x, y) => {
    const out = Math.hypot(x, y) / RIM;
    return out < 1 ? 500 + 800 * out ** 2.5 : 1300 * Math.exp(1 - out);
  },
};

async function shapeOf(world: World): Promise<Scene> {
  const layers = world.layers.filter(({ stage }) => stage === 'shape');
  const { grid, parts } = await landscapeOf({ ...world, layers }, 2);
  return { size: world.size, heightAt: (x, y) => valueAt(grid, parts.height, x, y) };
}

const noiseOn = (width: number, params: Record<string, unknown>) =>
  shapeOf(worldOf([{ kind: 'noise', params }], { size: [width, width] }));

/** The depths of the hollows in some ground, and the samples and catchment of each large one. */
function hollowsOf(grid: Grid, ground: Field) {
  const { level, order } = flooded(grid, ground);
  const depth = ground.map((here, i) => level[i] - here);
  const offsets = [...neighbourOffsets(grid)];
  const hollows = new Map<number, { samples: number[]; catchment: number[] }>();
  const [brims, downstream] = [new Int32Array(ground.length), new Map<number, number[]>()];
  for (const i of order) {
    const falls = offsets.map((step, way) => (level[i] - level[i + step]) / (way % 2 ? Math.SQRT2 : 1));
    const next = i + offsets[falls.indexOf(Math.max(...falls))];
    let passed = downstream.get(next) ?? [];
    if (depth[i] > 0) {
      brims[i] = depth[next] > 0 ? brims[next] : next;
      if (depth[next] <= 0) passed = [...passed, next];
      if (!hollows.has(brims[i])) hollows.set(brims[i], { samples: [], catchment: [] });
      hollows.get(brims[i])?.samples.push(i);
    }
    downstream.set(i, passed);
    for (const brim of passed) hollows.get(brim)?.catchment.push(i);
  }
  const large = [...hollows.values()].filter(({ samples }) => samples.length > 0.005 * ground.length);
  return { depth, hollows: large };
}

const sumAt = (samples: number[], field: Field) => samples.reduce((sum, i) => sum + field[i], 0);

/** The share of what the only hollow's catchment has lost that still lies in it. */
function keptShare({ grid, height, wear, deposit }: Eroded) {
  const [{ catchment }] = hollowsOf(grid, height).hollows;
  return sumAt(catchment, deposit) / sumAt(catchment, wear);
}

describe.each<[string, () => Scene | Promise<Scene>, Params]>([
  ['a crater', () => crater, {}],
  ['a young crater', () => crater, { age: 0.3, sediment: 2 }],
  ['noise 500 m wide', () => noiseOn(500, { height: 80, featureSize: 150, smallestFeature: 3 }), {}],
  [
    'ridges 50 km wide',
    () => noiseOn(50_000, { style: 'ridged', height: 2500, featureSize: 9000 }),
    { featureSize: 1500 },
  ],
  ['alpine', () => shapeOf(worldFromTemplate('alpine', { seed: 8 })), { glaciers: 0.4, lakeBasins: 2 }],
])('the budget of %s', (_, scene, params) => {
  let result: Eroded | undefined;
  const once = async () => (result ??= eroded(await scene(), 3, params));

  test('wear is the depth of the bedrock, and pays for all of the deposit', async () => {
    const { sketch, height, wear, deposit } = await once();
    const lost = sketch.map((level, i) => Math.max(0, level - (height[i] - deposit[i])));
    expect(greatestGap(wear, lost)).toBeLessThan(1e-3);
    expect(rangeOf(deposit)[0]).toBeGreaterThanOrEqual(0);
    expect(sumOf(deposit)).toBeGreaterThan(0);
    expect(sumOf(deposit)).toBeLessThanOrEqual(1.00001 * sumOf(wear));
  });

  test('its large hollows are filled with sediment that came from upstream', async () => {
    const { grid, sketch, height, wear, deposit } = await once();
    const rock = sketch.map((level, i) => level - wear[i]);
    const { depth, hollows } = hollowsOf(grid, rock);
    const filled = depth.map((room, i) => Math.min(room, height[i] - rock[i]));
    const samples = hollows.flatMap((hollow) => hollow.samples);
    // The rest is bedrock that has been lifted, as ridges on their walls.
    expect(sumAt(samples, deposit)).toBeGreaterThan(0.5 * sumAt(samples, filled));
    for (const hollow of hollows)
      expect(sumAt(hollow.samples, deposit)).toBeLessThan(DIVIDES * sumAt(hollow.catchment, wear));
  });

  test('no basin that stays closed holds more than its catchment lost', async () => {
    const { grid, height, wear, deposit } = await once();
    const { hollows } = hollowsOf(grid, height);
    for (const { catchment } of hollows)
      expect(sumAt(catchment, deposit)).toBeLessThan(DIVIDES * sumAt(catchment, wear));
  });
});

describe('a crater that is too large to fill', () => {
  const usual = eroded(crater, 2);
  const depthOf = ({ grid, height }: Eroded) => valueAt(grid, hollowsOf(grid, height).depth, 0, 0);

  test('stays a hollow, and keeps all that its walls lose', () => {
    expect(depthOf(usual)).toBeGreaterThan(200);
    expect(keptShare(usual)).toBeCloseTo(1, 2);
  });

  test('has a floor that is a shallow dish', () => {
    const { grid, height } = usual;
    expect(
      rangeOf(valuesWhere(grid, slopesOf(grid, height), (x, y) => Math.hypot(x, y) < 600))[1],
    ).toBeLessThan(0.1);
    expect(valueAt(grid, height, 1000, 0) - valueAt(grid, height, 0, 0)).toBeGreaterThan(2);
  });

  test('fills with age', () => {
    expect(depthOf(eroded(crater, 2, { age: 0.3 }))).toBeGreaterThan(depthOf(usual) + 100);
  });

  test('is the same on the next rung', () => {
    const finer = eroded(crater, 3);
    expect(rmsDifference(everyOther(finer.grid, finer.height), usual.height)).toBeLessThan(0.02 * 1300);
    expect(keptShare(finer)).toBeCloseTo(1, 2);
  });

  test('has no floor where the weight is 0, nor beyond the greatest change', () => {
    const { grid, height, sketch } = eroded({ ...crater, weightAt: (x) => smoothstep(0, 500, x) }, 2);
    const masked = (field: Field) => valuesWhere(grid, field, (x) => x <= 0);
    expectSameBits(masked(height), masked(sketch));
    const bounded = eroded(crater, 2, { greatestChange: 30 });
    expect(greatestGap(bounded.height, bounded.sketch)).toBeLessThanOrEqual(30);
  });
});

test('a shaft that only a fine rung shows is filled by the fall of its own walls', () => {
  const heightAt = (x: number, y: number) =>
    1800 * Math.exp(-((Math.hypot(x, y) / 4500) ** 2)) - 600 * smoothstep(42, 0, Math.hypot(x - 30, y - 30));
  const { grid, height, sketch, wear, deposit } = eroded({ size, heightAt }, 3, { age: 0.3 });
  const around = (field: Field) => sumOf(valuesWhere(grid, field, (x, y) => Math.hypot(x, y) < 400));
  const rise = valueAt(grid, height, 30, 30) - valueAt(grid, sketch, 30, 30);
  expect(valueAt(grid, deposit, 30, 30)).toBeGreaterThan(0.9 * rise);
  expect(around(deposit)).toBeLessThanOrEqual(around(wear));
});

describe('basins in a row, each of unit area with its bottom at 0', () => {
  // Open ground | 1 | 2 | 3, with these heights between them.
  const passes: Pass[] = [9, 2, 5].map((height, at) => ({ sides: [at, at + 1], height }));
  const poured = (...volumes: number[]) =>
    pour([0, ...volumes], passes, (members, level) => members.length * level).map(({ members, volume }) => [
      members.toSorted((a, b) => a - b),
      volume,
    ]);

  test('spill over their lowest passes', () =>
    expect(poured(0, 0, 8)).toEqual([
      [[1], 1],
      [[2], 2],
      [[3], 5],
    ]));
  test('merge when both sides are full', () =>
    expect(poured(7, 0, 1)).toEqual([
      [[1, 2], 7],
      [[3], 1],
    ]));
  test('lose what passes the outer brim', () => expect(poured(0, 100, 0)).toEqual([[[1, 2, 3], 27]]));
});
