import { describe, expect, test } from 'vitest';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { delaysOver, slowing } from '../../main/solvers/ocean/refraction';
import { meetShore } from '../../main/solvers/ocean/shore';
import { peakFrequency, swell, windSea } from '../../main/solvers/ocean/spectrum';
import { gridCovering } from '../../shared/landscape/grid';
import { valueAt } from '../../shared/landscape/sampling';
import { frequencyOf, seaAt, significantHeight, type Ocean } from '../../shared/motion/ocean';
import { expectSameBits, inlineEngine, worldOf } from '../support/engine';
import { CONE } from '../support/moving';
import { fieldOf, landscapeOf } from '../support/terrain';

const DEEP = [{ kind: 'noise', params: { height: 0, base: -500 } }, CONE[2]];
const CALM = { kind: 'ocean', params: { windSea: 0, swellHeight: 0 } };
const train = (more: object = {}) => ({
  kind: 'waves',
  params: { height: 2, wavelength: 100, fromDeg: 270 },
  ...more,
});

const oceanOf = async (layers: Record<string, unknown>[], speed = 10, level = 1) =>
  (await landscapeOf(worldOf(layers, { size: [1000, 1000], wind: { speed, fromDeg: 270 } }), level)).parts
    .ocean;

/** Four standard deviations of the height at a place, over half an hour. */
function heightAt(ocean: Ocean, x: number, y: number, options = {}) {
  const heights = Array.from({ length: 1500 }, (_, i) => seaAt(ocean, [x, y], 1.21 * i, options)[2]);
  return 4 * Math.sqrt(heights.reduce((sum, z) => sum + z * z, 0) / heights.length);
}

describe('in deep water', () => {
  test('a 100 m wave has a period of 8.00 s and runs at 12.5 m/s, and its water goes round in circles', async () => {
    const ocean = await oceanOf([...DEEP, CALM, train()]);
    expect((2 * Math.PI) / frequencyOf(ocean.families[2].trains[0])).toBeCloseTo(8, 2);
    for (const seconds of [0, 3, 17])
      expect(seaAt(ocean, [12.495 * seconds, 30], seconds)[2]).toBeCloseTo(1, 3);
    for (const seconds of [1, 2, 5.5]) {
      const [x, y, z] = seaAt({ ...ocean, choppiness: 1 }, [40, 30], seconds);
      expect([Math.hypot(x - 40, z), y]).toEqual([expect.closeTo(1, 3), expect.closeTo(30, 3)]);
    }
  });

  test('a wind of 10 m/s raises a significant height of 2.13 m that peaks at 0.860 rad/s, at any realism', async () => {
    expect(peakFrequency(10)).toBeCloseTo(0.86, 2);
    for (const count of [8, 60])
      expect(significantHeight(windSea({ speed: 10, fromDeg: 0 }, count, 1, 5))).toBeCloseTo(2.13, 2);
    const ocean = await oceanOf([...DEEP, { kind: 'ocean', params: { swellHeight: 0 } }]);
    expect(Math.abs(heightAt(ocean, 0, 0) / 2.13 - 1)).toBeLessThan(0.03);
    expect(Math.abs(heightAt(ocean, 9000, 0, { windSpeed: 5 }) / (2.13 / 4) - 1)).toBeLessThan(0.03);
    expect(ocean.families[0].trains.every(({ east }) => east > 0)).toBe(true);
  });

  test('a train fades as its wavelength falls from four cells to two', async () => {
    const ocean = await oceanOf([...DEEP, CALM, train()]);
    expect([25, 100 / 3, 50].map((cell) => seaAt(ocean, [0, 0], 0, { cell })[2])).toEqual(
      [1, 0.5, 0].map((z) => expect.closeTo(z, 3)),
    );
  });

  test('a train keeps to its mask', async () => {
    const strokes = [{ brush: 'paint', radius: 200, strength: 1, points: [[250, 0, 1]] }];
    const ocean = await oceanOf([...DEEP, CALM, train({ mask: { base: 0, strokes } })]);
    expect([heightAt(ocean, 250, 0), heightAt(ocean, -250, 0), heightAt(ocean, 9000, 0)]).toEqual([
      expect.closeTo(2 * Math.SQRT2, 1),
      0,
      0,
    ]);
  });
});

