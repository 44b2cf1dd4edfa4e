import { describe, expect, test } from 'vitest';
import { addCuts, limitCuts, scaleChange, sumRows } from '../../main/kernels/built/earthwork';
import { addHummocks } from '../../main/kernels/built/hummocks';
import { trimCliffs } from '../../main/kernels/built/streamPowerCliffs';
import { capAtPlateau } from '../../main/kernels/built/streamPowerFinish';
import { describeRock } from '../../main/kernels/built/streamPowerSlopes';
import { resample, riverDrops, roughen, sumDrops } from '../../main/kernels/built/streamPowerSteady';
import { copyIn, inWorkspace } from '../../main/kernels/workspace';
import { foursIn } from '../../main/solvers/fields/arithmetic';
import { Drainage } from '../../main/solvers/streamPower/drainage';
import { valueNoise } from '../../shared/math/noise';
import * as reference from '../reference/range';
import { mapSamples } from '../reference/samples';
import { distanceBetween, pathFrom } from '../reference/streamPower';
import {
  AWKWARD_SIZES,
  greatestGap,
  greatestGapByName,
  gridOf,
  scattered,
  unwritten,
} from '../support/agreement';
import { isOnEdge, sumOf } from '../support/terrain';

describe.each(AWKWARD_SIZES)('on %i × %i samples, the kernels agree with plain loops', (columns, rows) => {
  const grid = gridOf(columns, rows);
  const rise = scattered(grid, -2, 10, 1);
  const uplift = scattered(grid, -0.2, 1.2, 2);

  test.each([0, 1.5])('stretching a coarser grid, with a warp of %d', (warp) => {
    const from = gridOf((columns >> 1) + 1, (rows >> 1) + 1);
    const coarser = { coarse: scattered(from, 0, 1, 3), coarseColumns: from.columns, coarseRows: from.rows };
    const stretch = { ratio: 0.5, warp, key: 4 };
    const { fine } = unwritten(grid, 'fine');
    resample(rows, { ...coarser, ...stretch, fine, columns });
    expect(greatestGap(fine, reference.resampled(grid, from, coarser.coarse, stretch))).toBeLessThan(1e-4);
  });

  test('roughening', () => {
    const { rough } = unwritten(grid, 'rough');
    roughen(rows, { ...grid, rise, rough, cells: 0.4, key: 3 });
    expect(greatestGap(rough, reference.roughened(grid, rise, 0.4, 3))).toBeLessThan(1e-5);
  });

  test('the strength of rock', () => {
    const rules = { full: 4, steepest: 3.5, cyclesPerCell: 0.02, key: 3 };
    const rock = unwritten(grid, 'limit', 'gullying');
    describeRock(rows, { ...rules, ...rock, uplift, direction: new Uint8Array(rise.length), columns });
    expect(greatestGapByName(rock, reference.rock(grid, uplift, rules))).toBeLessThan(1e-4);
  });

  test.each([
    [0.5, 1],
    [0.7, 1.6],
  ])('steady heights, with m = %d and n = %d', (m, n) =>
    inWorkspace(() => {
      const drainage = new Drainage(grid);
      drainage.route(copyIn(rise));
      const receivers = mapSamples(grid, (i) => drainage.receiverOf(i));
      const drops = receivers.map((receiver, i) => {
        const slope = (Math.max(0, uplift[i]) / (drainage.areaAt(i) / grid.cell ** 2) ** m) ** (1 / n);
        return slope * distanceBetween(grid, i, receiver);
      });
      const expected = mapSamples(grid, (start) =>
        pathFrom(receivers, start).reduce((sum, i) => sum + drops[i], 0),
      );
      const { drop } = unwritten(grid, 'drop');
      const { direction, tally } = drainage;
      riverDrops(foursIn(drop), { drop, uplift, direction, tally, dropOfOneCell: grid.cell, m, n });
      drainage.upstream(sumDrops, { drop });
      expect(greatestGap(drop, expected)).toBeLessThan(1e-4);
    }),
  );

  test('capping at a plateau', () => {
    const { aged } = unwritten(grid, 'aged');
    capAtPlateau(foursIn(aged), { aged, steady: rise, uplift, lifted: 7, knee: 0.6 });
    expect(greatestGap(aged, reference.capped(rise, uplift, 7, 0.6))).toBeLessThan(1e-5);
  });

  test('hummocks', () => {
    const [height, slope] = [rise.slice(), scattered(grid, 0, 2, 3)];
    addHummocks(rows, { height, slope, columns, width: 6, factor: 0.7, key: 4 });
    const expected = mapSamples(
      grid,
      (i, x, y) => rise[i] + 0.7 * Math.min(1, slope[i]) * valueNoise(x / 6, y / 6, 4),
    );
    expect(greatestGap(height, expected)).toBeLessThan(1e-4);
  });

  test('summing, scaling and limiting cuts and fills', () => {
    const change = scattered(grid, -3, 3, 3);
    const [cut, filled] = [-1, 1].map((sign) => change.map((each) => Math.max(0, sign * each)));
    const byRow = (field: Float32Array, row: number) =>
      sumOf(field.subarray(row * columns, (row + 1) * columns));
    const sums = unwritten(gridOf(1, rows), 'cuts', 'fills');
    sumRows(rows, { ...sums, change, columns });
    const expected = Array.from({ length: rows }, (_, row) => ({
      cuts: byRow(cut, row),
      fills: byRow(filled, row),
    }));
    expect(greatestGapByName(sums, expected)).toBeLessThan(1e-3);

    const [scaled, limited, depth] = [change.slice(), change.slice(), rise.slice()];
    const deepest = scattered(grid, 0, 3, 4);
    scaleChange(rows, { change: scaled, columns, cutScale: 0.5, fillScale: 2 });
    limitCuts(rows, { change: limited, deepest, columns });
    addCuts(rows, { depth, change, columns });
    expect(scaled).toEqual(filled.map((fill, i) => 2 * fill - cut[i] / 2));
    expect(limited).toEqual(filled.map((fill, i) => fill - Math.min(cut[i], deepest[i])));
    expect(depth).toEqual(rise.map((before, i) => before + cut[i]));
  });
});

test.each([6, 7, 8, 9, 43])('trimming cliffs on %i columns agrees with relaxing them', (columns) => {
  const grid = gridOf(columns, 23);
  const rise = scattered(grid, 0, 1, 1).map((share, i) => (isOnEdge(grid, i) ? 0 : 20 * share));
  const expected = reference.trimmed(grid, rise, 0.5);
  trimCliffs({ ...grid, rise, step: 0.5 });
  expect(greatestGap(rise, expected)).toBeLessThan(1e-5);
});
