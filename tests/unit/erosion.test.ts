import { describe, expect, test } from 'vitest';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { blur } from '../../main/solvers/fields/blur';
import { hollownessOf, slopesOf } from '../../main/solvers/fields/relief';
import type { Field } from '../../shared/landscape/grid';
import { RUNGS } from '../../shared/landscape/ladder';
import { valueAt } from '../../shared/landscape/sampling';
import { valueNoise } from '../../shared/math/noise';
import { rangeOf, smoothstep } from '../../shared/math/scalar';
import { expectSameBits, inlineEngine, worldOf } from '../support/engine';
import { eroded, type Eroded, type Scene } from '../support/erosion';
import { flooded } from '../support/landform';
import {
  correlationOf,
  everyOther,
  isOnEdge,
  landscapeOf,
  meanOf,
  rmsDifference,
  sumOf,
  valuesWhere,
} from '../support/terrain';

const size = [15_360, 15_360] as const;
const dome: Scene = { size, heightAt: (x, y) => 1800 * Math.exp(-((Math.hypot(x, y) / 4500) ** 2)) };
const cone: Scene = { size, heightAt: (x, y) => 100 + Math.max(0, 1500 - 0.4 * Math.hypot(x, y)) };
const usual = eroded(dome, 2);

const changeOf = ({ height, sketch }: Eroded) => height.map((level, i) => level - sketch[i]);
const greatestOf = (field: Field) => rangeOf(field.map(Math.abs))[1];
const fineReliefOf = ({ grid, height }: Eroded) => hollownessOf(grid, height, 2 * grid.cell).map(Math.abs);

function pondsOf({ grid, height }: Eroded): Field {
  const { level } = flooded(grid, height);
  return height.map((ground, i) => level[i] - ground);
}

describe('what it keeps', () => {
  test.each([0.3, 5, 10])('composition and the summit, at %f Myr', (age) => {
    const { grid, height, sketch } = eroded(dome, 2, { age });
    expect(correlationOf(blur(grid, height, 1000), blur(grid, sketch, 1000))).toBeGreaterThan(0.99);
    expect(rangeOf(height)[1]).toBeLessThanOrEqual(1800);
    expect(rangeOf(height)[1]).toBeGreaterThan(0.98 * 1800);
  });

  test('a lesser summit', () => {
    const heightAt = (x: number, y: number) =>
      Math.max(0, 2000 - 0.5 * Math.hypot(x + 3500, y), 1200 - 0.5 * Math.hypot(x - 4000, y));
    const { grid, height } = eroded({ size, heightAt }, 2);
    expect(Math.abs(rangeOf(valuesWhere(grid, height, (x) => x > 1500))[1] - 1200)).toBeLessThan(0.02 * 2000);
  });

  test('a level plain beside a mountain, with fans only at its foot', () => {
    const result = eroded(cone, 2);
    expect(
      greatestOf(valuesWhere(result.grid, changeOf(result), (x, y) => Math.hypot(x, y) > 6000)),
    ).toBeLessThan(0.01);
    expect(
      greatestOf(valuesWhere(result.grid, result.deposit, (x, y) => Math.hypot(x, y) > 3900)),
    ).toBeGreaterThan(1);
  });

  test('a plain that undulates, which does not dome', () => {
    const result = eroded(
      { size, heightAt: (x, y) => cone.heightAt(x, y) + 6 * valueNoise(x / 700, y / 700, 1) },
      2,
    );
    expect(
      greatestOf(valuesWhere(result.grid, changeOf(result), (x, y) => Math.hypot(x, y) > 5500)),
    ).toBeLessThan(12);
  });

  test('a pad on a mountainside, unless told not to', () => {
    const heightAt = (x: number, y: number) => {
      const share = smoothstep(900, 600, Math.hypot(x - 2500, y));
      return (1 - share) * dome.heightAt(x, y) + share * 1300;
    };
    const changeOnPad = (keepFlats: boolean) => {
      const result = eroded({ size, heightAt }, 3, { keepFlats });
      return greatestOf(valuesWhere(result.grid, changeOf(result), (x, y) => Math.hypot(x - 2500, y) < 450));
    };
    expect(changeOnPad(true)).toBeLessThan(0.01);
    expect(changeOnPad(false)).toBeGreaterThan(20);
  });

  test('a crater, by choice, though its walls gully and fans build inward', () => {
    const heightAt = (x: number, y: number) => {
      const out = Math.hypot(x, y) / 2500;
      return out < 1 ? 500 + 800 * out ** 2.5 : 1300 * Math.exp(1 - out);
    };
    const kept = eroded({ size, heightAt }, 2, { keepBasins: true });
    const inside = (field: Field) => valuesWhere(kept.grid, field, (x, y) => Math.hypot(x, y) < 2200);
    expect(valueAt(kept.grid, pondsOf(kept), 0, 0)).toBeGreaterThan(0.8 * 800);
    expect(greatestOf(inside(kept.wear))).toBeGreaterThan(30);
    expect(greatestOf(inside(kept.deposit))).toBeGreaterThan(3);
    expect(greatestOf(pondsOf(eroded({ size, heightAt }, 2)))).toBeLessThan(0.6 * 800);
  });

  test('ground that has valleys of its own', () => {
    const real = eroded(dome, 2, { age: 8 });
    const again = eroded({ size, heightAt: (x, y) => valueAt(real.grid, real.height, y, x) }, 2);
    const detailOf = (field: Field) => hollownessOf(real.grid, field, 1000);
    expect(correlationOf(detailOf(again.height), detailOf(again.sketch))).toBeGreaterThan(0.9);
  });

  test('the seabed and the coast, to which the valleys grade', () => {
    const result = eroded(dome, 2, { sea: true, seaLevel: 400 });
    const { height, sketch } = result;
    expect(greatestOf(changeOf(result).filter((_, i) => sketch[i] <= 400))).toBe(0);
    expect(rangeOf(height.filter((_, i) => sketch[i] > 400))[0]).toBeGreaterThan(399.99);
    expect(rangeOf(height.filter((_, i) => sketch[i] > 600))[0]).toBeLessThan(500);
  });
});

