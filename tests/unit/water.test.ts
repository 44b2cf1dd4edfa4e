import { describe, expect, test } from 'vitest';
import { SECONDS_PER_YEAR } from '../../main/solvers/water/runoff';
import { isInside, type Size } from '../../shared/landscape/grid';
import { DRY } from '../../shared/landscape/landscape';
import { valueAt } from '../../shared/landscape/sampling';
import { seaWallMesh } from '../../shared/landscape/waterMesh';
import { random } from '../../shared/math/random';
import { rangeOf, smoothstep } from '../../shared/math/scalar';
import { everyOther, isOnEdge, meanOf, rmsDifference, sumOf } from '../support/terrain';
import { flood, hills, pointsOf, valley, type Setting, type Shape } from '../support/water';

/** What leaves at the edge, as metres a year over the whole world. */
function outflowOf({ grid, size, flow }: ReturnType<typeof flood>) {
  return (sumOf(flow.filter((_, i) => isOnEdge(grid, i))) * SECONDS_PER_YEAR) / (size[0] * size[1]);
}

describe('rain', () => {
  test.each<[string, Setting, number]>([
    ['the weather', { rainfall: 2 }, 2],
    ['a climate', { rainfall: 2, below: { rainfall: () => 0.3 } }, 0.3],
    ['the weight', { weight: () => 0.5 }, 0.5],
  ])('follows %s', (_, setting, metres) => {
    expect(outflowOf(flood(hills, { evaporation: 0 }, setting))).toBeCloseTo(metres, 4);
  });

  test('does not fall where the grid overhangs the world, and no river runs there', () => {
    const size: Size = [3910, 2960];
    const result = flood((x, y) => hills(x, y) - 0.05 * x, { evaporation: 0 }, { size });
    expect(outflowOf(result)).toBeCloseTo(1, 4);
    expect(result.waters.rivers.flatMap(pointsOf).every(({ x, y }) => isInside(size, x, y))).toBe(true);
  });

  test('that is masked out leaves the ground alone', () => {
    const { height, before } = flood(hills, { sea: true }, { weight: () => 0 });
    expect(height).toEqual(before);
  });
});

describe('the sea', () => {
  test('covers what lies below it, and only when it is on', () => {
    const { before, waters } = flood(valley, { sea: true, seaLevel: 10, beachWidth: 0 });
    expect(waters.seaLevel).toBe(10);
    expect(waters.level).toEqual(before.map((ground) => (ground < 10 ? 10 : DRY)));
    expect(rangeOf(flood(valley, { seaLevel: 10 }).waters.level)).toEqual([DRY, DRY]);
  });

  test('is all there is to a drowned world', () => {
    const { waters, water, moisture, beach } = flood(() => -20, { sea: true });
    expect([waters.rivers, ...[water, moisture, beach].map(rangeOf)]).toEqual([[], [20, 20], [1, 1], [0, 0]]);
  });

  test('has a wall from its bed to its surface, only where it reaches the edge', () => {
    const { grid, height, size } = flood((x) => 0.5 * x, { sea: true }, { rainfall: 0 });
    const { positions } = seaWallMesh({ grid, height }, size, 0);
    const ranges = [0, 1, 2].map((axis) => rangeOf(positions.filter((_, i) => i % 3 === axis)));
    expect(ranges).toEqual([
      [-2000, 0],
      [-1500, 1500],
      [-1000, 0],
    ]);
  });
});

describe('beaches', () => {
  const coast = (shape: Shape, params = {}) =>
    flood(shape, { sea: true, ...params }, { size: [1000, 200], cell: 4, rainfall: 0 });
  const gentle: Shape = (x, y) => 0.1 * x + 0.3 * random(x, y, 1) - 0.15;

  test('turn a gentle coast into a smooth strand and shelf, and leave the rest', () => {
    const { grid, height, before, beach } = coast(gentle);
    for (const x of [-20, -8, 0, 12]) expect(valueAt(grid, height, x, 0)).toBeCloseTo(0.04 * x, 1);
    expect([-200, -40, 20, 100].map((x) => valueAt(grid, beach, x, 0))).toEqual([0, 1, 1, 0]);
    for (const x of [-200, 120]) expect(valueAt(grid, height, x, 0)).toBe(valueAt(grid, before, x, 0));
  });

  test('can be marked without being graded', () => {
    const { height, before, beach } = coast(gentle, { beachGrading: 0 });
    expect([height, beach]).toEqual([before, coast(gentle).beach]);
  });

  test('leave a cliff standing', () => {
    const { grid, height, beach } = coast((x) => 20 * smoothstep(-4, 4, x) - 8);
    expect([-8, 8].map((x) => valueAt(grid, height, x, 0))).toEqual([-8, 12]);
    expect(rangeOf(beach)[1]).toBeLessThan(0.01);
  });
});

const spikes: Shape = (x, y) => 3000 * random(x, y, 5) - 500;
const torrent = [{ x: 1, y: 1, discharge: 10_000 }];

test.each<[string, Shape, object, Setting]>([
  ['one cell', hills, { sea: true, springs: torrent }, { size: [25, 25] }],
  ['a strip', hills, { springs: torrent }, { size: [3000, 20] }],
  ['two cells', () => 0, { springs: torrent }, { size: [50, 50] }],
  ['spikes', spikes, { sea: true, beachWidth: 5000, smallestRiver: 1e-9, riverWidth: 10, meander: 1 }, {}],
  ['a desert', spikes, { evaporation: 100, smallestLake: 1e-6, shallowestLake: 1e-6 }, { rainfall: 0.01 }],
  ['a torrent', hills, { springs: torrent, riverWidth: 10, meander: 1 }, {}],
])('%s stays finite and within reach of its ground', (_, shape, params, setting) => {
  const { waters, before, ...parts } = flood(shape, params, setting);
  const fields = Object.values(parts).filter((part) => part instanceof Float32Array);
  for (const values of [...fields, ...waters.rivers.map(({ points }) => points)])
    expect(sumOf(values)).not.toBeNaN();
  expect(rangeOf(parts.height)[0]).toBeGreaterThan(rangeOf(before)[0] - 20);
  expect(rangeOf(parts.height)[1]).toBeLessThan(rangeOf(before)[1] + 1);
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
    const { grid, moisture, waters } = flood((x, y) => valley(x, y) / 10);
    const mouth = pointsOf(waters.rivers[0]).at(-1)!;
    expect(valueAt(grid, moisture, mouth.x, mouth.y)).toBeGreaterThan(0.9);
  });

  test('feels the climate’s rainfall, sun and warmth', () => {
    const under = (below: Setting['below']) => meanOf(flood(() => 0, noRivers, { below }).moisture);
    expect(under({ rainfall: () => 1, sun: () => 1, warmth: () => 8 })).toBeCloseTo(0.45, 3);
    expect(under({ rainfall: () => 0.2 })).toBeLessThan(0.2);
    expect(under({ sun: () => 0.5 })).toBeCloseTo(0.57, 3);
    expect(under({ warmth: () => 26 })).toBeLessThan(0.3);
  });

  test('is about the same on two rungs', () => {
    const shape: Shape = (x, y) => valley(x, y) + hills(x, y);
    const fine = flood(shape, noRivers, { cell: 12.5 });
    expect(rmsDifference(everyOther(fine.grid, fine.moisture), flood(shape, noRivers).moisture)).toBeLessThan(
      0.01,
    );
  });
});