describe('near a shore', () => {
  const grid = gridCovering([1000, 2000], 5);
  const frequency = (2 * Math.PI) / 9;
  const depthAt = (x: number) => 0.03 * (450 - x);

  test('shallow waves run at √(g·depth)', () => {
    expect(9.81 / frequency / slowing(frequency, 1)).toBeCloseTo(Math.sqrt(9.81), 1);
  });

  test('waves turn towards a straight beach by Snell’s law', () => {
    const slowings = fieldOf(grid, (x) => slowing(frequency, Math.max(1, depthAt(x))));
    const direction = [Math.cos(0.7), Math.sin(0.7)] as const;
    const delays = delaysOver(grid, slowings, frequency, direction);
    const late = (x: number, y: number) => (valueAt(grid, delays, x, y) * 9.81) / frequency;
    for (const x of [0, 300, 380]) {
      const way = Math.atan2(
        direction[1] + (late(x, 805) - late(x, 795)) / 10,
        direction[0] + (late(x + 5, 800) - late(x - 5, 800)) / 10,
      );
      expect(Math.sin(way) * slowing(frequency, depthAt(x))).toBeCloseTo(direction[1], 2);
    }
  });

  test('they steepen, break where they are about as high as the water is deep, and wet the sand', () => {
    const depths = fieldOf(grid, depthAt);
    const sea = {
      grid,
      surf: new Float32Array(4 * depths.length).map((_, i) => (i % 4 === 2 ? depths[i >> 2] : 0)),
    };
    const { shore } = meetShore(sea, { trains: swell(2, frequency, 270, 1), frequency, fromDeg: 270 }, null);
    const read = (map: Float32Array, channel: number, depth: number) =>
      valueAt(
        grid,
        map.filter((_, i) => i % 4 === channel),
        450 - depth / 0.03,
        0,
      );
    const steepness = (depth: number) =>
      read(shore, 1, depth) * (1 + (read(shore, 2, depth) * 9.81) / frequency);
    expect(steepness(3)).toBeGreaterThan(2 * steepness(25));
    expect([read(sea.surf, 0, 8), read(sea.surf, 0, 1.5)]).toEqual([0, 1]);
    expect(2 * read(shore, 1, 1)).toBeCloseTo(0.78 + 0.4, 1);
    expect(read(sea.surf, 1, -0.1)).toBeCloseTo(0.6, 1);
  });

  test('an island’s lee is calmer than its windward side', async () => {
    const ocean = await oceanOf([...CONE, { kind: 'ocean', params: { swellFromDeg: 270 } }]);
    expect(heightAt(ocean, 400, 0)).toBeLessThan(0.5 * heightAt(ocean, -400, 0));
  });
});

test('the ocean leaves lakes, the ground and the sea’s level alone, and is the same on every rung from 513 up', async () => {
  const world = (more: Record<string, unknown>[]) => worldOf([...CONE, ...more], { size: [1000, 120] });
  const { ocean, ...others } = (await landscapeOf(world([{ kind: 'ocean' }]), 3)).parts;
  expectSameBits(others, (await landscapeOf(world([]), 3)).parts);
  expectSameBits((await landscapeOf(world([{ kind: 'ocean' }]), 4)).parts.ocean, ocean);
});

test('what is missing below an ocean or a train is named', async () => {
  const { outcomes } = await evaluateWorld(
    inlineEngine(),
    worldOf([{ kind: 'water' }, { kind: 'ocean' }, train()]),
  );
  expect(outcomes.map(({ error }) => error)).toEqual([
    null,
    expect.stringContaining('Sea switched on'),
    expect.stringContaining('an Ocean layer'),
  ]);
});
