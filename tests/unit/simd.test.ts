// The shared SIMD functions are inlined, so each is reached through a kernel whose other terms are set to do nothing.
import { describe, expect, test } from 'vitest';
import { wringAir } from '../../main/kernels/built/climate';
import { isAllFinite } from '../../main/kernels/built/finite';
import { addHummocks } from '../../main/kernels/built/hummocks';
import { riverDrops } from '../../main/kernels/built/streamPowerSteady';
import { floats, inWorkspace } from '../../main/kernels/workspace';
import {
  addInto,
  combine,
  foursIn,
  greatestOf,
  multiply,
  volumeOf,
} from '../../main/solvers/fields/arithmetic';
import type { Field } from '../../shared/landscape/grid';
import { valueNoise } from '../../shared/math/noise';
import { rangeOf } from '../../shared/math/scalar';
import { AWKWARD_SIZES, greatestGap, gridOf, scattered } from '../support/agreement';
import { sumOf } from '../support/terrain';

const line = gridOf(4001, 1);

const greatestError = (actual: Field, exact: (i: number) => number) =>
  actual.reduce((error, value, i) => Math.max(error, Math.abs(value / exact(i) - 1)), 0);

describe('powers', () => {
  function exp2(height: Field) {
    const rainfall = new Float32Array(height.length);
    const idle = { upwindMean: rainfall.slice(), barrier: height, barrierGain: 0, mostDoublings: Infinity };
    wringAir(1, { ...idle, height, rainfall, columns: height.length, lowlandRainfall: 1, liftGain: 1 });
    return rainfall;
  }

  function pow(uplift: Field, exponent: number) {
    const drop = new Float32Array(uplift.length);
    const idle = { direction: new Uint8Array(drop.length), tally: new Int32Array(drop.length).fill(1 << 4) };
    riverDrops(foursIn(drop), { ...idle, drop, uplift, dropOfOneCell: 1, m: 1, n: 1 / exponent });
    return drop;
  }

  test('exp2 is good to a part in a million, exact for whole numbers, and never overflows', () => {
    const exponents = scattered(line, -120, 120, 1);
    expect(greatestError(exp2(exponents), (i) => 2 ** exponents[i])).toBeLessThan(1e-6);
    expect([...exp2(Float32Array.of(-3, 0, 10, -1e4, 1e4))]).toEqual([1 / 8, 1, 1024, 2 ** -125, 2 ** 126]);
  });

  test.each([-0.25, 0.25, 0.45, 2])(
    'a power of %d is good to two parts in a million over six decades',
    (exponent) => {
      const bases = scattered(line, -3, 3, 2).map((decade) => 10 ** decade);
      expect(greatestError(pow(bases, exponent), (i) => bases[i] ** exponent)).toBeLessThan(2e-6);
    },
  );
});

test.each([0, 12_345, -7])('value noise with key %i is that of shared/math', (key) => {
  const [columns, rows, width] = [37, 29, 4];
  const height = new Float32Array(columns * rows);
  addHummocks(rows, { height, slope: height.map(() => 1), columns, width, factor: 1, key });
  const expected = height.map((_, i) =>
    valueNoise((i % columns) / width, Math.floor(i / columns) / width, key),
  );
  expect(greatestGap(height, expected)).toBeLessThan(1e-5);
});

describe('the check for finite values', () => {
  const LENGTHS = [1, 3, 4, 5, 8, 11];

  test.each([NaN, Infinity, -Infinity])('finds %d at any place', (fault) => {
    for (const count of LENGTHS)
      for (let place = 0; place < count; place++)
        expect(
          isAllFinite({ field: new Float32Array(count).fill(fault, place, place + 1), count }),
        ).toBeFalsy();
  });

  test('passes the extremes of the finite values, and does not look past the end', () => {
    const extremes = [3.4e38, -3.4e38, 1e-45, -0];
    for (const count of LENGTHS)
      inWorkspace(() => {
        const field = floats(count + 4).fill(NaN);
        field.set(Array.from({ length: count }, (_, i) => extremes[i % extremes.length]));
        expect(isAllFinite({ field, count })).toBeTruthy();
      });
  });
});

test.each(AWKWARD_SIZES)(
  'whole-field arithmetic on %i × %i samples is that of plain loops',
  (columns, rows) => {
    const grid = gridOf(columns, rows);
    const [a, b] = [scattered(grid, -1, 3, 1), scattered(grid, -2, 2, 2)];
    const [blended, product] = [a.slice(), a.slice()];
    addInto(blended, 0.25, b, 2);
    multiply(product, b);
    expect(
      greatestGap(
        blended,
        a.map((each, i) => 0.25 * each + 2 * b[i]),
      ),
    ).toBe(0);
    expect(
      greatestGap(
        product,
        a.map((each, i) => each * b[i]),
      ),
    ).toBe(0);
    expect(
      greatestGap(
        combine(b.slice(), a, -2, b, 0.5),
        a.map((each, i) => Math.max(0.5, each - 2 * b[i])),
      ),
    ).toBe(0);
    expect(greatestOf(grid, a)).toBe(rangeOf(a)[1]);
    expect(volumeOf(grid, a) / (grid.cell ** 2 * sumOf(a))).toBeCloseTo(1, 6);
  },
);
