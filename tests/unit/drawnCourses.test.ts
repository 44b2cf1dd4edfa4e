import { describe, expect, it } from 'vitest';
import { distanceBetween, traceCurve } from '../../shared/curves/spline';
import { valueAt } from '../../shared/landscape/sampling';
import { rangeOf } from '../../shared/math/scalar';
import { drawnRange } from '../../shared/world/kinds/uplift';
import { drawnCourse } from '../../shared/world/kinds/water';
import { expectSameBits, worldOf } from '../support/engine';
import { ARC, BLANK, curveOf, type Places } from '../support/sketching';
import { isOnEdge, landscapeOf, valuesWhere } from '../support/terrain';
import { flood, pointsOf, type Shape } from '../support/water';

describe('a drawn range', () => {
  const along = (y: number, changes = {}) => ({
    ...drawnRange(
      curveOf([
        [-1200, y],
        [1200, y],
      ]),
      BLANK,
    ),
    width: 600,
    ...changes,
  });
  async function summitsOf(...curves: object[]) {
    const { grid, parts } = await landscapeOf(worldOf([{ kind: 'uplift', params: { curves } }]), 1);
    return (y: number) =>
      rangeOf(valuesWhere(grid, parts.height, (_x, north) => Math.abs(north - y) < 200))[1];
  }

  it('rises along its line and nowhere else, and higher if it is wider', async () => {
    const [narrow, wide] = [await summitsOf(along(1000)), await summitsOf(along(1000, { width: 1200 }))];
    expect(narrow(1000)).toBeGreaterThan(80);
    expect(narrow(-400)).toBe(0);
    expect(wide(1000)).toBeGreaterThan(1.5 * narrow(1000));
  });

  it('is lower than its neighbour if it is weaker', async () => {
    const summit = await summitsOf(along(1000), along(-1000, { strength: 0.5 }));
    expect(summit(-1000)).toBeGreaterThan(0.1 * summit(1000));
    expect(summit(-1000)).toBeLessThan(0.8 * summit(1000));
  });
});

describe('a drawn river', () => {
  const GROUNDS: Record<string, Shape> = {
    'a plain': () => 10,
    'a hillside': (x, y) => 0.15 * y - 0.1 * x,
    'a rise': (x) => 120 * Math.exp(-((x / 300) ** 2)) - 0.02 * x,
    'a dip': (x, y) => 0.01 * y - 60 * Math.exp(-((x / 300) ** 2)) - 0.02 * x,
  };
  const courseOf = (places: Places) => ({ ...drawnCourse(curveOf(places), BLANK), discharge: 2 });

  it.each(Object.keys(GROUNDS))('follows its line over %s, only falls, and runs on to the edge', (name) => {
    const course = courseOf(ARC);
    const { grid, waters, flow } = flood(GROUNDS[name], { curves: [course], smallestLake: 1e5 });
    const { points } = course;
    const river = waters.rivers
      .map(pointsOf)
      .find((each) => each.some((point) => distanceBetween(point, points[2]) < 30))!;
    for (const place of traceCurve(course, 100))
      expect(Math.min(...river.map((point) => distanceBetween(point, place)))).toBeLessThan(1.5 * grid.cell);
    expect(river.filter(({ surface }, i) => i > 0 && surface > river[i - 1].surface)).toEqual([]);
    expect(rangeOf(flow.filter((_, i) => isOnEdge(grid, i)))[1]).toBeGreaterThan(2);
  });

  it('cuts through a rise, whichever way it was drawn', () => {
    for (const places of [ARC, ARC.toReversed()]) {
      const { grid, height, flow } = flood(GROUNDS['a rise'], { curves: [courseOf(places)] });
      expect(valueAt(grid, height, 0, 250)).toBeLessThan(26);
      const most = (x: number) => rangeOf(valuesWhere(grid, flow, (east) => Math.abs(east - x) < 50))[1];
      expect([most(-1600) < 1, most(1600) > 2]).toEqual([true, true]);
    }
  });

  it('ends at the sea, and leaves its floor alone', () => {
    const shore: Shape = (x) => -0.05 * x;
    const sea = { sea: true, beachWidth: 0 };
    const { grid, height, before } = flood(shore, { ...sea, curves: [courseOf(ARC)] });
    const offshore = (field: Float32Array) => valuesWhere(grid, field, (x) => x > 400);
    expectSameBits(offshore(height), offshore(before));
  });

  it.each<[string, Places]>([
    ['one point', [[0, 0]]],
    [
      'points in one place',
      [
        [5, 5],
        [5, 5],
      ],
    ],
    [
      'a knot',
      [
        [-900, -900],
        [900, 900],
        [900, -900],
        [-900, 900],
      ],
    ],
    [
      'a line that leaves the world and returns',
      [
        [0, 0],
        [3000, 300],
        [0, 900],
      ],
    ],
  ])('of %s loses no water', (_, places) => {
    const { grid, height, flow } = flood(GROUNDS['a hillside'], {
      curves: [courseOf(places)],
      evaporation: 0,
    });
    expect(height.every(Number.isFinite)).toBe(true);
    expect(rangeOf(flow.filter((_unused, i) => isOnEdge(grid, i)))[1]).toBeGreaterThanOrEqual(2);
  });
});
