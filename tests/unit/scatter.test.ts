import { Quaternion, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { estimateScatter, fillScatter } from '../../main/plants/fillScatter';
import { gapTo, riverReaches } from '../../main/solvers/fields/reaches';
import { restingTests } from '../../main/solvers/scatter/resting';
import { surveyScatterSite } from '../../main/solvers/scatter/site';
import { PLANT_STRIDE } from '../../shared/landscape/forest';
import { gridCovering, sampleCount, xOf, type Field } from '../../shared/landscape/grid';
import { DRY, type Landscape } from '../../shared/landscape/landscape';
import { orientationOf, upOf } from '../../shared/landscape/lying';
import { plantReach } from '../../shared/landscape/plantReach';
import { ROAD_STRIDE, type Road } from '../../shared/landscape/roads';
import { valueAt } from '../../shared/landscape/sampling';
import { withScattered } from '../../shared/world/scattering';
import { PAINTED_ONLY } from '../../shared/world/kinds/scatter';
import { inlineEngine, worldOf } from '../support/engine';

const SIZE = [512, 512] as const;
const GRID = gridCovering(SIZE, 8);
const WHOLE = { west: -256, east: 256, south: -256, north: 256 };
const tilesAt = (level: number) => [-1, 0].flatMap((x) => [-1, 0].map((y) => ({ level, x, y })));
const engine = inlineEngine();

const fieldOf = (valueAtX: (x: number) => number): Field =>
  Float32Array.from({ length: sampleCount(GRID) }, (_, i) => valueAtX(xOf(GRID, i % GRID.columns)));
const land = (parts: Partial<Landscape['parts']> = {}): Landscape => ({
  grid: GRID,
  size: SIZE,
  parts: { height: fieldOf(() => 0), ...parts },
});
const only = (...ids: string[]) => ({ things: ids.map((species) => ({ species })) });
const dab = (brush: string, radius: number, x = 0) => ({ brush, radius, strength: 1, points: [[x, 0, 1]] });
/** Painted everywhere, and not clustered, so that every chance is the density. */
const EVEN = { clustering: 0, strokes: Array.from({ length: 8 }, () => dab('paint', 2000)) };

/** A layer as it is evaluated, with the site of some ground that is made by hand. */
async function scatterOn(landscape: Landscape, params: object, layer: object = {}) {
  const world = worldOf([{ kind: 'scatter', params, ...layer }], { size: SIZE, resolution: 65 });
  const [scatter] = (await evaluateWorld(engine, world)).landscape.parts.scatters!;
  return { ...scatter, site: { ...scatter.site, ...surveyScatterSite(landscape) } };
}

async function thingsOn(
  landscape: Landscape,
  params: object,
  { layer = {}, level = 0, thinning = { share: 1 } as { share: number } | { leastReach: number } } = {},
) {
  const scatter = await scatterOn(landscape, params, layer);
  const tiles = tilesAt(level).map((tile) => ({ tile, ...thinning }));
  return fillScatter(landscape, scatter, tiles).flatMap((rows) =>
    Array.from({ length: rows.length / PLANT_STRIDE }, (_, i) => {
      const [x, y, height, rotation, species] = rows.subarray(i * PLANT_STRIDE);
      return {
        x,
        y,
        height,
        rotation,
        species: scatter.species[species].id,
        radius: height * scatter.radii[species],
      };
    }),
  );
}

const names = (things: { x: number; y: number; height: number }[]) =>
  things.map(({ x, y, height }) => `${x} ${y} ${height}`).sort();

/** It runs north along x = 100, and is 10 m wide. */
const RIVER = {
  points: new Float32Array([100, -256, 10, 0, 1, 2, 0, 100, 256, 10, 0, 1, 2, 0]),
  bounds: { ...WHOLE, west: 95, east: 105 },
};
const waters = (level: Field, rivers = [RIVER]) => ({
  layerId: 'water',
  seaLevel: null,
  level,
  rivers,
  waterfalls: [],
});

describe('sizes and numbers', () => {
  it.each([2, 3])('follow a power law with the exponent %d', async (sizeExponent) => {
    const things = await thingsOn(land(), { ...EVEN, ...only('boulder'), density: 1, sizeExponent });
    const between = (low: number, high: number) => low ** -sizeExponent - high ** -sizeExponent;
    for (const least of [1.2, 1.6, 2.2]) {
      const share = things.filter(({ height }) => height > least).length / things.length;
      expect(share / (between(least, 3.2) / between(0.8, 3.2))).toBeCloseTo(1, 0.7);
    }
  });

  it('are in proportion to strength and amount, and estimated without bias', async () => {
    const params = { ...EVEN, ...only('boulder') };
    const all = await thingsOn(land(), params);
    const weak = await thingsOn(land(), params, { layer: { strength: 0.5 } });
    const few = await thingsOn(land(), { ...EVEN, things: [{ species: 'boulder', amount: 0.5 }] });
    expect(weak.length / all.length).toBeCloseTo(0.5, 1);
    expect(few).toEqual(weak);
    const estimates = estimateScatter(land(), await scatterOn(land(), params), tilesAt(0));
    expect(estimates.reduce((sum, count) => sum + count) / all.length).toBeCloseTo(1, 1);
  });

  it('gather in clusters', async () => {
    const dispersion = async (clustering: number) => {
      const things = await thingsOn(land(), { ...EVEN, ...only('boulder'), density: 0.2, clustering });
      const counts = Array.from({ length: 256 }, () => 0);
      for (const { x, y } of things) counts[16 * Math.floor(8 + y / 32) + Math.floor(8 + x / 32)]++;
      const mean = things.length / counts.length;
      return counts.reduce((sum, count) => sum + (count - mean) ** 2, 0) / counts.length / mean;
    };
    // Variance over mean is 1 for things that fall independently.
    expect(await dispersion(0)).toBeLessThan(1.1);
    expect(await dispersion(0.7)).toBeGreaterThan(2);
  });
});

describe('tiles', () => {
  const params = { ...only('boulder', 'log'), strokes: [dab('paint', 150, 40)] };

  it('hold the same things however the world is cut, and a part of them when thinned', async () => {
    const all = await thingsOn(land(), params);
    expect(names(await thingsOn(land(), params, { level: 2 }))).toEqual(names(all));
    const half = await thingsOn(land(), params, { thinning: { share: 0.5 } });
    expect(half.length / all.length).toBeCloseTo(0.5, 1);
    expect(names(all)).toEqual(expect.arrayContaining(names(half)));
    const far = await thingsOn(land(), params, { thinning: { leastReach: 700 } });
    expect(far.length).toBeGreaterThan(10);
    expect(names(far)).toEqual(names(all.filter(({ x, y, height }) => plantReach(x, y, height) >= 700)));
  });

  it('are painted, erased and masked, and change nowhere else', async () => {
    const painted = await thingsOn(land(), { ...params, ...PAINTED_ONLY });
    expect(painted.length).toBeGreaterThan(300);
    expect(painted.filter(({ x, y }) => Math.hypot(x - 40, y) > 153)).toEqual([]);
    const erasing = Array.from({ length: 12 }, () => dab('erase', 80));
    const erased = await thingsOn(land(), {
      ...params,
      ...PAINTED_ONLY,
      strokes: [...params.strokes, ...erasing],
    });
    const masked = await thingsOn(
      land(),
      { ...params, ...PAINTED_ONLY },
      { layer: { mask: { base: 1, strokes: erasing } } },
    );
    const outside = (things: typeof painted) => things.filter(({ x, y }) => Math.hypot(x, y) > 83);
    for (const left of [erased, masked]) {
      expect(left.filter(({ x, y }) => Math.hypot(x, y) < 40)).toEqual([]);
      expect(outside(left)).toEqual(outside(painted));
    }
  });
});

describe('habitats', () => {
  it('put rocks on scree and below cliffs, and not above them', async () => {
    const height = fieldOf((x) => Math.min(96, Math.max(0, 2 * (x - 96))));
    const landscape = land({ height, scree: fieldOf((x) => (x < -160 ? 3 : 0)) });
    const { grid, cliffFoot } = surveyScatterSite(landscape);
    expect([0, 96, 200].map((x) => valueAt(grid, cliffFoot, x, 0))).toEqual([0, 1, 0]);
    const things = await thingsOn(landscape, { ...only('boulder'), elsewhere: 0 });
    const within = (west: number, east: number) => things.filter(({ x }) => x >= west && x < east).length;
    expect(within(-256, -160)).toBeGreaterThan(200);
    expect(within(64, 96)).toBeGreaterThan(10);
    expect([within(-150, 50), within(97, 256)]).toEqual([0, 0]);
  });

  it('put rocks in and beside a river, and logs along it and under trees', async () => {
    const landscape = land({
      waters: waters(fieldOf(() => DRY)),
      canopy: fieldOf((x) => (x < -100 || x > 80 ? 1 : 0)),
    });
    const rocks = await thingsOn(landscape, { ...only('stone'), elsewhere: 0, inForest: 0 });
    const [reach] = riverReaches([RIVER], WHOLE, 0).near(100, 0);
    const gaps = rocks.map(({ x, y }) => gapTo(reach, x, y));
    expect(gaps.filter((gap) => gap < 0).length).toBeGreaterThan(100);
    expect(gaps.filter((gap) => gap > 0).length).toBeGreaterThan(50);
    // The bank is 5 m wide, and its edge is drawn in squares of 4 m.
    expect(Math.max(...gaps)).toBeLessThan(7);

    const logs = await thingsOn(landscape, only('log'));
    expect(logs.filter(({ x }) => x < -100).length).toBeGreaterThan(100);
    expect(logs.filter(({ x }) => Math.abs(x + 10) < 80)).toEqual([]);
    const stranded = logs.filter(({ x }) => Math.abs(x - 100) < 8);
    expect(stranded.length).toBeGreaterThan(10);
    for (const { rotation } of stranded) expect(Math.sin(rotation)).toBeGreaterThan(0.8);
  });

  it('keep even the ends of logs out of lakes and off roads', async () => {
    const points = new Float32Array(2 * ROAD_STRIDE);
    points.set([-256, 50]);
    points.set([256, 50], ROAD_STRIDE);
    const road = { points, width: 6, clearing: 0, bounds: WHOLE } as unknown as Road;
    const lake = waters(
      fieldOf((x) => (x < -100 ? 2 : DRY)),
      [],
    );
    const logs = await thingsOn(land({ waters: lake, roads: [road] }), {
      ...EVEN,
      ...only('log'),
      density: 1,
    });
    expect(logs.length).toBeGreaterThan(1000);
    const isInTheWay = ({ x, y, radius, rotation }: (typeof logs)[number]) =>
      x - radius * Math.abs(Math.cos(rotation)) < -100 ||
      Math.abs(y - 50) - radius * Math.abs(Math.sin(rotation)) < 3;
    expect(logs.filter(isInTheWay)).toEqual([]);
  });

  it('let a log lie along a sharp ridge, and not balance across it', () => {
    const { canRest } = restingTests(land({ height: fieldOf((x) => -0.4 * Math.abs(x)) }), 1, WHOLE);
    const log = { x: 0, y: 0, height: 1, radius: 5, isLong: true };
    expect([Math.PI / 2, 0].map((rotation) => canRest({ ...log, rotation }))).toEqual([true, false]);
  });
});

it('tilts a thing onto the slope by the shortest arc, after turning it', () => {
  const up = upOf({ grid: GRID, height: fieldOf((x) => 0.75 * x) }, 10, 20, 3);
  expect(up).toEqual([-0.6, 0, 0.8].map((value) => expect.closeTo(value, 6)));
  const [vertical, leaning] = [new Vector3(0, 0, 1), new Vector3(0.3, -0.4, 0.8).normalize()];
  const expected = new Quaternion()
    .setFromUnitVectors(vertical, leaning)
    .multiply(new Quaternion().setFromAxisAngle(vertical, 2));
  expect(orientationOf(leaning.toArray(), 2)).toEqual(
    expected.toArray().map((value) => expect.closeTo(value, 9)),
  );
});

describe('the list of species', () => {
  it('takes a species once, on a new layer if none is open', () => {
    const first = withScattered(worldOf([{ kind: 'scatter', locked: true }]), 'slab', null);
    expect(first.world.layers.map(({ id }) => id)).toEqual(['scatter', first.layerId]);
    const { world } = ['log', 'log'].reduce((last, id) => withScattered(last.world, id, 'scatter'), first);
    expect(world.layers[1].params).toMatchObject(only('slab', 'log'));
  });

  it('names one that the project lacks', async () => {
    const { outcomes } = await evaluateWorld(engine, worldOf([{ kind: 'scatter', params: only('menhir') }]));
    expect(outcomes[0].error).toContain('no species “menhir”');
  });
});
