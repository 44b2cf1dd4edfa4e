import { describe, expect, test } from 'vitest';
import { inWorkspace } from '../../main/kernels/workspace';
import { Catchment, closedEdges, openEdges, type PipeRules } from '../../main/solvers/debris/pipes';
import { rulesFor, washWithRain, type Storm, type Washed } from '../../main/solvers/debris/rain';
import type { Field, Grid } from '../../shared/landscape/grid';
import { gridAt } from '../../shared/landscape/ladder';
import { valueNoise } from '../../shared/math/noise';
import { rangeOf } from '../../shared/math/scalar';
import { ReferenceCatchment } from '../reference/pipes';
import { worldOf } from '../support/engine';
import { everyOther, fieldOf, isOnEdge, landscapeOf, meanOf, rmsDifference, sumOf } from '../support/terrain';

const STORM: Storm = { depth: 1, spacing: 1000, detail: 0.75, silt: 0.5, key: 1 };

describe('the pipe step', () => {
  const RULES: PipeRules = { ...rulesFor(2, { ...STORM, spacing: 10 }), retention: 1 };
  const gridOf = (columns: number, rows: number): Grid => ({ columns, rows, cell: 2, west: 0, north: 0 });
  const hillsOn = (grid: Grid) => fieldOf(grid, (x, y) => 3 * valueNoise(x / 11, y / 11, 1) + 0.1 * x);

  function flood<T extends Catchment | ReferenceCatchment>(
    catchment: T,
    bed: Field,
    water: Field,
    steps: number,
  ): T {
    catchment.write('bed', bed);
    catchment.write('water', water);
    for (let step = 0; step < steps; step++) catchment.step(RULES);
    return catchment;
  }

  test.each([
    [37, 33],
    [8, 66],
    [2, 2],
    [7, 5],
  ])('matches the reference on %i by %i samples', (columns, rows) => {
    const grid = gridOf(columns, rows);
    const bed = hillsOn(grid);
    const water = bed.map(() => 0.01);
    inWorkspace(() => {
      const ours = flood(new Catchment(grid, openEdges(grid, bed)), bed, water, 6);
      const theirs = flood(new ReferenceCatchment(grid, openEdges(grid, bed)), bed, water, 6);
      const cut = rmsDifference(ours.read('bed'), bed);
      expect(cut).toBeGreaterThan(0.01);
      expect(rmsDifference(ours.read('bed'), theirs.read('bed'))).toBeLessThan(1e-4 * cut);
      expect(rmsDifference(ours.read('sediment'), theirs.read('sediment'))).toBeLessThan(1e-4 * cut);
      expect(rmsDifference(ours.read('water'), theirs.read('water'))).toBeLessThan(1e-6);
    });
  });

  test('leaves a level lake still, with its islands and shores', () => {
    const grid = gridOf(41, 35);
    const bed = hillsOn(grid).map((height) => Math.round(256 * height) / 256);
    const water = bed.map((height) => Math.max(0, 4 - height));
    inWorkspace(() => {
      const lake = flood(new Catchment(grid, closedEdges(grid)), bed, water, 100);
      expect(rmsDifference(lake.read('water'), water)).toBe(0);
      expect(rmsDifference(lake.read('bed'), bed)).toBe(0);
    });
  });

  test('levels a tilted pond', () => {
    const grid = gridOf(13, 9);
    const water = fieldOf(grid, (x) => 1 + 0.01 * x);
    inWorkspace(() => {
      const pond = flood(
        new Catchment(grid, closedEdges(grid)),
        water.map(() => 0),
        water,
        800,
      );
      const bed = pond.read('bed');
      const [low, high] = rangeOf(pond.read('water').map((depth, i) => depth + bed[i]));
      expect(high - low).toBeLessThan(1e-3);
    });
  });

  test('conserves water, and bed with sediment, in a closed box', () => {
    const grid = gridOf(45, 70);
    const bed = hillsOn(grid).map((height) => height + 3000);
    const water = bed.map(() => 0.01);
    inWorkspace(() => {
      const box = flood(new Catchment(grid, closedEdges(grid)), bed, water, 100);
      const lost = box.read('bed').map((height, i) => bed[i] - height);
      expect(sumOf(box.read('water')) / sumOf(water)).toBeCloseTo(1, 5);
      expect(Math.abs(sumOf(lost) - sumOf(box.read('sediment')))).toBeLessThan(
        1e-5 * sumOf(lost.map(Math.abs)),
      );
      expect(box.exported()).toBe(0);
    });
  });

  test('counts the sediment that leaves by an open edge', () => {
    const grid = gridOf(45, 70);
    const bed = hillsOn(grid);
    inWorkspace(() => {
      const hills = flood(
        new Catchment(grid, openEdges(grid, bed)),
        bed,
        bed.map(() => 0.01),
        100,
      );
      const missing = sumOf(bed) - sumOf(hills.read('bed')) - sumOf(hills.read('sediment'));
      expect(hills.exported() / (missing * grid.cell ** 2)).toBeCloseTo(1, 4);
    });
  });
});

