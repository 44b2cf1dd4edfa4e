import { describe, expect, test } from 'vitest';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { neighbourOffsets } from '../../main/solvers/fields/neighbours';
import { type Field, type Grid } from '../../shared/landscape/grid';
import { valueAt } from '../../shared/landscape/sampling';
import { rangeOf } from '../../shared/math/scalar';
import { inlineEngine, worldOf } from '../support/engine';
import { everyOther, isOnEdge, landscapeOf, rmsDifference } from '../support/terrain';

function countPits(grid: Grid, height: Field): number {
  const offsets = neighbourOffsets(grid);
  return height.filter((here, i) => !isOnEdge(grid, i) && offsets.every((step) => height[i + step] >= here))
    .length;
}

describe('the layer', () => {
  const mountains = { kind: 'noise', params: { style: 'ridged', height: 700, featureSize: 2000 } };
  const range = (params = {}, layer = {}) =>
    worldOf([mountains, { kind: 'erosion', params, ...layer }], { size: [4000, 1250] });
  const eroded = async (params: object, level: number) => landscapeOf(range(params), level);

  test('a coarse rung is the same whatever the final rung, and the next stays close to it', async () => {
    const rungs: Field[] = [];
    const { landscape } = await evaluateWorld(inlineEngine(), range(), {
      level: 3,
      onRung: (rung) => rungs.push(rung.landscape.parts.height),
    });
    expect(rungs[2]).toEqual((await eroded({}, 2)).parts.height);
    expect(rmsDifference(everyOther(landscape.grid, rungs[3]), rungs[2])).toBeLessThan(0.02 * 700);
    expect(countPits(landscape.grid, rungs[3])).toBe(0);
  });

  test('a world ten times the size erodes to the same shape', async () => {
    const params = { style: 'ridged', height: 7000, featureSize: 20_000, smallestFeature: 300 };
    const large = await landscapeOf(
      worldOf([{ kind: 'noise', params }, { kind: 'erosion' }], { size: [40_000, 12_500] }),
      1,
    );
    const shrunk = large.parts.height.map((height) => height / 10);
    expect(rmsDifference(shrunk, (await eroded({}, 1)).parts.height)).toBeLessThan(0.01 * 700);
  });

  test('flat ground stays flat', async () => {
    const { parts } = await landscapeOf(worldOf([{ kind: 'erosion' }], { size: [4000, 1250] }), 2);
    for (const height of rangeOf(parts.height)) expect(Math.abs(height)).toBeLessThan(0.05);
  });

  test('young ground keeps a knoll too small for the first rung', async () => {
    const strokes = [{ brush: 'raise', radius: 30, strength: 1, points: [[31, 31, 1]] }];
    const knoll = { kind: 'sculpt', stage: 'shape', params: { strokes } };
    const { grid, parts } = await landscapeOf(
      worldOf([knoll, { kind: 'erosion', params: { age: 0.2 } }], { size: [4000, 500] }),
      2,
    );
    expect(valueAt(grid, parts.height, 31, 31)).toBeGreaterThan(1);
  });

  test('a world one coarse cell wide erodes and drains', async () => {
    const { grid, parts } = await landscapeOf(
      worldOf([mountains, { kind: 'erosion' }], { size: [4000, 60] }),
      3,
    );
    expect([grid.columns, grid.rows]).toEqual([513, 9]);
    expect(countPits(grid, parts.height)).toBe(0);
  });

  test('a world far taller than it is wide stays within reach of its heights', async () => {
    const spire = { kind: 'noise', params: { height: 30_000, featureSize: 5, smallestFeature: 1 } };
    const [low, high] = rangeOf(
      (await landscapeOf(worldOf([spire, { kind: 'erosion' }], { size: [10, 5] }), 1)).parts.height,
    );
    expect(low).toBeGreaterThan(-5000);
    expect(high).toBeLessThan(40_000);
  });
});
