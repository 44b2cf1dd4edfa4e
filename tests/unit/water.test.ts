import { describe, expect, test } from 'vitest';
import { water } from '../../main/layers/water';
import { SECONDS_PER_YEAR } from '../../main/solvers/water/runoff';
import { columnOf, gridCovering, isInside, rowOf, type Size } from '../../shared/landscape/grid';
import { DRY, RIVER_STRIDE, type Parts, type River } from '../../shared/landscape/landscape';
import { valueAt } from '../../shared/landscape/sampling';
import { valueNoise } from '../../shared/math/noise';
import { rangeOf } from '../../shared/math/scalar';
import { makeLayer } from '../../shared/world/stack';
import { worldOf } from '../support/engine';
import { everyOther, fieldOf, isOnEdge, meanOf, rmsDifference, sumOf } from '../support/terrain';

type Shape = (x: number, y: number) => number;
const SIZE: Size = [4000, 3000];
const CELL = 25;

function flood(
  shape: Shape,
  params = {},
  { size = SIZE, cell = CELL, rainfall = 1, weight = null as Shape | null } = {},
) {
  const grid = gridCovering(size, cell);
  const height = fieldOf(grid, shape);
  const { parts } = water.evaluate({
    layer: makeLayer(worldOf([]), 'water', params),
    grid,
    level: 0,
    size,
    key: 7,
    weather: { rainfall },
    below: { height },
    weight: () => weight && fieldOf(grid, weight),
    prepared: undefined,
    coarser: undefined,
    earlier: undefined,
  });
  return { ...(parts as Parts), grid, height };
}

function pointsOf({ points }: River) {
  return Array.from({ length: points.length / RIVER_STRIDE }, (_, index) => {
    const [x, y, width] = points.subarray(index * RIVER_STRIDE);
    return { x, y, width };
  });
}

function stepsOf(river: River) {
  const points = pointsOf(river);
  return points.slice(1).map(({ x, y }, index) => ({ x: x - points[index].x, y: y - points[index].y }));
}

const hills: Shape = (x, y) => 0.03 * y + 60 * valueNoise(x / 600, y / 600, 3);
const valley: Shape = (x, y) => 0.3 * Math.abs(x) + 0.05 * y;
/** A pit 500 m across and 80 m deep in a plateau, with a notch running east whose floor is at 62.5 m. */
const crater: Shape = (x, y) =>
  Math.min(100, 20 + 0.32 * Math.hypot(x, y), y === 0 && x > 0 ? 62.5 : Infinity);

describe('discharge', () => {
  test('all the rain leaves at the edge', () => {
    const { grid, flow } = flood(hills, {}, { rainfall: 2 });
    const outflow = sumOf(flow.filter((_, i) => isOnEdge(grid, i)));
    expect((outflow * SECONDS_PER_YEAR) / (2 * 4000 * 3000)).toBeCloseTo(1, 4);
  });

  test('no rain falls where the grid overhangs the world, and no river runs there', () => {
    const size: Size = [3910, 2960];
    const { grid, flow, waters } = flood((x, y) => hills(x, y) - 0.05 * x, {}, { size });
    expect((sumOf(flow.filter((_, i) => isOnEdge(grid, i))) * SECONDS_PER_YEAR) / (3910 * 2960)).toBeCloseTo(
      1,
      4,
    );
    expect(waters.rivers.flatMap(pointsOf).every(({ x, y }) => isInside(size, x, y))).toBe(true);
  });

  test('weight scales the rain, and a hollow without any stays dry', () => {
    expect(sumOf(flood(hills, {}, { weight: () => 0.5 }).flow) / sumOf(flood(hills).flow)).toBeCloseTo(
      0.5,
      5,
    );
    expect(rangeOf(flood(crater, {}, { weight: () => 0 }).water)).toEqual([0, 0]);
  });
});

describe('standing water', () => {
  test('a lake is level at exactly its spill point', () => {
    const { grid, height, waters, water: depth } = flood(crater);
    expect(waters.level).toEqual(height.map((ground) => (ground < 62.5 ? 62.5 : DRY)));
    expect(valueAt(grid, depth, 0, 0)).toBe(42.5);
  });

  test.each([
    [{ smallestLake: 5 }, 62.5],
    [{ smallestLake: 6 }, DRY],
    [{ shallowestLake: 42 }, 62.5],
    [{ shallowestLake: 43 }, DRY],
  ])('with %o, a hollow of 5.5 ha and 42.5 m fills to %d', (params, level) => {
    expect(rangeOf(flood(crater, params).waters.level)[1]).toBe(level);
  });

  test('the sea covers what lies below it, and only when it is on', () => {
    const { height, waters } = flood(valley, { sea: true, seaLevel: 10 });
    expect(waters.seaLevel).toBe(10);
    expect(waters.level).toEqual(height.map((ground) => (ground < 10 ? 10 : DRY)));
    expect(rangeOf(flood(valley, { seaLevel: 10 }).waters.level)).toEqual([DRY, DRY]);
  });

  test('a drowned world is all sea', () => {
    const { waters, water: depth, moisture } = flood(() => -20, { sea: true });
    expect([waters.rivers, rangeOf(depth), rangeOf(moisture)]).toEqual([[], [20, 20], [1, 1]]);
  });
});