describe('storms up the ladder', () => {
  type Shape = (x: number, y: number) => number;
  const dome: Shape = (x, y) => 700 * Math.exp(-(x * x + y * y) / 1100 ** 2);

  function wash(shape: Shape, storm: Partial<Storm> = {}, rainfall?: Shape) {
    const grids = [0, 1, 2].map((level) => gridAt({ size: [4000, 4000], anchorCell: null }, level));
    let washed: Washed | undefined;
    for (const [key, grid] of grids.entries())
      washed = washWithRain(
        grid,
        fieldOf(grid, shape),
        rainfall ? fieldOf(grid, rainfall) : null,
        { ...STORM, ...storm, key },
        washed,
      );
    return { grid: grids[2], ...washed! };
  }

  test('wear away what they lay down and what leaves by the edge', () => {
    const { grid, change, exported } = wash(dome);
    const volume = (sign: number) => grid.cell ** 2 * sumOf(change.map((each) => Math.max(0, sign * each)));
    expect(exported).toBeGreaterThan(0.001 * volume(-1));
    expect(volume(1)).toBeGreaterThan(0.3 * volume(-1));
    expect((volume(1) + exported) / volume(-1)).toBeCloseTo(1, 5);
  });

  test('cut rills as strongly along the diagonals as along the axes', () => {
    const { grid, change } = wash(dome);
    const alignment = fieldOf(grid, (x, y) =>
      Math.abs(Math.hypot(x, y) - 900) < 500 ? Math.cos(4 * Math.atan2(y, x)) : 0,
    );
    const ruggedness = (sign: number) => {
      const bends = change.map(
        (each, i) =>
          change[i - 1] + change[i + 1] + change[i - grid.columns] + change[i + grid.columns] - 4 * each,
      );
      return meanOf(bends.filter((_, i) => sign * alignment[i] > 0.5).map(Math.abs));
    };
    expect(ruggedness(1)).toBeGreaterThan(0.2 * grid.cell);
    expect(Math.abs(ruggedness(1) / ruggedness(-1) - 1)).toBeLessThan(0.25);
  });

  test.each([0, 1])('leave no spikes on a cliff at their strongest, with a silt of %d', (silt) => {
    const cliff: Shape = (x, y) => 0.1 * x + (x + 0.3 * y > 0 ? 1000 : 0);
    const { grid, height } = wash(cliff, { depth: 3, detail: 1, spacing: 10_000, silt });
    const standsOut = height.map((here, i) => {
      if (isOnEdge(grid, i)) return 0;
      const around = [-1, 0, 1]
        .flatMap((south) => [-1, 0, 1].map((east) => east + south * grid.columns))
        .filter(Boolean)
        .map((step) => height[i + step]);
      return Math.max(here - Math.max(...around), Math.min(...around) - here);
    });
    expect(rangeOf(standsOut)[1]).toBeLessThan(0.3 * grid.cell);
  });

  test('cut only where rain falls or runs', () => {
    const { grid, change } = wash(dome, {}, (x) => (x > 0 ? 1 : 0));
    const east = fieldOf(grid, (x) => x);
    expect(rangeOf(change)[0]).toBeLessThan(-5);
    expect(rangeOf(change.filter((_, i) => east[i] < -800))[0]).toBeGreaterThan(-0.01);
  });
});

describe('the Rain layer', () => {
  const HILLS = { kind: 'noise' };
  const rainOf = (layer: object, level = 2, world = {}) =>
    landscapeOf(worldOf([HILLS, { kind: 'rain', ...layer }], world), level);
  const bare = async () => (await landscapeOf(worldOf([HILLS]), 2)).parts.height;

  test('changes the height by its deposit less its wear', async () => {
    const { height, wear, deposit } = (await rainOf({})).parts;
    expect(meanOf(deposit)).toBeGreaterThan(0.5);
    expect(meanOf(wear)).toBeGreaterThan(meanOf(deposit));
    expect(
      rmsDifference(
        height,
        (await bare()).map((ground, i) => ground - wear[i] + deposit[i]),
      ),
    ).toBeLessThan(1e-4);
  });

  test.each([{ strength: 0 }, { params: { depth: 0 } }])('does nothing with %o', async (layer) => {
    expect(rmsDifference((await rainOf(layer)).parts.height, await bare())).toBe(0);
  });

  test('makes much the same change on the next rung', async () => {
    const { height } = (await rainOf({})).parts;
    const fine = await rainOf({}, 3);
    expect(rmsDifference(everyOther(fine.grid, fine.parts.height), height)).toBeLessThan(
      0.5 * rmsDifference(height, await bare()),
    );
  });

  test('with a coast, cuts the land down to the sea at most, and silts the seabed', async () => {
    const seaLevel = 200;
    const ground = await bare();
    const onSeabed = (field: Field) => field.filter((_, i) => ground[i] < seaLevel);
    expect(rangeOf(onSeabed((await rainOf({})).parts.wear))[1]).toBeGreaterThan(5);
    const { height, wear, deposit } = (await rainOf({ params: { sea: true, seaLevel } })).parts;
    expect(rangeOf(onSeabed(wear))[1]).toBe(0);
    expect(rangeOf(onSeabed(deposit))[1]).toBeGreaterThan(1);
    expect(rangeOf(wear)[1]).toBeGreaterThan(5);
    expect(rangeOf(height.filter((_, i) => ground[i] >= seaLevel))[0]).toBeGreaterThan(seaLevel - 1e-3);
  });

  test('cuts a 48 km world as it does the same hills on a 4 km one', async () => {
    const wearAt = async (scale: number) => {
      const params = { height: 400 * scale, featureSize: 1500 * scale, smallestFeature: 50 * scale };
      const size = [4000 * scale, 4000 * scale];
      const { parts } = await landscapeOf(worldOf([{ ...HILLS, params }, { kind: 'rain' }], { size }), 1);
      return meanOf(parts.wear) / scale;
    };
    expect((await wearAt(12)) / (await wearAt(1))).toBeCloseTo(1, 1);
  });

  test('works on a world one cell wide, and leaves a flat one flat', async () => {
    expect(rangeOf((await rainOf({}, 1, { size: [4000, 10] })).parts.wear)[1]).toBeLessThan(100);
    expect(rangeOf((await landscapeOf(worldOf([{ kind: 'rain' }]), 1)).parts.height)).toEqual([0, 0]);
  });
});
