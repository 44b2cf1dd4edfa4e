import { describe, expect, test } from 'vitest';
import { copyIn, floats, inWorkspace } from '../../main/kernels/workspace';
import type { Earthwork } from '../../main/solvers/debris/earthwork';
import { shedScree, type Hillside, type Rockfall } from '../../main/solvers/debris/scree';
import { heapOf, thermalStep } from '../../main/solvers/debris/thermal';
import { slopesOf } from '../../main/solvers/fields/relief';
import type { Grid } from '../../shared/landscape/grid';
import { gridAt } from '../../shared/landscape/ladder';
import { random } from '../../shared/math/random';
import { clamp, rangeOf } from '../../shared/math/scalar';
import { referenceThermalStep } from '../reference/thermal';
import { expectSameBits, worldOf } from '../support/engine';
import { everyOther, fieldOf, landscapeOf, meanOf, rmsDifference, sumOf } from '../support/terrain';

const TALUS = 0.65;

describe('the thermal step', () => {
  test.each([
    [37, 21],
    [8, 5],
    [2, 2],
    [129, 130],
  ])('matches the reference, and conserves mass, on %i by %i samples', (columns, rows) => {
    const grid = { columns, rows, cell: 2, west: 0, north: 0 };
    const surface = fieldOf(grid, (x, y) => 10 * random(x, y, 1));
    const loose = fieldOf(grid, (x, y) => 2 * random(x, y, 2));
    inWorkspace(() => {
      const [ours, theirs] = [0, 1].map(() => heapOf(copyIn(surface), copyIn(loose)));
      for (let step = 0; step < 10; step++) {
        thermalStep(grid, ours, TALUS);
        referenceThermalStep(grid, theirs, TALUS);
      }
      expect(rmsDifference(ours.loose, loose)).toBeGreaterThan(0.1);
      expect(rmsDifference(ours.surface, theirs.surface)).toBeLessThan(1e-5);
      expect(rmsDifference(ours.loose, theirs.loose)).toBeLessThan(1e-5);
      expect(sumOf(ours.loose) / sumOf(loose)).toBeCloseTo(1, 6);
    });
  });

  test('turns a square column of sand into the round cone of its volume', () => {
    const grid = { columns: 81, rows: 81, cell: 1, west: -40, north: 40 };
    const sand = fieldOf(grid, (x, y) => (Math.abs(x) < 3 && Math.abs(y) < 3 ? 700 : 0));
    const radius = Math.cbrt((3 * sumOf(sand)) / (Math.PI * TALUS));
    const cone = fieldOf(grid, (x, y) => TALUS * Math.max(0, radius - Math.hypot(x, y)));
    inWorkspace(() => {
      const heap = heapOf(copyIn(sand), copyIn(sand));
      for (let step = 0; step < 8000; step++) thermalStep(grid, heap, TALUS);
      const along = (east: number, south: number) => heap.surface[(40 + south) * 81 + 40 + east];
      // These all lie 25 cells from the apex. On an octagon they would differ by two cells' drop.
      const [low, high] = rangeOf(Float32Array.of(along(25, 0), along(24, 7), along(20, 15), along(0, -25)));
      expect(high - low).toBeLessThan(TALUS);
      expect(rmsDifference(heap.surface, cone)).toBeLessThan(0.01 * TALUS * radius);
      expect(rangeOf(slopesOf(grid, heap.surface))[1]).toBeLessThan(1.05 * TALUS);
    });
  });

  test('leaves bare rock standing at any slope', () => {
    const grid = { columns: 20, rows: 9, cell: 1, west: 0, north: 0 };
    const rock = fieldOf(grid, (x, y) => 100 * random(x, y, 1));
    inWorkspace(() => {
      const heap = heapOf(copyIn(rock), floats(rock.length));
      thermalStep(grid, heap, TALUS);
      expect(rmsDifference(heap.surface, rock)).toBe(0);
    });
  });
});

