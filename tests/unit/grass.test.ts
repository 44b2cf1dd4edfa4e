import { describe, expect, test } from 'vitest';
import { MOST_TREADS, RECOVERY_SECONDS, trodden, type Tread } from '../../renderer/store/trail';
import { columnOf, rowOf, sampleCount } from '../../shared/landscape/grid';
import { mix } from '../../shared/math/scalar';
import { POSTURES, TALLEST_GRASS } from '../../shared/motion/sward';
import { worldOf } from '../support/engine';
import { pointsOf } from '../support/moving';
import { landscapeOf } from '../support/terrain';

const dab = (brush: string, x: number) => ({ brush, radius: 40, strength: 1, points: [[x, 0, 1]] });

async function grassOf(layers: Record<string, unknown>[]) {
  const { grid, texels } = (await landscapeOf(worldOf(layers, { size: [256, 256] }), 1)).parts.sward;
  return (x: number, y = 0) => {
    const at = 4 * (Math.round(rowOf(grid, y)) * grid.columns + Math.round(columnOf(grid, x)));
    const [red, green, , density] = texels.subarray(at);
    const [height, flowers] = texels.subarray(at + 4 * sampleCount(grid));
    return { red, green, density: density / 255, height: (TALLEST_GRASS * height) / 255, flowers };
  };
}

test('a blade keeps its root and its length in every posture and between them, and bends ever further', () => {
  const mixtures = POSTURES.slice(1).flatMap((next, i) =>
    [0, 0.5, 1].map((share) =>
      next.map((joint, j) => joint.map((part, axis) => mix(POSTURES[i][j][axis], part, share))),
    ),
  );
  for (const joints of mixtures) {
    const length = joints
      .slice(1)
      .reduce((sum, [out, up], j) => sum + Math.hypot(out - joints[j][0], up - joints[j][1]), 0);
    expect(joints[0]).toEqual([0, 0]);
    expect(Math.abs(length - 1)).toBeLessThan(0.01);
  }
  const tips = POSTURES.map((joints) => joints.at(-1)![1]);
  expect(tips).toEqual(tips.toSorted((a, b) => b - a));
  expect(tips.at(-1)).toBeLessThan(0.3);
});

describe('grass', () => {
  test('grows where the trees leave light, and under them only if it is painted', async () => {
    const wood = { kind: 'ecosystem', params: { wild: 0, strokes: [{ ...dab('paint', 60), radius: 70 }] } };
    const wild = await grassOf([wood, { kind: 'grass' }]);
    expect(wild(-80).density).toBeCloseTo(0.9, 2);
    expect(wild(60).density).toBeLessThan(0.3);
    const painted = await grassOf([
      wood,
      { kind: 'grass', params: { strokes: [dab('paint', 60), dab('erase', -80)] } },
    ]);
    expect([painted(60).density, painted(-80).density]).toEqual([expect.closeTo(0.9, 2), 0]);
  });

  test('keeps off roads and out of rivers, painted or not', async () => {
    const line = (x: number) => [{ points: pointsOf([x, 120], [x, -120]) }];
    const grass = await grassOf([
      {
        kind: 'water',
        params: { smallestRiver: 100, curves: line(-50).map((curve) => ({ ...curve, valleyWidth: 20 })) },
      },
      { kind: 'path', params: { curves: line(50).map((curve) => ({ ...curve, kind: 'road' })) } },
      { kind: 'grass', params: { strokes: [dab('paint', -50), dab('paint', 50)] } },
    ]);
    expect([-50, 0, 50].map((x) => grass(x).density > 0)).toEqual([false, true, false]);
  });

  test('takes the place of the layer below within its mask, with its own height, dryness and flowers', async () => {
    const hay = { height: 2, dryness: 1, flowers: 0 };
    const grass = await grassOf([
      { kind: 'grass', params: { height: 0.3, dryness: 0, flowers: 1 } },
      { kind: 'grass', id: 'hay', params: hay, mask: { base: 0, strokes: [dab('paint', 60)] } },
    ]);
    expect(grass(-60)).toMatchObject({ red: 92, green: 122, height: expect.closeTo(0.26, 1) });
    expect(grass(-60).flowers).toBeGreaterThan(0);
    expect(grass(60)).toMatchObject({ red: 176, flowers: 0 });
    expect(grass(60).height).toBeGreaterThan(1.4);
  });
});

describe('the walker’s trail', () => {
  const walked = (speed: number, seconds: number) =>
    Array.from({ length: 30 * seconds }).reduce<Tread[]>(
      (treads, _, i) => trodden(treads, 1 / 30, [(speed * i) / 30, 0]),
      [],
    );

  test('is freshest underfoot, and has recovered some time after the walker has gone', () => {
    const trail = walked(2, 5);
    expect(trail.at(-1)).toEqual({ x: expect.closeTo(10, 0), y: 0, freshness: 1 });
    expect(trail[0]).toEqual({ x: 0, y: 0, freshness: expect.closeTo(1 - 5 / RECOVERY_SECONDS, 1) });
    expect(trodden(trail, RECOVERY_SECONDS / 2, null)).toHaveLength(trail.length);
    expect(trodden(trail, RECOVERY_SECONDS, null)).toEqual([]);
  });

  test('of a runner fits the shader, and has faded at its far end', () => {
    const trail = walked(20, 10);
    expect(trail.length).toBeLessThanOrEqual(MOST_TREADS);
    expect(trail[0].freshness).toBeLessThanOrEqual(0.25);
  });
});
