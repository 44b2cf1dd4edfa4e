import { describe, expect, test } from 'vitest';
import { neighbourOffsets } from '../../main/solvers/fields/neighbours';
import type { Field, Grid } from '../../shared/landscape/grid';
import { rangeOf, slopeOf } from '../../shared/math/scalar';
import { expectSameBits, worldOf } from '../support/engine';
import { everyOther, fieldOf, isOnEdge, landscapeOf, meanOf, rmsDifference } from '../support/terrain';

type Settings = Record<string, unknown>;

const strokeOf = (radius: number, ...places: [number, number][]) => ({
  brush: 'paint',
  radius,
  strength: 0.5,
  points: places.map((place) => [...place, 1]),
});
const RIDGE = strokeOf(450, [-900, 900], [900, 1000]);

async function raised(params: Settings, level = 1, layer: Settings = {}, world: Settings = {}) {
  const { grid, parts } = await landscapeOf(worldOf([{ kind: 'uplift', params, ...layer }], world), level);
  return { grid, height: parts.height, summit: rangeOf(parts.height)[1] };
}

function steepestOf({ columns, cell }: Grid, height: Field) {
  const rises = height.map((here, i) =>
    Math.max(
      i % columns > 0 ? Math.abs(here - height[i - 1]) : 0,
      i >= columns ? Math.abs(here - height[i - columns]) : 0,
    ),
  );
  return rangeOf(rises)[1] / cell;
}

describe('height', () => {
  test.each([0, 1, 2, 3])('the summit is at the peak height on level %d', async (level) => {
    for (const params of [{ peakHeight: 150 }, { peakHeight: 900, strokes: [RIDGE] }])
      expect((await raised(params, level)).summit / params.peakHeight).toBeCloseTo(1, 2);
  });

  test('with no peak height, a range is in proportion to its width', async () => {
    const [small, large] = await Promise.all(
      [500, 50_000].map((side) => raised({}, 1, {}, { size: [side, side] })),
    );
    expect(large.summit / small.summit).toBeCloseTo(100, 0);
    expect(large.summit).toBeGreaterThan(2000);
  });

  test('by rates, it grows with uplift and falls with erodibility', async () => {
    const summitOf = async (upliftRate: number, erodibility: number) =>
      (await raised({ heightFrom: 'rates', upliftRate, erodibility, age: 100 })).summit;
    const usual = await summitOf(0.1, 4);
    expect((await summitOf(0.2, 4)) / usual).toBeCloseTo(2, 1);
    expect((await summitOf(0.1, 8)) / usual).toBeCloseTo(0.5, 1);
  });

  test('strength scales the range without moving its valleys', async () => {
    const [full, half] = [await raised({}), await raised({}, 1, { strength: 0.5 })];
    expect(
      rmsDifference(
        half.height,
        full.height.map((here) => here / 2),
      ),
    ).toBeLessThan(0.005 * full.summit);
  });
});

test('age takes the ground steadily from nothing, through a plateau, to steady state', async () => {
  const ages = [0, 0.5, 0.55, 2, 4, 5.5, 100];
  const [none, young, older, ...rest] = await Promise.all(
    ages.map((age) => raised({ age, peakHeight: 300 })),
  );
  expect(none.summit).toBeLessThan(1e-6);
  expect(rmsDifference(young.height, older.height)).toBeLessThan(0.1 * young.summit);
  const shareNearTop = ({ height, summit }: typeof young) =>
    meanOf(height.map((here) => Number(here > 0.7 * summit)));
  expect(shareNearTop(young)).toBeGreaterThan(5 * shareNearTop(rest[3]));
  for (const [index, { summit }] of rest.slice(0, 3).entries())
    expect(summit).toBeGreaterThan([older, ...rest][index].summit);
  expect(rmsDifference(rest[2].height, rest[3].height)).toBeLessThan(0.1);
});

