import { describe, expect, test } from 'vitest';
import { confine, toTrueGround } from '../../main/kernels/built/erosionBounds';
import { clamp, mix, rangeOf } from '../../shared/math/scalar';
import { AWKWARD_SIZES, greatestGap, gridOf, scattered } from '../support/agreement';

/** The change itself up to half the limit, and from there a curve that levels off at 99% of it. */
function softlyLimited(change: number, limit: number) {
  const excess = (2 * Math.abs(change)) / limit - 1;
  return excess > 0 ? Math.sign(change) * limit * (0.5 + 0.49 * Math.sin(Math.atan(excess))) : change;
}

describe.each(AWKWARD_SIZES)('on %i × %i samples', (columns, rows) => {
  const grid = gridOf(columns, rows);
  const [sketch, eroded] = [1, 2].map((key) => scattered(grid, -20, 20, key));
  const loose = scattered(grid, 0, 8, 3);

  test.each([false, true])(
    'free land keeps above the base level, and the rest is as sketched (sea: %s)',
    (hasSea) => {
      const baseLevel = -25;
      const freedom = scattered(grid, -1, 2, 4).map((each) => clamp(each));
      const height = eroded.map((each) => 2 * each);
      const expected = height.map((here, i) => {
        const highest = hasSea ? baseLevel + 2.5 * (sketch[i] - baseLevel) : Infinity;
        return mix(sketch[i] + loose[i], clamp(here, baseLevel, highest), freedom[i]);
      });
      confine(rows, { height, sketch, sediment: loose, freedom, columns, baseLevel, hasSea });
      expect(greatestGap(height, expected)).toBeLessThan(1e-4);
    },
  );

  test('true ground changes by less than the limit, and its wear is the bedrock that is lost', () => {
    const [scale, limit, top] = [2, 12, 95];
    const ground = scattered(grid, 0, top, 5);
    const [height, sediment, wear] = [eroded.slice(), loose.slice(), new Float32Array(ground.length)];
    toTrueGround(rows, { ground, sketch, height, sediment, wear, columns, scale, limit, top });
    const expected = ground.map((here, i) =>
      Math.min(top, here + softlyLimited(scale * (eroded[i] - sketch[i]), limit)),
    );
    expect(greatestGap(height, expected)).toBeLessThan(1e-4);
    expect(greatestGap(height, ground)).toBeLessThan(limit);
    expect(rangeOf(sediment)[1]).toBeLessThanOrEqual(limit);
    expect(
      greatestGap(
        wear,
        ground.map((here, i) => Math.max(0, here + sediment[i] - height[i])),
      ),
    ).toBeLessThan(1e-4);
  });
});