describe('what it writes', () => {
  test('ground that drains, and all of the runoff at the edge', () => {
    const { grid, flow } = usual;
    expect(greatestOf(pondsOf(usual))).toBe(0);
    const yearly = sumOf(flow.filter((_, i) => isOnEdge(grid, i))) * 31_557_600;
    expect(yearly / (flow.length * grid.cell ** 2)).toBeCloseTo(1, 3);
  });

  test.each([0.1, 5])('less deposit than wear, at %f Myr', (age) => {
    const { wear, deposit } = eroded(cone, 2, { age, sediment: 2 });
    expect(sumOf(deposit)).toBeGreaterThan(0);
    expect(sumOf(deposit)).toBeLessThanOrEqual(sumOf(wear));
    expect(Math.min(rangeOf(wear)[0], rangeOf(deposit)[0])).toBe(0);
  });

  test('wear that adds to that below', async () => {
    const layers = [{ kind: 'noise' }, { kind: 'erosion' }];
    const once = (await landscapeOf(worldOf(layers), 1)).parts;
    const twice = (await landscapeOf(worldOf([...layers, { kind: 'erosion', id: 'again' }]), 1)).parts;
    expect(twice.wear.every((depth, i) => depth >= once.wear[i])).toBe(true);
    expect(meanOf(twice.wear)).toBeGreaterThan(meanOf(once.wear));
  });
});

