import { describe, expect, test } from 'vitest';
import { columnOf, isInside, rowOf, xOf, yOf } from '../../shared/landscape/grid';
import { DRY, type River } from '../../shared/landscape/landscape';
import { groundAt, valueAt } from '../../shared/landscape/sampling';
import { riverMesh } from '../../shared/landscape/waterMesh';
import { valueNoise } from '../../shared/math/noise';
import { random } from '../../shared/math/random';
import { rangeOf, smoothstep } from '../../shared/math/scalar';
import { flood, hills, pointsOf, valley, type Setting, type Shape } from '../support/water';

function stepsOf(river: River) {
  const points = pointsOf(river);
  return points.slice(1).map((to, index) => {
    const from = points[index];
    return { x: to.x - from.x, y: to.y - from.y, rise: to.surface - from.surface };
  });
}

const lengthOf = (river: River) => stepsOf(river).reduce((sum, { x, y }) => sum + Math.hypot(x, y), 0);
const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];

describe.each<[string, Shape, object]>([
  ['hills with lakes and a sea', hills, { sea: true, seaLevel: -40, beachGrading: 0 }],
  ['whole metres with dry pits', (x, y) => Math.round(hills(x, y) / 6), { smallestLake: 1e6 }],
  ['flat ground', () => 0, {}],
  ['an even slope', (_, y) => 0.1 * y, {}],
])('rivers on %s', (_, shape, params) => {
  const { grid, size, before, height, waters, water } = flood(shape, { smallestRiver: 0.003, ...params });
  const { rivers } = waters;
  const ground = { grid, height };
  const points = rivers.flatMap(pointsOf);
  const nearest = (x: number, y: number) =>
    Math.round(rowOf(grid, y)) * grid.columns + Math.round(columnOf(grid, x));

  test('never rise', () => {
    expect(rivers.length).toBeGreaterThan(5);
    expect(rangeOf(rivers.flatMap(stepsOf).map(({ rise }) => rise))[1]).toBeLessThanOrEqual(0);
  });

  test('end on the surface of an earlier river or of standing water, or at the edge', () => {
    rivers.forEach((river, index) => {
      const { x, y, surface } = pointsOf(river).at(-1)!;
      const earlier = rivers.slice(0, index).flatMap(pointsOf);
      const joins = earlier.some((point) => point.x === x && point.y === y && point.surface === surface);
      const leaves = Math.abs(x) === size[0] / 2 || Math.abs(y) === size[1] / 2;
      expect(joins || leaves || waters.level[nearest(x, y)] === surface).toBe(true);
    });
  });

  test('leave a lake at its level', () => {
    for (const [{ x, y, surface }] of rivers.map(pointsOf))
      expect([DRY, surface]).toContain(waters.level[nearest(x, y)]);
  });

  test('are nowhere poked through by the ground, and lie close upon it', () => {
    const { positions, indices } = riverMesh(size, rivers);
    const clearanceAt = (corner: number, shares: number[]) => {
      const [x, y, z] = [0, 1, 2].map((axis) =>
        shares.reduce((sum, share, k) => sum + share * positions[3 * indices[corner + k] + axis], 0),
      );
      return z - groundAt(ground, x, y);
    };
    const inside: number[] = [];
    const onBanks: number[] = [];
    for (let corner = 0; corner < indices.length; corner += 3) {
      const [a, b] = [random(corner, 0, 1), random(corner, 1, 1)];
      inside.push(clearanceAt(corner, [a * b, a * (1 - b), 1 - a]));
      onBanks.push(clearanceAt(corner, [1, 0, 0]));
    }
    expect(rangeOf(inside)[0]).toBeGreaterThan(-0.01);
    expect(quantile(onBanks, 0.5)).toBeLessThan(0.01 * grid.cell);
    expect(quantile(onBanks, 0.95)).toBeLessThan(0.04 * grid.cell);
  });

  test('wet the samples beside them', () => {
    expect(points.every(({ x, y }) => valueAt(grid, water, x, y) > 0)).toBe(true);
  });

  test('leave the ground away from them exactly as it was', () => {
    const changed = [...height.keys()].filter((i) => height[i] !== before[i]);
    const distances = changed.map((i) => {
      const [x, y] = [xOf(grid, i % grid.columns), yOf(grid, Math.floor(i / grid.columns))];
      return Math.sqrt(
        points.reduce((least, point) => Math.min(least, (point.x - x) ** 2 + (point.y - y) ** 2), Infinity),
      );
    });
    expect(rangeOf(distances)[1]).toBeLessThan(3 * grid.cell);
  });

  test('keep neither to the eight directions of the grid nor to its edge', () => {
    const degrees = rivers.flatMap(stepsOf).map(({ x, y }) => (Math.atan2(y, x) * 180) / Math.PI);
    const aligned = degrees.filter((angle) => Math.abs(angle - 45 * Math.round(angle / 45)) < 2);
    expect(aligned.length / degrees.length).toBeLessThan(0.25);
    const atEdge = points.filter(
      ({ x, y }) => !isInside([size[0] - 3 * grid.cell, size[1] - 3 * grid.cell], x, y),
    );
    expect(atEdge.length / points.length).toBeLessThan(0.05);
  });
});

