import { describe, expect, test } from 'vitest';
import { slopesOf } from '../../main/solvers/fields/relief';
import { fractalNoise, type Fractal } from '../../main/solvers/fractalNoise';
import { rangeOf } from '../../shared/math/scalar';
import { referenceNoise } from '../reference/noise';
import { worldOf } from '../support/engine';
import { everyOther, landscapeOf, meanOf, rmsDifference } from '../support/terrain';

async function noise(params: object, level = 1, layer = {}, world = {}) {
  const { grid, parts } = await landscapeOf(worldOf([{ kind: 'noise', params, ...layer }], world), level);
  return { grid, height: parts.height };
}

describe.each(['fbm', 'ridged'] as const)('%s noise', (style) => {
  const fractal: Fractal = { style, featureSize: 900, smallestFeature: 5, roughness: 0.6, warp: 0 };

  test.each([
    [261, 37, 0],
    [261, 37, 0.4],
    [2, 2, 0],
    [3, 130, 1],
  ])('matches the reference on %i by %i samples with a warp of %d', (columns, rows, warp) => {
    const grid = { columns, rows, cell: 13, west: -1500, north: 200 };
    const warped = { ...fractal, warp };
    expect(rmsDifference(fractalNoise(grid, warped, 7), referenceNoise(grid, warped, 7))).toBeLessThan(1e-5);
  });

  test('hardly changes when the warp leaves zero', async () => {
    const straight = await noise({ style, warp: 0 });
    expect(rmsDifference(straight.height, (await noise({ style, warp: 1e-6 })).height)).toBeLessThan(0.01);
  });

  test('has slopes that face along the axes no more than along the diagonals', () => {
    const grid = { columns: 400, rows: 400, cell: 5, west: 0, north: 0 };
    const pattern = fractalNoise(grid, { ...fractal, featureSize: 200, smallestFeature: 40 }, 7);
    const alignment = pattern.subarray(400, -400).map((_, offset) => {
      const i = offset + 400;
      return Math.cos(4 * Math.atan2(pattern[i + 400] - pattern[i - 400], pattern[i + 1] - pattern[i - 1]));
    });
    expect(Math.abs(meanOf(alignment))).toBeLessThan(0.03);
  });

  test.each([0, 0.25])(
    'is equal on two rungs wherever they share a sample, with a warp of %d',
    async (warp) => {
      const fine = await noise({ style, warp }, 2);
      expect(everyOther(fine.grid, fine.height)).toEqual((await noise({ style, warp }, 1)).height);
    },
  );

  test('spans about its height, from its base', async () => {
    const [low, high] = rangeOf((await noise({ style, base: 1000, height: 100, featureSize: 500 })).height);
    expect(Math.abs(low - 1000)).toBeLessThan(20);
    expect(Math.abs(high - 1100)).toBeLessThan(20);
  });

  test('is steeper when rougher, and gentler without its small features', async () => {
    const steepness = async (params: object) => {
      const { grid, height } = await noise({ style, ...params });
      return meanOf(slopesOf(grid, height));
    };
    const rough = await steepness({ roughness: 0.7 });
    expect(rough).toBeGreaterThan(1.3 * (await steepness({ roughness: 0.3 })));
    expect(rough).toBeGreaterThan(1.3 * (await steepness({ roughness: 0.7, smallestFeature: 1000 })));
  });
});

test('the seed, the variation and the warp each change the pattern', async () => {
  const { height } = await noise({});
  for (const other of [
    await noise({}, 1, {}, { seed: 2 }),
    await noise({ variation: 1 }),
    await noise({ warp: 1 }),
  ]) {
    expect(rmsDifference(height, other.height)).toBeGreaterThan(20);
  }
});

test('strength scales the height that is added to the ground below', async () => {
  const plateau = { kind: 'noise', id: 'plateau', params: { height: 0, base: 50 } };
  const { parts } = await landscapeOf(worldOf([plateau, { kind: 'noise', strength: 0.25 }]), 1);
  const expected = (await noise({})).height.map((height) => 50 + height / 4);
  expect(rmsDifference(parts.height, expected)).toBeLessThan(1e-4);
});