describe('a cliff 100 m high', () => {
  const ROCKFALL: Rockfall = {
    depth: 8,
    talusSlope: TALUS,
    cliffSlope: 0.9,
    chutes: 0,
    chuteSpacing: 100,
    key: 1,
  };

  function shed(rockfall: Partial<Rockfall>, rest: (grid: Grid) => Partial<Hillside> = () => ({})) {
    let earthwork: Earthwork | undefined;
    const grids = [0, 1, 2].map((level) => gridAt({ size: [600, 600], anchorCell: null }, level));
    for (const [level, grid] of grids.entries()) {
      const ground = fieldOf(grid, (x, y) => clamp(3 * (150 - Math.hypot(x, y)), 0, 100));
      const hillside = { ground, deposit: undefined, weight: null, ...rest(grid) };
      earthwork = shedScree(grid, level, hillside, { ...ROCKFALL, ...rockfall }, earthwork);
    }
    return { grid: grids[2], ...earthwork! };
  }

  test('still stands above an apron at the talus slope', () => {
    const { grid, height, change } = shed({});
    const slopes = slopesOf(grid, height);
    const apron = slopes.filter((_, i) => change[i] > 3);
    expect(apron.length).toBeGreaterThan(2000);
    expect(Math.abs(meanOf(apron) / TALUS - 1)).toBeLessThan(0.08);
    expect(rangeOf(slopes)[1]).toBeGreaterThan(2.5);
  });

  test('loses no more than the given depth, square to its face', () => {
    const deepest = -rangeOf(shed({ depth: 3 }).change)[0] / Math.hypot(1, 3);
    expect(deepest).toBeGreaterThan(2.7);
    expect(deepest).toBeLessThan(3.1);
  });

  test('sheds only where it has weight', () => {
    const { grid, change } = shed({}, (each) => ({ weight: fieldOf(each, (x) => (x > 0 ? 1 : 0)) }));
    const east = fieldOf(grid, (x) => x);
    expect(change.some((each) => each < -10)).toBe(true);
    expect(change.some((each, i) => each < 0 && east[i] <= 0)).toBe(false);
    expect(change.some((each, i) => each !== 0 && east[i] < -80)).toBe(false);
  });

  test('drops the deposit that lies on it, even if it sheds no rock', () => {
    const { change } = shed({ depth: 0 }, (grid) => ({ deposit: fieldOf(grid, () => 2) }));
    const [low, high] = rangeOf(change);
    expect(low).toBe(-2);
    expect(high).toBeGreaterThan(3);
  });
});

describe('the Scree layer', () => {
  const CRAGS = { kind: 'noise', params: { style: 'ridged', height: 1000, featureSize: 2500 } };
  const screeOf = (layer: object, level = 2, world = {}) =>
    landscapeOf(worldOf([CRAGS, { kind: 'scree', ...layer }], world), level);
  const bare = async () => (await landscapeOf(worldOf([CRAGS]), 2)).parts.height;

  test('lays down all that it wears away', async () => {
    const { height, wear, deposit, scree } = (await screeOf({})).parts;
    expect(meanOf(wear)).toBeGreaterThan(1);
    expect(sumOf(deposit) / sumOf(wear)).toBeCloseTo(1, 5);
    expectSameBits(scree, deposit);
    const expected = (await bare()).map((ground, i) => ground - wear[i] + deposit[i]);
    expect(rmsDifference(height, expected)).toBeLessThan(1e-4);
  });

  test('sheds less at half strength, and nothing at none', async () => {
    const wearAt = async (strength: number) => meanOf((await screeOf({ strength })).parts.wear);
    const share = (await wearAt(0.5)) / (await wearAt(1));
    expect(share).toBeGreaterThan(0.48);
    expect(share).toBeLessThan(0.72);
    expect(rmsDifference((await screeOf({ strength: 0 })).parts.height, await bare())).toBe(0);
  });

  test('makes much the same change on the next rung', async () => {
    const { height } = (await screeOf({})).parts;
    const fine = await screeOf({}, 3);
    expect(rmsDifference(everyOther(fine.grid, fine.parts.height), height)).toBeLessThan(
      0.5 * rmsDifference(height, await bare()),
    );
  });

  test.each([
    [{ depth: 500, talusAngleDeg: 5, cliffAngleDeg: 10, chutes: 1, chuteSpacing: 1 }, [4000, 4000]],
    [{ depth: 500, talusAngleDeg: 60, cliffAngleDeg: 10 }, [4000, 10]],
  ])('stays within the ground’s range with %o', async (params, size) => {
    const [low, high] = rangeOf((await screeOf({ params }, 2, { size })).parts.height);
    const [lowest, highest] = rangeOf((await landscapeOf(worldOf([CRAGS], { size }), 2)).parts.height);
    expect(low).toBeGreaterThanOrEqual(lowest - 1);
    expect(high).toBeLessThanOrEqual(highest + 1);
  });

  test('leaves a flat world flat', async () => {
    expect(rangeOf((await landscapeOf(worldOf([{ kind: 'scree' }]), 1)).parts.height)).toEqual([0, 0]);
  });
});