describe('its controls', () => {
  test('weight 0 leaves the ground exactly as it was, and rivers cross into it', () => {
    const weightAt = (x: number) => smoothstep(3500, 2500, x);
    const result = eroded({ ...dome, weightAt }, 2, { strata: 0.5, glaciers: 1, lakeBasins: 2 });
    const masked = (field: Field) => valuesWhere(result.grid, field, (x) => x >= 3500);
    expectSameBits(masked(result.height), masked(result.sketch));
    expect(greatestOf(masked(result.wear)) + greatestOf(masked(result.deposit))).toBe(0);
    const nearEdge = valuesWhere(result.grid, pondsOf(eroded({ ...dome, weightAt }, 2)), (x) => x > 2500);
    expect(meanOf(nearEdge.map((depth) => Number(depth > 5)))).toBeLessThan(0.002);
  });

  test('less strength, less age and painted rock each leave gentler relief', () => {
    const strokes = [
      {
        brush: 'paint' as const,
        radius: 20_000,
        strength: 1,
        points: [[0, 0, 1] as [number, number, number]],
      },
    ];
    const painted = eroded(dome, 2, { strokes });
    for (const result of [
      eroded({ ...dome, weightAt: () => 0.3 }, 2),
      eroded(dome, 2, { age: 0.2 }),
      painted,
    ])
      expect(meanOf(fineReliefOf(result))).toBeLessThan(0.7 * meanOf(fineReliefOf(usual)));
    expect(rangeOf(painted.hardness)).toEqual([1, 1]);
  });

  test('smaller features give narrower valleys', () => {
    const reliefOver = (result: Eroded, reach: number) =>
      meanOf(hollownessOf(result.grid, changeOf(result), reach).map(Math.abs));
    const breadthOf = (result: Eroded) => reliefOver(result, 600) / reliefOver(result, 60);
    expect(breadthOf(eroded(dome, 2, { featureSize: 600 }))).toBeLessThan(0.7 * breadthOf(usual));
  });

  test('hard rock stands steeper', () => {
    const steepness = (hardness: number) => {
      const { grid, height } = eroded(cone, 2, { hardness });
      return meanOf(slopesOf(grid, height).map((slope) => slope ** 4));
    };
    expect(steepness(1)).toBeGreaterThan(1.2 * steepness(0));
  });

  test('slopes that face the rain erode more', () => {
    const result = eroded(dome, 2, { rainBias: 1, rainBearingDeg: 90 });
    const reliefOn = (side: number) =>
      meanOf(valuesWhere(result.grid, fineReliefOf(result), (x, y) => side * x > Math.abs(y)));
    expect(reliefOn(1)).toBeGreaterThan(1.5 * reliefOn(-1));
  });

  test('more sediment is laid when asked for, and none at zero', () => {
    const depth = (sediment: number) => meanOf(eroded(dome, 2, { sediment }).deposit);
    expect(depth(0)).toBe(0);
    expect(depth(2)).toBeGreaterThan(1.5 * meanOf(usual.deposit));
  });

  test('gullies work the fine relief', () => {
    const relief = (gullies: number) => meanOf(fineReliefOf(eroded(dome, 3, { gullies })));
    expect(relief(2)).toBeGreaterThan(1.2 * relief(0));
  });

  test('the greatest change is a bound, and is spent on fine gullies', () => {
    const result = eroded(dome, 3, { greatestChange: 5, strata: 1, glaciers: 1 });
    const change = changeOf(result);
    expect(greatestOf(change)).toBeLessThanOrEqual(5);
    expect(greatestOf(change)).toBeGreaterThan(3);
    expect(meanOf(change.map((metres) => Number(Math.abs(metres) > 4.5)))).toBeLessThan(0.05);
    const fine = eroded(dome, 3, { greatestChange: 5 });
    expect(meanOf(blur(fine.grid, changeOf(fine), 300).map(Math.abs))).toBeLessThan(
      0.4 * meanOf(changeOf(fine).map(Math.abs)),
    );
  });

  test('hard beds stand as cliffs above soft benches', () => {
    const { grid, height, hardness } = eroded(cone, 3, { strata: 1, bedThickness: 300 });
    const slopes = slopesOf(grid, height);
    const slopeOn = (test: (value: number) => boolean) =>
      meanOf(slopes.filter((_, i) => height[i] > 400 && test(hardness[i])));
    expect(slopeOn((value) => value > 0.6)).toBeGreaterThan(3 * slopeOn((value) => value < 0.25));
  });

  test('beds descend towards their bearing', () => {
    const { grid, hardness } = eroded({ size, heightAt: () => 0 }, 2, {
      dipDeg: 10,
      dipBearingDeg: 90,
      bedThickness: 300,
    });
    const varying = (step: number) =>
      meanOf(hardness.subarray(step).map((value, i) => Math.abs(value - hardness[i])));
    expect(varying(1)).toBeGreaterThan(5 * varying(grid.columns));
    const dipSlope = { size, heightAt: (x: number) => 500 - x * Math.tan(Math.PI / 18), weightAt: () => 0 };
    const [softest, hardest] = rangeOf(eroded(dipSlope, 0, { dipDeg: 10, bedThickness: 2000 }).hardness);
    expect(hardest - softest).toBeLessThan(0.1);
  });

  test('a tableland planes off the summits', () => {
    const { grid, height } = eroded(dome, 2, { tableland: true, tableHeight: 1000 });
    const [low, high] = rangeOf(valuesWhere(grid, height, (x, y) => Math.hypot(x, y) < 800));
    expect(low).toBeGreaterThan(990);
    expect(high).toBeLessThan(1040);
  });
});

