import { describe, expect, test } from 'vitest';
import { blend } from '../../main/layers/blend';
import { paintedField } from '../../main/solvers/fields/paint';
import { FALLOFFS } from '../../shared/brushes/falloff';
import { invertMask, rasteriseMask, type Mask } from '../../shared/brushes/mask';
import { mix, rangeOf } from '../../shared/math/scalar';
import { AWKWARD_SIZES, greatestGap, gridOf, scattered } from '../support/agreement';

const strokeOf = (
  brush: 'paint' | 'erase',
  radius: number,
  strength: number,
  ...points: [number, number, number][]
) => ({ brush, radius, strength, points });

const MASK: Mask = {
  base: 0,
  strokes: [
    strokeOf('paint', 5000, 0.3, [-3000, 900, 1]),
    strokeOf('paint', 25, 0.8, [-40, 20, 0.4], [300, -150, 1], [950, -60, 0.7]),
    strokeOf('erase', 7, 1, [4, 10, 1], [20, -250, 0.5]),
    { ...strokeOf('paint', 60, 0.9, [0, 0, 1], [90, -70, 0.6]), falloff: FALLOFFS.cone },
    { ...strokeOf('erase', 35, 0.7, [10, -20, 1]), falloff: FALLOFFS.dome },
    // Narrower than a cell, and far from the grid.
    strokeOf('paint', 1, 1, [3.2, -2.9, 1]),
    strokeOf('paint', 50, 1, [1e7, -30, 1]),
    strokeOf('paint', 50, 1, [-1e7, -30, 1]),
  ],
};

describe.each(AWKWARD_SIZES)('on %i × %i samples', (columns, rows) => {
  const grid = gridOf(columns, rows);

  test.each([MASK, invertMask(MASK)])('a mask on a base of $base is what the brush paints', (mask) => {
    const expected = rasteriseMask(grid, mask);
    const [least, greatest] = rangeOf(expected);
    expect(greatest - least).toBeGreaterThan(0.1);
    expect(greatestGap(paintedField(grid, mask), expected)).toBeLessThan(1e-4);
    expect(
      greatestGap(
        paintedField(grid, mask, 0.4),
        expected.map((share) => 0.4 * share),
      ),
    ).toBeLessThan(1e-4);
  });

  test('a blend mixes by weight, from zero if nothing is below', () => {
    const [below, own, weight] = [1, 2, 3].map((key) => scattered(grid, 0, 1, key));
    expect(
      greatestGap(
        blend(below, own, weight),
        weight.map((share, i) => mix(below[i], own[i], share)),
      ),
    ).toBeLessThan(1e-6);
    expect(
      greatestGap(
        blend(undefined, own, weight),
        weight.map((share, i) => own[i] * share),
      ),
    ).toBe(0);
  });
});