/** The one river from a spring at the head of a valley on which no rain falls. */
function fromSpring(shape: Shape, discharge: number, cell = 10) {
  const springs = [{ x: 3, y: 1400, discharge }];
  const result = flood(
    shape,
    { springs, smallestRiver: 1000, riverWidth: 1 },
    { size: [1000, 3000], rainfall: 0, cell },
  );
  expect(result.waters.rivers).toHaveLength(1);
  return { ...result, river: result.waters.rivers[0], points: pointsOf(result.waters.rivers[0]) };
}

describe('a spring', () => {
  test('starts a river exactly where it is, however small', () => {
    const { points, grid, flow } = fromSpring(valley, 0.001);
    expect(points[0]).toMatchObject({ x: 3, y: 1400 });
    expect(points.at(-1)!.y).toBe(-1500);
    expect(valueAt(grid, flow, 0, 0)).toBeCloseTo(0.001, 6);
  });

  test('of 100 m³/s is 72 m wide and 1.63 m deep on average, and flows down its valley at 0.85 m/s', () => {
    const { points, grid, water, velocity, velocityEast, velocityNorth } = fromSpring(
      (x, y) => 0.8 * Math.abs(x) + 0.01 * y,
      100,
    );
    const { x, y, width, depth } = points[points.length >> 1];
    expect([width, depth / 1.5]).toEqual([expect.closeTo(72, 2), expect.closeTo(1.63, 2)]);
    const [wet, speed, east, north] = [water, velocity, velocityEast, velocityNorth].map((field) =>
      valueAt(grid, field, x, y),
    );
    expect(wet).toBeCloseTo(depth, 0);
    expect([speed, east, north]).toEqual([
      expect.closeTo(0.85, 2),
      expect.closeTo(0, 0),
      expect.closeTo(-0.85, 1),
    ]);
    expect(valueAt(grid, velocity, 300, y)).toBe(0);
  });

  test('adds its water to another’s, and is passed over outside the world', () => {
    const springs = [-400, 400, 9000].map((x) => ({ x, y: 1000, discharge: 2 }));
    const { waters, grid, flow } = flood(valley, { springs, riverWidth: 1 }, { rainfall: 0 });
    expect(waters.rivers).toHaveLength(2);
    expect(valueAt(grid, flow, 0, -1000)).toBe(4);
    expect(pointsOf(waters.rivers[0]).at(-1)!.width).toBeCloseTo(7.2 * Math.sqrt(4), 3);
  });
});

describe('meanders', () => {
  const floored: Shape = (x, y) => 0.004 * y + 0.002 * Math.abs(x) + 0.6 * Math.max(0, Math.abs(x) - 50);

  test('are 10 to 14 widths long, and stay on the valley’s floor', () => {
    const { river, points } = fromSpring(floored, 1.5, 5);
    const eastward = stepsOf(river).map(({ x }) => x > 0);
    const bends = eastward.filter((isEastward, index) => isEastward && eastward[index - 1] === false).length;
    const wavelength = 2900 / bends / points.at(-1)!.width;
    expect(wavelength).toBeGreaterThan(10);
    expect(wavelength).toBeLessThan(14);
    expect(lengthOf(river) / 2900).toBeGreaterThan(1.2);
    expect(rangeOf(points.map(({ x }) => Math.abs(x)))[1]).toBeLessThan(55);
  });

  test.each<[string, Shape]>([
    ['in a gorge', (x, y) => 0.004 * y + Math.abs(x)],
    ['on a steep floor', (x, y) => floored(x, y) + 0.2 * y + 0.2 * Math.abs(x)],
  ])('do not form %s', (_, shape) => {
    expect(lengthOf(fromSpring(shape, 1.5, 5).river) / 2900).toBeLessThan(1.03);
  });
});

