import { describe, expect, test } from 'vitest';
import { measureOpenness } from '../../main/kernels/built/groundLook';
import { loosenCliffs } from '../../main/kernels/built/rockfall';
import { meltSnow } from '../../main/kernels/built/snowfall';
import { bury } from '../../main/kernels/built/streamPowerFinish';
import { limitDrops, slump } from '../../main/kernels/built/streamPowerSlopes';
import { copyIn, inWorkspace } from '../../main/kernels/workspace';
import { bearingOf, castShadow, meanUpstream } from '../../main/solvers/climate/sweep';
import { balance, inheritedChange } from '../../main/solvers/debris/earthwork';
import { foursIn } from '../../main/solvers/fields/arithmetic';
import { driftSnow } from '../../main/solvers/snow/drift';
import { Drainage } from '../../main/solvers/streamPower/drainage';
import * as debris from '../reference/debris';
import * as hillslopes from '../reference/hillslopes';
import { openness } from '../reference/openness';
import * as snow from '../reference/snow';
import * as sweeps from '../reference/sweep';
import { AWKWARD_SIZES, greatestGap, gridOf, scattered } from '../support/agreement';
import { sumOf } from '../support/terrain';

/** One in each octant, and two along the axes. */
const BEARINGS_DEG = [0, 20, 70, 90, 110, 160, 200, 250, 290, 340];

describe.each(AWKWARD_SIZES)('on %i × %i samples, the kernels agree with plain loops', (columns, rows) => {
  const grid = gridOf(columns, rows);
  const height = scattered(grid, -4, 4, 1);
  const hollowness = scattered(grid, -0.3, 0.3, 2);
  const blank = () => new Float32Array(height.length);

  test('shadows and upwind means', () => {
    for (const from of BEARINGS_DEG.map(bearingOf)) {
      const [top, mean] = [blank(), blank()];
      castShadow(grid, height, from, 0.2, top);
      meanUpstream(grid, height, from, 10, mean);
      expect(greatestGap(top, sweeps.shadowTop(grid, height, from, 0.2))).toBeLessThan(1e-5);
      expect(greatestGap(mean, sweeps.meanUpstream(grid, height, from, 10))).toBeLessThan(1e-5);
    }
  });

  test('drifting snow', () => {
    for (const from of BEARINGS_DEG.map(bearingOf)) {
      const drift = { from, scour: 0.6, reach: 5 };
      const depth = scattered(grid, 0, 2, 3);
      const expected = snow.drifted(grid, height, hollowness, depth, drift);
      driftSnow(grid, height, hollowness, depth, drift);
      expect(greatestGap(depth, expected)).toBeLessThan(1e-4);
    }
  });

  test('melting snow', () => {
    const fallen = scattered(grid, 0, 2, 3);
    const fields = { warmth: scattered(grid, -6, 12, 4), sun: scattered(grid, 0.1, 1.3, 5), hollowness };
    const thaw = { ...fields, columns, lastsBelow: 1, fullFall: 2, patchDegrees: 2, patchCells: 9, key: 6 };
    const [depth, melted] = [fallen.slice(), blank()];
    meltSnow(rows, { ...thaw, depth, melted });
    const expected = snow.melted({ ...thaw, depth: fallen });
    expect(greatestGap(melted, expected)).toBeLessThan(1e-4);
    expect(
      greatestGap(
        depth,
        fallen.map((each, i) => each - expected[i]),
      ),
    ).toBeLessThan(1e-4);
  });

  test('loosening cliffs', () => {
    const cliffs = { depth: 2, soundSlope: 0.7, cliffSlope: 1, chuteSpacing: 40, chuteContrast: 0.8, key: 7 };
    const mobile = blank();
    loosenCliffs(rows, { ...grid, ...cliffs, ground: height, mobile });
    expect(greatestGap(mobile, debris.loosened(grid, height, cliffs))).toBeLessThan(1e-3);
  });

  test('inheriting a coarser change', () => {
    const fine = gridOf(2 * columns - 1, 2 * rows - 1);
    const ground = scattered(fine, -4, 4, 8);
    const coarser = { height, change: scattered(grid, -2, 2, 9) };
    const change = inWorkspace(() => inheritedChange(fine, ground, coarser, 0.25).slice());
    expect(greatestGap(change, debris.inheritedChange(fine, ground, coarser, 0.25))).toBeLessThan(1e-5);
  });

  test.each([-3, 3])('balancing a change that is off by %d m', (bias) => {
    const change = height.map((each, i) => (i % 2 === 0 ? 4 : -4) + bias + each / 8);
    const exported = 0.1 * change.length * grid.cell ** 2;
    balance(grid, change, exported);
    expect((-sumOf(change) * grid.cell ** 2) / exported).toBeCloseTo(1, 3);
  });

  test('limiting drops and slumping', () =>
    inWorkspace(() => {
      const drainage = new Drainage(grid);
      drainage.route(copyIn(height));
      const { direction, tally } = drainage;
      const rock = { limit: scattered(grid, 1, 6, 10), gullying: scattered(grid, 0, 1, 11) };
      const drop = scattered(grid, 0, 8, 12).map((each, i) => (drainage.isOutlet(i) ? 0 : each));
      const expected = hillslopes.limitedDrops(drainage, drop, rock);
      limitDrops(foursIn(drop), { ...rock, drop, direction, tally });
      expect(greatestGap(drop, expected)).toBeLessThan(1e-4);

      const slumped = blank();
      slump(rows, { ...rock, rise: height, slumped, direction, columns });
      expect(greatestGap(slumped, hillslopes.slumped(drainage, height, rock))).toBeLessThan(1e-4);
    }));

  test('laying alluvium', () => {
    const rise = scattered(grid, 0, 10, 13);
    const around = { mean: scattered(grid, 0, 20, 14), uplift: scattered(grid, -0.2, 1, 15), share: 0.75 };
    const expected = hillslopes.buried(rise, around);
    bury(foursIn(rise), { ...around, rise });
    expect(greatestGap(rise, expected)).toBeLessThan(1e-5);
  });

  test('open sky', () => {
    const reaches = [1, 3, 10];
    const open = blank();
    measureOpenness(rows, {
      ...grid,
      height,
      openness: open,
      reaches: Int32Array.from(reaches),
      reachCount: reaches.length,
    });
    expect(greatestGap(open, openness(grid, height, reaches))).toBeLessThan(1e-5);
  });
});
