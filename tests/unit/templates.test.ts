import { describe, expect, test } from 'vitest';
import { TEMPLATE_NAMES, worldFromTemplate } from '../../main/project/templates';
import { slopesOf } from '../../main/solvers/fields/relief';
import type { Size } from '../../shared/landscape/grid';
import { DRY } from '../../shared/landscape/landscape';
import { rangeOf } from '../../shared/math/scalar';
import { removeLayer } from '../../shared/world/stack';
import { parseWorld } from '../../shared/world/world';
import { isOnEdge, landscapeOf, meanOf, rmsDifference, valuesWhere } from '../support/terrain';

const alpine = (options: { seed?: number; size?: Size }, level: number) =>
  landscapeOf(removeLayer(worldFromTemplate('alpine', options), 'forest'), level);

test('blank is 4 km of nothing', () => {
  expect(worldFromTemplate('blank')).toMatchObject({ size: [4000, 4000], layers: [], cameras: [] });
});

test.each(TEMPLATE_NAMES)('%s is a valid document at any size', (name) => {
  const sizes: Size[] = [
    [1, 1],
    [1e7, 1e7],
    [1e7, 1],
    [3000, 9000],
  ];
  for (const size of sizes) {
    const world = worldFromTemplate(name, { size, seed: 9 });
    expect(parseWorld(JSON.parse(JSON.stringify(world)))).toMatchObject({ size, seed: 9 });
  }
});

test('a seed or a size out of range is named', () => {
  expect(() => worldFromTemplate('alpine', { seed: -1 })).toThrow(/^seed is not valid/);
  expect(() => worldFromTemplate('alpine', { size: [0, 100] })).toThrow(/^size\.0 is not valid/);
});

describe('alpine', () => {
  test.each([1, 2])('seed %i has snowy peaks, green valleys, rivers, a lake and low edges', async (seed) => {
    const { grid, parts } = await alpine({ seed }, 2);
    const [low, high] = rangeOf(parts.height);
    expect(high - low).toBeGreaterThan(2000);
    expect(meanOf(parts.height.filter((_, i) => isOnEdge(grid, i)))).toBeLessThan(low + 0.25 * (high - low));
    expect(meanOf(parts.snow)).toBeGreaterThan(0.02);
    expect(meanOf(parts.rock)).toBeGreaterThan(0.05);
    expect(meanOf(parts.grass)).toBeGreaterThan(0.5);
    expect(parts.waters.rivers.length).toBeGreaterThan(30);
    expect(parts.waters.level.filter((level) => level !== DRY).length * grid.cell ** 2).toBeGreaterThan(2e5);
  });

  test('another seed is another world', async () => {
    const [first, second] = [await alpine({ seed: 1 }, 0), await alpine({ seed: 2 }, 0)];
    expect(rmsDifference(first.parts.height, second.parts.height)).toBeGreaterThan(150);
  });

  test('at a quarter of the size it is a scale model', async () => {
    const [full, small] = [(await alpine({}, 1)).parts, (await alpine({ size: [3840, 3840] }, 1)).parts];
    // Rivers on a small world are bolder than in a scale model, so the ground is compared before their beds are cut.
    const uncut = async (size?: Size) =>
      (await landscapeOf(['water', 'forest'].reduce(removeLayer, worldFromTemplate('alpine', { size })), 1))
        .parts.height;
    const enlarged = (await uncut([3840, 3840])).map((height) => 4 * height);
    expect(rmsDifference(enlarged, await uncut())).toBeLessThan(1);
    expect(small.waters.rivers.length / full.waters.rivers.length).toBeCloseTo(1, 0);
    expect(meanOf(small.snow)).toBeCloseTo(meanOf(full.snow), 2);
  });
});

describe('canyon', () => {
  const canyon = (seed: number, level: number) =>
    landscapeOf(removeLayer(worldFromTemplate('canyon', { seed }), 'forest'), level);

  test.each([1, 2])('seed %i has a plateau, stepped walls and a river that runs its length', async (seed) => {
    const { grid, parts } = await canyon(seed, 2);
    const [low, high] = rangeOf(parts.height);
    const slopes = slopesOf(grid, parts.height);
    const shareOf = (isSo: (slope: number, height: number) => boolean) =>
      meanOf(slopes.map((slope, i) => Number(isSo(slope, parts.height[i]))));
    expect(high - low).toBeGreaterThan(800);
    expect(shareOf((slope, height) => slope < 0.05 && height > high - 80)).toBeGreaterThan(0.25);
    expect(shareOf((slope) => slope > 1)).toBeGreaterThan(0.05);
    expect(
      shareOf((slope, height) => slope < 0.2 && height > low + 350 && height < high - 150),
    ).toBeGreaterThan(0.04);
    expect(rangeOf(valuesWhere(grid, parts.flow, (x) => x < -5000))[1]).toBeGreaterThan(20);
    expect(meanOf(parts.snow)).toBe(0);
  });

  test('another seed is another world', async () => {
    expect(
      rmsDifference((await canyon(1, 0)).parts.height, (await canyon(2, 0)).parts.height),
    ).toBeGreaterThan(60);
  });

  test('its spring keeps its place in a smaller world', () => {
    const water = worldFromTemplate('canyon', { size: [5120, 5120] }).layers.find(
      ({ kind }) => kind === 'water',
    );
    expect(water?.params).toMatchObject({ springs: [{ x: 2200, y: 1340, discharge: 6.25 }] });
  });
});