describe('on any world', () => {
  test('a coarse rung is the same whatever the final rung, and the next stays close to it', async () => {
    const world = worldOf([{ kind: 'noise' }, { kind: 'erosion' }], { size: [4000, 1250] });
    const rungs: Field[] = [];
    const { landscape } = await evaluateWorld(inlineEngine(), world, {
      level: 3,
      onRung: (rung) => rungs.push(rung.landscape.parts.height),
    });
    expectSameBits(rungs[2], (await landscapeOf(world, 2)).parts.height);
    expect(rmsDifference(everyOther(landscape.grid, rungs[3]), rungs[2])).toBeLessThan(0.02 * 400);
  });

  test('a world a thirty-second of the size erodes to the same shape', () => {
    const small = eroded({ size: [480, 480], heightAt: (x, y) => dome.heightAt(32 * x, 32 * y) / 32 }, 2);
    expect(
      rmsDifference(
        small.height.map((height) => 32 * height),
        usual.height,
      ),
    ).toBeLessThan(1);
  });

  test('flat and drowned worlds are left as they are', () => {
    expect(greatestOf(changeOf(eroded({ size, heightAt: () => 70 }, 2, { strata: 1, glaciers: 1 })))).toBe(0);
    expect(greatestOf(changeOf(eroded(dome, 2, { sea: true, seaLevel: 5000 })))).toBe(0);
  });

  test('young ground keeps a knoll too small for the first rung', () => {
    const heightAt = (x: number, y: number) => Math.max(0, 12 - 0.4 * Math.hypot(x - 31, y - 31));
    const { grid, height } = eroded({ size: [4000, 500], heightAt }, 3, { age: 0.2 });
    expect(valueAt(grid, height, 31, 31)).toBeGreaterThan(6);
  });

  test('a strip one coarse cell wide climbs the rungs', () => {
    const strip = eroded(
      { size: [4000, 60], heightAt: (x, y) => 400 - 0.2 * Math.abs(x) - Math.abs(y) },
      RUNGS.indexOf(4097),
      { keepBasins: true, lakeBasins: 1 },
    );
    expect([strip.grid.columns, strip.grid.rows]).toEqual([4097, 65]);
    expect(greatestOf(changeOf(strip))).toBeLessThan(100);
  });

  test.each([
    { age: 10, hardness: 0, gullies: 2, sediment: 2, glaciers: 1, lakeBasins: 8, rainBias: 1 },
    { featureSize: 0.001, strata: 1, bedThickness: 0.1, dipDeg: 60, greatestChange: 1e-6 },
    { featureSize: 1e6, hardness: 1, strata: 1, bedThickness: 10_000, keepBasins: true, keepFlats: false },
    { age: 0.1, gullies: 0, sediment: 1e-9, tableland: true, tableHeight: 30_000 },
  ])('a spire stays finite and within reach of its heights: %j', (params) => {
    const { height, wear, deposit, flow, hardness } = eroded(
      { size: [10, 5], heightAt: (x, y) => 30_000 * Math.exp(-x * x - y * y) },
      2,
      params,
    );
    expect(
      Number.isFinite([height, wear, deposit, flow, hardness].reduce((sum, field) => sum + sumOf(field), 0)),
    ).toBe(true);
    expect(rangeOf(height)[0]).toBeGreaterThan(-5000);
    expect(rangeOf(height)[1]).toBeLessThanOrEqual(30_000);
  });
});
