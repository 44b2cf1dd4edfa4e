import { describe, expect, it } from 'vitest';
import { applyStrokes } from '../../shared/brushes/apply';
import { invertMask, rasteriseMask, type Mask } from '../../shared/brushes/mask';
import { dabsOf, type Brush, type Stroke } from '../../shared/brushes/stroke';
import { gridCovering, sampleCount, xOf, yOf } from '../../shared/landscape/grid';
import { valueAt } from '../../shared/landscape/sampling';

const grid = gridCovering([1000, 1000], 10);
const fieldOf = (at: (x: number, y: number) => number, on = grid) =>
  Float32Array.from({ length: sampleCount(on) }, (_, i) =>
    at(xOf(on, i % on.columns), yOf(on, Math.floor(i / on.columns))),
  );
const strokeOf = <B extends Brush>(brush: B, ...points: Stroke['points']): Stroke<B> => ({
  brush,
  radius: 100,
  strength: 1,
  points,
});
const largestDifference = (a: Float32Array, b: Float32Array) =>
  a.reduce((most, value, i) => Math.max(most, Math.abs(value - b[i])), 0);

function after(field: Float32Array, ...strokes: Stroke[]) {
  const result = field.slice();
  applyStrokes(grid, result, strokes);
  return result;
}

describe('strokes', () => {
  it('do not depend on how often the pointer reported', () => {
    const sparse = strokeOf('raise', [-310, 0, 0.2], [300, 0, 1]);
    const dense = strokeOf(
      'raise',
      ...Array.from({ length: 98 }, (_, i): Stroke['points'][number] => [
        -310 + (610 * i) / 97,
        0,
        0.2 + (0.8 * i) / 97,
      ]),
    );
    expect(
      largestDifference(
        after(
          fieldOf(() => 0),
          sparse,
        ),
        after(
          fieldOf(() => 0),
          dense,
        ),
      ),
    ).toBeLessThan(1e-4);
  });

  it('only gain dabs as they grow, even through a repeated point', () => {
    const whole = strokeOf('raise', [0, 0, 1], [90, 0, 1], [90, 0, 1], [90, 140, 1]);
    const begun = dabsOf({ ...whole, points: whole.points.slice(0, 2) });
    expect(dabsOf(whole).slice(0, begun.length)).toEqual(begun);
    expect(dabsOf(whole)).toHaveLength(1 + Math.floor(230 / 25));
  });

  it('lie in the same place at any resolution', () => {
    const fine = gridCovering([1000, 1000], 2.5);
    const stroke = strokeOf('raise', [-200, 130, 1], [100, 170, 1]);
    const detailed = fieldOf(() => 0, fine);
    applyStrokes(fine, detailed, [stroke]);
    expect(
      after(
        fieldOf(() => 0),
        stroke,
      ),
    ).toEqual(fieldOf((x, y) => valueAt(fine, detailed, x, y)));
  });

  it('may leave the world', () => {
    const field = after(
      fieldOf(() => 5),
      strokeOf('smooth', [9000, 0, 1], [-9000, 9000, 1]),
      strokeOf('raise', [450, 0, 1], [5000, 0, 1]),
    );
    expect(field.every(Number.isFinite)).toBe(true);
    expect(valueAt(grid, field, 500, 0)).toBeGreaterThan(20);
  });
});

describe('sculpt brushes', () => {
  it('raise a dab of the analytic volume, which lower takes away again', () => {
    const raised = after(
      fieldOf(() => 0),
      strokeOf('raise', [3, 4, 1]),
    );
    // A smoothstep dome of height h and radius r holds 0.3·π·r²·h.
    expect(raised.reduce((sum, rise) => sum + rise) * grid.cell ** 2).toBeCloseTo(
      0.3 * Math.PI * 100 ** 2 * 10,
      -2,
    );
    expect(
      largestDifference(
        after(raised, strokeOf('lower', [3, 4, 1])),
        fieldOf(() => 0),
      ),
    ).toBeLessThan(1e-5);
  });

  it('smooth leaves a plane a plane, also at the edge and in the corner', () => {
    const plane = fieldOf((x, y) => 200 + 0.4 * x - 0.25 * y);
    const stroke = strokeOf('smooth', [0, 0, 1], [500, 0, 1], [500, 500, 1], [0, 0, 1]);
    expect(largestDifference(after(plane, stroke, stroke, stroke), plane)).toBeLessThan(1e-3);
  });

  it('smooth flattens ripples', () => {
    const ripples = fieldOf((x) => 10 * Math.cos(x / 10));
    expect(
      Math.abs(valueAt(grid, after(ripples, strokeOf('smooth', [-100, 0, 1], [100, 0, 1])), 0, 0)),
    ).toBeLessThan(0.5);
  });

  it('flatten levels with where the stroke began', () => {
    const flattened = after(
      fieldOf((x) => 0.5 * x),
      strokeOf('flatten', [-200, 0, 1], [200, 0, 1]),
    );
    expect(valueAt(grid, flattened, 200, 30)).toBe(-100);
    expect(valueAt(grid, flattened, 200, 110)).toBe(100);
  });
});

it('a mask and its inverse sum to one', () => {
  const mask: Mask = {
    base: 0,
    strokes: [
      { ...strokeOf('paint', [-200, 0, 1], [200, 0, 0.5]), strength: 0.4 },
      strokeOf('erase', [0, 0, 1]),
    ],
  };
  const [painted, inverted] = [mask, invertMask(mask)].map((each) => rasteriseMask(grid, each));
  expect(valueAt(grid, painted, -150, 0)).toBeGreaterThan(0.5);
  expect(valueAt(grid, painted, 0, 0)).toBe(0);
  expect(
    largestDifference(
      painted,
      inverted.map((value) => 1 - value),
    ),
  ).toBeLessThan(1e-6);
});
