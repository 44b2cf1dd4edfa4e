import { describe, expect, test } from 'vitest';
import { slopesOf } from '../../main/solvers/fields/relief';
import { rangeOf } from '../../shared/math/scalar';
import { worldOf } from '../support/engine';
import { everyOther, landscapeOf, meanOf, rmsDifference } from '../support/terrain';

async function noise(params: object, level = 1, layer = {}, world = {}) {
  const { grid, parts } = await landscapeOf(worldOf([{ kind: 'noise', params, ...layer }], world), level);
  return { grid, height: parts.height };
}

describe.each(['fbm', 'ridged'])('%s noise', (style) => {
  test('is equal on two rungs wherever they share a sample', async () => {
    const fine = await noise({ style }, 2);
    expect(everyOther(fine.grid, fine.height)).toEqual((await noise({ style }, 1)).height);
  });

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