describe.each<[string, Shape, object]>([
  ['hills with lakes and a sea', hills, { sea: true, seaLevel: -40 }],
  ['whole metres with dry pits', (x, y) => Math.round(hills(x, y) / 6), { smallestLake: 1e6 }],
  ['flat ground', () => 0, {}],
  ['an even slope', (_, y) => 0.1 * y, {}],
])('rivers on %s', (_, shape, params) => {
  const { grid, waters, water: depth } = flood(shape, { smallestRiver: 0.003, ...params });
  const { rivers } = waters;
  const nearest = (x: number, y: number) =>
    Math.round(rowOf(grid, y)) * grid.columns + Math.round(columnOf(grid, x));

  test('end in another river, in standing water or at the edge', () => {
    const heads = new Set(rivers.map(({ points }) => `${points[0]} ${points[1]}`));
    expect(rivers.length).toBeGreaterThan(10);
    for (const river of rivers) {
      const { x, y } = pointsOf(river).at(-1)!;
      const mouth = nearest(x, y);
      expect(heads.has(`${x} ${y}`) || waters.level[mouth] !== DRY || isOnEdge(grid, mouth)).toBe(true);
    }
  });

  test('have points about half a cell apart, on wet ground', () => {
    const lengths = Float32Array.from(rivers.flatMap(stepsOf), ({ x, y }) => Math.hypot(x, y) / CELL);
    expect(Math.abs(meanOf(lengths) - 0.5)).toBeLessThan(0.15);
    expect(rangeOf(lengths)[0]).toBeGreaterThan(0);
    expect(rivers.flatMap(pointsOf).every(({ x, y }) => valueAt(grid, depth, x, y) > 0)).toBe(true);
  });

  test('do not keep to the eight directions of the grid', () => {
    const degrees = rivers.flatMap(stepsOf).map(({ x, y }) => (Math.atan2(y, x) * 180) / Math.PI);
    const aligned = degrees.filter((angle) => Math.abs(angle - 45 * Math.round(angle / 45)) < 2);
    expect(aligned.length / degrees.length).toBeLessThan(0.4);
  });
});

describe('a river', () => {
  test('is 7.2·√Q wide, times the setting', () => {
    const { grid, flow, waters } = flood(valley, { riverWidth: 3, smallestRiver: 0.05 });
    const middle = waters.rivers.flatMap(pointsOf).find(({ y }) => Math.abs(y) < CELL / 4)!;
    // The point may belong to the sample at the origin or to the one upstream.
    const widths = [0, CELL].map((y) => Math.fround(3 * 7.2 * Math.sqrt(valueAt(grid, flow, 0, y))));
    expect(widths).toContain(middle.width);
  });

  test('needs forty cells of catchment however low the threshold', () => {
    const { waters } = flood(hills, { smallestRiver: 0.0001, riverWidth: 1 });
    const [narrowest] = rangeOf(waters.rivers.flatMap(pointsOf).map(({ width }) => width));
    expect(((narrowest / 7.2) ** 2 * SECONDS_PER_YEAR) / CELL ** 2).toBeCloseTo(40, 2);
  });
});

describe('moisture', () => {
  const noRivers = { smallestRiver: 1000, smallestLake: 1e6 };

  test('is ordinary on level ground, and follows the rain', () => {
    const under = (rainfall: number) => meanOf(flood(() => 0, noRivers, { rainfall }).moisture);
    expect(under(1)).toBeCloseTo(0.45, 3);
    expect(under(0.2)).toBeLessThan(0.2);
    expect(under(3)).toBeGreaterThan(0.65);
  });

  test('is low on a sunny ridge, higher in shade and highest beside water', () => {
    const ridge = flood((_, y) => -0.7 * Math.abs(y), noRivers);
    expect(valueAt(ridge.grid, ridge.moisture, 0, -100)).toBeCloseTo(0.2, 1);
    expect(valueAt(ridge.grid, ridge.moisture, 0, 900)).toBeCloseTo(0.6, 1);
    const { grid, moisture } = flood((x, y) => valley(x, y) / 10);
    expect(valueAt(grid, moisture, CELL, -1000)).toBeGreaterThan(0.9);
  });

  test('is about the same on two rungs', () => {
    const shape: Shape = (x, y) => valley(x, y) + hills(x, y);
    const fine = flood(shape, noRivers, { cell: CELL / 2 });
    expect(rmsDifference(everyOther(fine.grid, fine.moisture), flood(shape, noRivers).moisture)).toBeLessThan(
      0.01,
    );
  });
});