test('a river over a cliff has one waterfall, which is white', () => {
  const { waters, points } = fromSpring((x, y) => valley(x, y) / 2 + 60 * smoothstep(-15, 15, y), 2, 5);
  expect(waters.waterfalls).toHaveLength(1);
  const [{ y, drop, width, discharge }] = waters.waterfalls;
  expect(Math.abs(y - 15)).toBeLessThan(10);
  expect(Math.abs(drop - 60)).toBeLessThan(6);
  expect([width, discharge]).toEqual([expect.closeTo(7.2 * Math.SQRT2, 3), 2]);
  expect(new Set(points.filter((point) => Math.abs(point.y) < 10).map(({ foam }) => foam))).toEqual(
    new Set([1]),
  );
  expect(rangeOf(points.filter((point) => Math.abs(point.y) > 150).map(({ foam }) => foam))[1]).toBeLessThan(
    0.1,
  );
});

test.each([
  [2, 10],
  [47, 6],
])('a river that skirts a lake takes no tributary under it, in rough hills of key %d', (key, riverWidth) => {
  const rough: Shape = (x, y) =>
    400 *
    (valueNoise(x / 700, y / 700, key) +
      0.4 * valueNoise(x / 230, y / 230, key + 99) +
      0.1 * valueNoise(x / 60, y / 60, key + 7));
  const springs = [{ x: 9 * key, y: -7 * key, discharge: (key % 7) + 0.01 }];
  const { grid, waters } = flood(
    rough,
    { sea: key === 2, seaLevel: -200, riverWidth, springs },
    { size: [3010, 2200], cell: 20 },
  );
  const gaps = waters.rivers.flatMap((river) => {
    const { x, y, surface } = pointsOf(river).at(-1)!;
    const level = waters.level[Math.round(rowOf(grid, y)) * grid.columns + Math.round(columnOf(grid, x))];
    return level === DRY ? [] : [surface - level];
  });
  expect(new Set(gaps)).toEqual(new Set([0]));
});

describe('on dead-level ground', () => {
  const setting: Setting = { size: [4000, 4000], cell: 16 };

  test('rivers are few, and none rises beside a larger one', () => {
    const rivers = flood(() => 0, {}, setting).waters.rivers.map(pointsOf);
    expect(rivers.length).toBeLessThan(30);
    const gaps = rivers.slice(1).map(
      ([source], index) =>
        rangeOf(
          rivers
            .slice(0, index + 1)
            .flat()
            .map(({ x, y }) => Math.hypot(x - source.x, y - source.y)),
        )[0],
    );
    expect(rangeOf(gaps)[0]).toBeGreaterThan(200);
  });

  test('rivers lead away from a range, and do not run along its foot', () => {
    const { rivers } = flood((_, y) => 0.3 * Math.max(0, 600 - Math.abs(y - 900)), {}, setting).waters;
    const onPlain = rivers.flatMap(pointsOf).filter(({ y }) => y < 300);
    expect(onPlain.filter(({ y }) => y > 260).length / onPlain.length).toBeLessThan(0.06);
  });
});

test.each([500, 5000, 50_000])('a world of %d m has a network by default', (side) => {
  const scale = side / 3000;
  const { waters } = flood(
    (x, y) => scale * hills(x / scale, y / scale),
    {},
    { size: [side, side], cell: side / 256 },
  );
  const sides = waters.rivers.reduce((sum, river) => sum + lengthOf(river), 0) / side;
  expect(sides).toBeGreaterThan(1.5);
  expect(sides).toBeLessThan(25);
});
