import { describe, expect, test } from 'vitest';
import { surveyClimate } from '../../main/solvers/climate/climate';
import { bearingOf } from '../../main/solvers/climate/sweep';
import { descentOf } from '../../main/solvers/fields/descent';
import { hollownessOf } from '../../main/solvers/fields/relief';
import { driftSnow } from '../../main/solvers/snow/drift';
import { slideSnow } from '../../main/solvers/snow/slide';
import { laySnow, type Transport } from '../../main/solvers/snow/snowpack';
import { gridCovering, type Field, type Size } from '../../shared/landscape/grid';
import { valueAt } from '../../shared/landscape/sampling';
import { rangeOf, slopeOf } from '../../shared/math/scalar';
import { slideOnce } from '../reference/snowSlide';
import { worldOf } from '../support/engine';
import { everyOther, fieldOf, isOnEdge, landscapeOf, meanOf, rmsDifference, sumOf } from '../support/terrain';

type Shape = (x: number, y: number) => number;

/** The viewport draws ground as snow from a little under this share. */
const WHITE = 0.6;

const size: Size = [6120, 5000];
const grid = gridCovering(size, 40);
const uniform = (value: number) => fieldOf(grid, () => value);
const at = (field: Field, x = 0, y = 0) => valueAt(grid, field, x, y);

/** A cone with twelve ribs, one of them due north, on a plain. */
const peak: Shape = (x, y) =>
  Math.max(0, 2000 - Math.hypot(x, y) * (1.3 - 0.12 * Math.cos(12 * Math.atan2(x, y))));

const RULES = {
  lastsBelow: 0,
  fullFall: 2,
  slideSlope: slopeOf(50),
  windFrom: bearingOf(270),
  scour: 0.5,
  patchDegrees: 0,
  key: 1,
};

function snowOn(shape: Shape, freezingLevel: number, rules = {}, on = grid, coarser?: Transport) {
  const ground = { grid: on, height: fieldOf(on, shape) };
  const air = { from: RULES.windFrom, lowlandRainfall: 1, contrast: 0, cloudReach: 1000 };
  const { climate } = surveyClimate(ground, {
    freezingLevel,
    risePerDegree: 100,
    sunWarming: 2,
    latitudeDeg: 46,
    air,
  });
  return laySnow({ ...ground, ...climate, size, share: null }, { ...RULES, ...rules }, coarser);
}

describe('sliding', () => {
  const height = fieldOf(grid, peak);

  test('a crest is as steep as its sides', () => {
    const slope = descentOf(
      grid,
      fieldOf(grid, (x) => -0.8 * Math.abs(x - 20)),
      uniform(0),
    );
    for (const value of rangeOf(slope)) expect(value).toBeCloseTo(0.8, 4);
  });

  test('it agrees with the reference', () => {
    const hold = fieldOf(grid, (x, y) => 1 + Math.sin(x / 90 + y / 70));
    const depth = fieldOf(grid, (x, y) => 9 + 8 * Math.sin(x / 50) * Math.cos(y / 60));
    let expected: Field = depth.slice();
    for (let step = 0; step < 3; step++) expected = slideOnce(grid, height, hold, expected);
    slideSnow(grid, height, hold, depth, 3);
    const errors = depth.map((value, i) => (isOnEdge(grid, i) ? 0 : Math.abs(value - expected[i])));
    expect(rangeOf(errors)[1]).toBeLessThan(1e-3);
  });

  test('it keeps the snow’s volume, and takes it downhill', () => {
    const depth = height.map((altitude) => (altitude > 800 ? 3 : 0));
    const before = sumOf(depth);
    slideSnow(grid, height, uniform(0.5), depth, 40);
    expect(sumOf(depth) / before).toBeCloseTo(1, 6);
    expect(sumOf(depth.filter((_, i) => height[i] <= 800)) / before).toBeGreaterThan(0.5);
    expect(rangeOf(depth)[0]).toBe(0);
  });

  test('it builds no rim where a slope meets the edge', () => {
    const depth = uniform(2);
    slideSnow(
      grid,
      fieldOf(grid, (x) => 2 * x),
      uniform(0.5),
      depth,
      20,
    );
    expect(rangeOf(depth)[1]).toBeLessThan(2.01);
  });
});

describe('drifting', () => {
  test.each([270, 90, 20, 140])(
    'wind from %d° moves snow from a crest to its lee, and loses none',
    (fromDeg) => {
      const height = fieldOf(grid, (x, y) => Math.max(0, 400 - 0.6 * Math.hypot(x, y)));
      const depth = uniform(1);
      const [east, north] = bearingOf(fromDeg);
      driftSnow(grid, height, hollownessOf(grid, height, 20), depth, {
        from: [east, north],
        scour: 0.6,
        reach: 20,
      });
      expect(meanOf(depth)).toBeCloseTo(1, 6);
      expect(at(depth, 100 * east, 100 * north)).toBeLessThan(0.9);
      expect(at(depth, -100 * east, -100 * north)).toBeGreaterThan(1.1);
    },
  );
});

