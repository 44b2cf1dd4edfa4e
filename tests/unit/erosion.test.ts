import { describe, expect, test } from 'vitest';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { erode, erodedGround, type ErosionState } from '../../main/solvers/erosion/erode';
import { fillPits } from '../../main/solvers/erosion/fillPits';
import { FlowGraph } from '../../main/solvers/erosion/flowGraph';
import type { Land } from '../../main/solvers/erosion/land';
import { creep, incise } from '../../main/solvers/erosion/streamPower';
import { neighbourOffsets } from '../../main/solvers/fields/neighbours';
import { hollownessOf, slopesOf } from '../../main/solvers/fields/relief';
import { gridCovering, type Field, type Grid } from '../../shared/landscape/grid';
import { RUNGS } from '../../shared/landscape/ladder';
import { valueAt } from '../../shared/landscape/sampling';
import { random } from '../../shared/math/random';
import { rangeOf } from '../../shared/math/scalar';
import { inlineEngine, worldOf } from '../support/engine';
import { everyOther, fieldOf, isOnEdge, landscapeOf, meanOf, rmsDifference, sumOf } from '../support/terrain';

function landOf(grid: Grid, heightAt: (x: number, y: number) => number): Land {
  return { grid, height: fieldOf(grid, heightAt), sediment: fieldOf(grid, () => 0) };
}

function countPits(grid: Grid, height: Field): number {
  const offsets = neighbourOffsets(grid);
  return height.filter((here, i) => !isOnEdge(grid, i) && offsets.every((step) => height[i + step] >= here))
    .length;
}

describe('the solvers', () => {
  const grid = gridCovering([4000, 3000], 100);
  const rough = () => landOf(grid, (x, y) => 100 * random(x, y, 1));

  test('on a fixed network, stream power settles at S = U / (K·A^m)', () => {
    // A long ridge, so that halfway along it the area drained is a strip one cell wide from the crest.
    const strip = gridCovering([2100, 4000], 100);
    const land = landOf(strip, (x) => 0.01 * (1050 - Math.abs(x)));
    const [upliftRate, erodibility, years] = [1e-3, 2e-5, 2e4];
    const uniform = (value: number) => fieldOf(strip, () => value);
    const rock = {
      erodibility: uniform(erodibility * years),
      slopeLimit: uniform(100),
      collapse: uniform(0),
    };
    const flow = new FlowGraph(strip);
    flow.route(land, false);
    for (let step = 0; step < 150; step++) {
      for (let i = 0; i < land.height.length; i++)
        if (!isOnEdge(strip, i)) land.height[i] += upliftRate * years;
      incise(land, flow, rock, Infinity);
    }
    for (let cells = 1; cells <= 10; cells++) {
      const x = 100 * cells - 50;
      const slope = (valueAt(strip, land.height, x, 0) - valueAt(strip, land.height, x + 100, 0)) / 100;
      expect(slope / (upliftRate / (erodibility * Math.sqrt(cells * 100 ** 2)))).toBeCloseTo(1, 2);
    }
  });

  test('filling leaves no pit, and lowers nothing inside the edge', () => {
    const { height } = rough();
    const filled = height.slice();
    fillPits(grid, filled, 0.006, 1);
    expect(countPits(grid, height)).toBeGreaterThan(50);
    expect(countPits(grid, filled)).toBe(0);
    expect(filled.every((value, i) => isOnEdge(grid, i) || value >= height[i])).toBe(true);
  });

  test.each([false, true])('the areas that reach the edge sum to the domain (narrow: %s)', (narrow) => {
    const land = rough();
    fillPits(grid, land.height, 0.006, 1);
    const flow = new FlowGraph(grid);
    flow.route(land, narrow);
    expect(flow.order.length).toBe((grid.columns - 2) * (grid.rows - 2));
    expect(sumOf(flow.area.filter((_, i) => isOnEdge(grid, i)))).toBeCloseTo(grid.columns * grid.rows, 2);
  });

  test('a patch of ground climbs all eight rungs, and drains on each', () => {
    const settings = {
      maturity: 1,
      uplift: 1,
      gullies: 1,
      sediment: 1,
      strata: 1,
      rockSlope: 0.6,
      basins: 0,
    };
    let state: ErosionState | undefined;
    for (let level = 0; level < RUNGS.length; level++) {
      const rung = gridCovering([720, 480], 240 / 2 ** level);
      state = erode(
        rung,
        fieldOf(rung, (x, y) => 400 - 0.8 * Math.hypot(x, y)),
        settings,
        1,
        state,
      );
      const { height } = erodedGround(state);
      expect(countPits(rung, height)).toBe(0);
    }
  });

  test('creep lowers a mound and keeps its volume', () => {
    const land = landOf(grid, (x, y) => Math.max(0, 500 - Math.hypot(x, y)));
    const volume = sumOf(land.height);
    creep(
      land,
      fieldOf(grid, () => 0.5),
    );
    expect(rangeOf(land.height)[1]).toBeLessThan(460);
    expect(sumOf(land.height)).toBeCloseTo(volume, 1);
  });
});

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

  test('strength blends with the ground below', async () => {
    const sketch = (await landscapeOf(range({}, { visible: false }), 2)).parts.height;
    const full = (await eroded({}, 2)).parts;
    const half = (await landscapeOf(range({}, { strength: 0.5 }), 2)).parts;
    expect(
      rmsDifference(
        half.height,
        full.height.map((height, i) => (height + sketch[i]) / 2),
      ),
    ).toBeLessThan(1e-3);
    expect(meanOf(half.deposit) / meanOf(full.deposit)).toBeCloseTo(0.5, 4);
  });

  test('age moves the ground further from the sketch, and uplift holds it up', async () => {
    const sketch = (await landscapeOf(range({}, { visible: false }), 1)).parts.height;
    const height = async (params: object) => (await eroded(params, 1)).parts.height;
    expect(rmsDifference(await height({ age: 10 }), sketch)).toBeGreaterThan(
      2 * rmsDifference(await height({ age: 0.2 }), sketch),
    );
    expect(meanOf(await height({})) / meanOf(sketch)).toBeCloseTo(1, 1);
    expect(meanOf(await height({ uplift: 0 })) / meanOf(sketch)).toBeLessThan(0.7);
  });

  test('a steeper rock slope leaves steeper ground', async () => {
    const steepness = async (rockSlopeDeg: number) => {
      const { grid, parts } = await eroded({ rockSlopeDeg }, 1);
      return meanOf(slopesOf(grid, parts.height));
    };
    expect(await steepness(50)).toBeGreaterThan(1.2 * (await steepness(15)));
  });

  test('more sediment is laid when asked for, and none at zero', async () => {
    const depth = async (sediment: number) => meanOf((await eroded({ sediment }, 2)).parts.deposit);
    expect(await depth(0)).toBe(0);
    expect(await depth(2)).toBeGreaterThan(1.5 * (await depth(1)));
  });

  test('gullies and strata work the fine relief', async () => {
    const fineRelief = async (params: object) => {
      const { grid, parts } = await eroded(params, 3);
      return hollownessOf(grid, parts.height, grid.cell);
    };
    const smooth = await fineRelief({ gullies: 0, strata: 0 });
    expect(meanOf((await fineRelief({ gullies: 2, strata: 0 })).map(Math.abs))).toBeGreaterThan(
      1.2 * meanOf(smooth.map(Math.abs)),
    );
    expect(rmsDifference(await fineRelief({ gullies: 0, strata: 1 }), smooth)).toBeGreaterThan(0.005);
  });
});