describe('where it acts', () => {
  test('paint lifts the ground below, and far ground keeps its bits', async () => {
    const hills = { kind: 'noise', params: { height: 100 } };
    const before = (await landscapeOf(worldOf([hills]), 2)).parts.height;
    const { grid, parts } = await landscapeOf(
      worldOf([hills, { kind: 'uplift', params: { strokes: [RIDGE], peakHeight: 200 } }]),
      2,
    );
    const [least, greatest] = rangeOf(parts.height.map((here, i) => here - before[i]));
    expect(least).toBeGreaterThanOrEqual(0);
    expect(greatest).toBeCloseTo(200, 0);
    const isFar = fieldOf(grid, (_, y) => Number(y < -300));
    const farOf = (field: Field) => Array.from(field).filter((_, i) => isFar[i]);
    expectSameBits(farOf(parts.height), farOf(before));
  });

  test('nothing rises outside the mask', async () => {
    const mask = { base: 0, strokes: [strokeOf(700, [0, -300], [0, 300])] };
    const { grid, height, summit } = await raised({ peakHeight: 200 }, 2, { mask });
    const isOutside = fieldOf(grid, (x) => Number(Math.abs(x) >= 700));
    expect(rangeOf(height.filter((_, i) => isOutside[i]))).toEqual([0, 0]);
    expect(summit).toBeGreaterThan(180);
  });

  test('strokes that paint nothing change nothing', async () => {
    for (const stroke of [{ ...RIDGE, brush: 'erase' }, strokeOf(100, [9000, 0])])
      expect((await raised({ strokes: [stroke] })).summit).toBe(0);
  });

  test('a dab too small for the first rungs appears on later ones', async () => {
    expect((await raised({ strokes: [strokeOf(25, [31, 31])], peakHeight: 10 }, 3)).summit).toBeCloseTo(
      10,
      1,
    );
  });

  test('a range runs off the edge of the world', async () => {
    const { grid, height, summit } = await raised({ strokes: [strokeOf(9000, [0, 0])] });
    expect(rangeOf(height.filter((_, i) => isOnEdge(grid, i)))[1]).toBeGreaterThan(0.4 * summit);
  });
});

describe('form', () => {
  test.each([25, 45])('no cliffs stand where the steepest slope is %d°', async (steepestSlopeDeg) => {
    const { grid, height } = await raised({ steepestSlopeDeg }, 3);
    expect(steepestOf(grid, height)).toBeLessThan(1.3 * slopeOf(steepestSlopeDeg));
  });

  test('valleys drain', async () => {
    const { grid, height } = await raised({}, 2);
    const offsets = neighbourOffsets(grid);
    const pits = height.filter((here, i) => here > 0 && offsets.every((step) => height[i + step] > here));
    expect(pits.length).toBeLessThan(0.002 * height.length);
  });

  test('the preview is the start of the build', async () => {
    const [preview, build] = [await raised({}, 2), await raised({}, 3)];
    expect(rmsDifference(preview.height, everyOther(build.grid, build.height))).toBeLessThan(
      0.015 * build.summit,
    );
  });
});

test.each([
  [{ peakHeight: 20_000, steepestSlopeDeg: 10 }, {}],
  [{ peakHeight: 0.001, areaExponent: 1.5, slopeExponent: 0.5 }, {}],
  [{ areaExponent: 0.1, slopeExponent: 4, steepestSlopeDeg: 70 }, {}],
  [{ areaExponent: 1.5, slopeExponent: 4 }, { size: [200_000, 200_000] }],
  [{ heightFrom: 'rates', upliftRate: 20, erodibility: 0.001, areaExponent: 0.1, slopeExponent: 0.5 }, {}],
  [{ heightFrom: 'rates', upliftRate: 0.001, erodibility: 1000, areaExponent: 1.5, slopeExponent: 0.5 }, {}],
  [{}, { size: [4000, 20] }],
  [{}, { size: [300, 4000] }],
])('extremes stay bounded: %j in %j', async (params, world) => {
  const { height, summit } = await raised(params, 2, {}, world);
  expect(rangeOf(height)[0]).toBeGreaterThanOrEqual(0);
  expect(summit).toBeLessThan('peakHeight' in params ? 1.01 * params.peakHeight : 20_000);
});