describe('a season', () => {
  test('all that falls lies or melts, on a rung of its own and on one that refines it', () => {
    const coarse = snowOn(peak, 1300);
    const fine = snowOn(peak, 1300, {}, gridCovering(size, 20), coarse.transport);
    for (const [{ depth, volumes }, cell] of [
      [coarse, 40],
      [fine, 20],
    ] as const) {
      expect(volumes.melted / volumes.fallen).toBeGreaterThan(0.2);
      expect(volumes.melted / volumes.fallen).toBeLessThan(0.9);
      expect((sumOf(depth) * cell * cell + volumes.melted) / volumes.fallen).toBeCloseTo(1, 5);
    }
  });

  test('a cold plain keeps a full fall, a warm one none, and the line is near freezing', () => {
    expect(rangeOf(snowOn(() => 1000, 0).depth)).toEqual([2, 2]);
    expect(rangeOf(snowOn(() => 1000, 0).surface)).toEqual([1002, 1002]);
    expect(meanOf(snowOn(() => 50, 0).cover)).toBeGreaterThan(WHITE);
    expect(meanOf(snowOn(() => -100, 0).cover)).toBe(0);
  });

  test('it lingers in shade at a height where level ground is bare', () => {
    expect(at(snowOn((_, y) => -0.6 * y, 100).cover)).toBeGreaterThan(WHITE);
    expect(at(snowOn((_, y) => 0.6 * y, 100).cover)).toBe(0);
  });

  test('couloirs are white below the freezing level, between bare ribs', () => {
    const { cover } = snowOn(peak, 1200, { scour: 0 });
    const [east, north] = bearingOf(15);
    expect(peak(800 * east, 800 * north)).toBeLessThan(900);
    expect(at(cover, 800 * east, 800 * north)).toBeGreaterThan(WHITE);
    expect(at(cover, 0, 800)).toBeLessThan(0.1);
  });
});

describe('the layer', () => {
  const mountains = { kind: 'noise', params: { style: 'ridged', height: 900, smallestFeature: 120 } };

  test.each([500, 4000, 50_000])('with no climate, it whitens the tops of a %d m world', async (side) => {
    const hills = {
      kind: 'noise',
      params: { height: side / 10, featureSize: side / 3, smallestFeature: side / 100 },
    };
    const { parts } = await landscapeOf(worldOf([hills, { kind: 'snow' }], { size: [side, side] }), 1);
    expect(meanOf(parts.snow)).toBeGreaterThan(0.05);
    expect(meanOf(parts.snow)).toBeLessThan(0.4);
    expect(meanOf(parts.snowDepth.map(Math.sign))).toBeLessThan(0.6);
  });

  test('strength is snowfall, and a second layer adds its depth', async () => {
    const winter = { kind: 'snow', params: { lastsBelow: 40 } };
    const { parts } = await landscapeOf(worldOf([winter, { ...winter, id: 'more', strength: 0.25 }]), 0);
    for (const value of [...rangeOf(parts.snowDepth), ...rangeOf(parts.height)])
      expect(value).toBeCloseTo(2.5, 4);
  });

  test('rungs agree', async () => {
    const world = worldOf([mountains, { kind: 'snow' }], { size: [4000, 1500] });
    const [coarse, fine] = [await landscapeOf(world, 2), await landscapeOf(world, 3)];
    expect(rmsDifference(everyOther(fine.grid, fine.parts.snow), coarse.parts.snow)).toBeLessThan(0.1);
  });

  test.each([
    [1, 1],
    [4000, 20],
    [1e7, 1e7],
  ])('extreme settings stay finite and never dig, in %d × %d m', async (x, y) => {
    const climate = {
      kind: 'climate',
      params: { rainShadow: 1, risePerDegree: 0.1, latitudeDeg: -90, cloudReach: 1 },
    };
    const snow = { kind: 'snow', params: { depth: 100, lastsBelow: 40, slideSlopeDeg: 10, drift: 1 } };
    const world = worldOf([mountains, climate, snow], { size: [x, y], wind: { speed: 40, fromDeg: 33 } });
    const { parts } = await landscapeOf(world, 1);
    expect(rangeOf(parts.snowDepth)[0]).toBeGreaterThanOrEqual(0);
    expect(rangeOf(parts.snow)[1]).toBeLessThanOrEqual(1);
  });
});
