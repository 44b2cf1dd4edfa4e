import { describe, expect, it } from 'vitest';
import { Cancelled, watchCancellation } from '../../main/solvers/checkpoint';
import { diffuse } from '../../main/solvers/sketch/diffuse';
import type { Constraint } from '../../main/solvers/sketch/network';
import { gridCovering, xOf, yOf, type Field, type Grid } from '../../shared/landscape/grid';
import { valueAt } from '../../shared/landscape/sampling';
import { random, signedRandom } from '../../shared/math/random';
import { clamp, rangeOf } from '../../shared/math/scalar';
import { diffuseBySweeps } from '../reference/diffusion';

const gridOf = (cells: number): Grid => gridCovering([1000, 1000], 1000 / cells);

function circle(radius: number, value: number): Constraint {
  const angles = Array.from({ length: 721 }, (_, i) => (i * Math.PI) / 360);
  return { points: angles.flatMap((angle) => [radius * Math.cos(angle), radius * Math.sin(angle), value]) };
}

const meridian = (x: number, value: number): Constraint => ({ points: [x, -900, value, x, 900, value] });

/** Lines and points with values from 10 to 20, which cross each other and the border. */
const tangle = Array.from({ length: 30 }, (_, line): Constraint => {
  const point = (i: number): number[] => [
    600 * signedRandom(line, i, 1),
    600 * signedRandom(line, i, 2),
    10 + 10 * random(line, i, 3),
  ];
  return { points: Array.from({ length: 1 + (line % 3) }, (_unused, i) => point(i)).flat() };
});

function worstError(grid: Grid, field: Field, exact: (x: number, y: number, i: number) => number): number {
  const errorAt = (value: number, i: number): number =>
    Math.abs(value - exact(xOf(grid, i % grid.columns), yOf(grid, Math.floor(i / grid.columns)), i));
  return rangeOf(field.map(errorAt))[1];
}

describe('diffusion', () => {
  it('is linear in ln r between concentric circles, to second order', () => {
    const exact = (x: number, y: number): number =>
      100 * clamp(Math.log(430 / Math.hypot(x, y)) / Math.log(430 / 70));
    const [coarse, fine] = [64, 256].map(gridOf).map((grid) => {
      const { field } = diffuse(grid, [circle(70, 100), circle(430, 0)], { tolerance: 1e-5 });
      return worstError(grid, field, exact);
    });
    expect(coarse).toBeLessThan(0.5);
    expect(fine).toBeLessThan(coarse / 8);
  });

  it('stays within the range of its constraints', () => {
    const [least, greatest] = rangeOf(diffuse(gridOf(128), tangle).field);
    expect(least).toBeGreaterThan(10);
    expect(greatest).toBeLessThan(20);
  });

  it('dies away exponentially over the screening length, from a line between samples', () => {
    const grid = gridOf(128);
    const { field } = diffuse(grid, [meridian(3, 1)], { screening: 60 });
    expect(worstError(grid, field, (x) => Math.exp(-Math.abs(x - 3) / 60))).toBeLessThan(0.002);
  });

  it.each([0, 30, 45])('yields to a weighted line at %d° as theory says', (degrees) => {
    const grid = gridOf(256);
    const [east, north] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const line = {
      points: [-900 * east, 1 - 900 * north, 1, 900 * east, 1 + 900 * north, 1],
      weights: [0.04, 0.04],
    };
    const { field } = diffuse(grid, [line], { screening: 50 });
    // The slopes on both sides, 2u / L, balance the pull, w (1 − u): so u is a half on the line.
    expect(valueAt(grid, field, -50 * north, 1 + 50 * east)).toBeCloseTo(0.5 / Math.E, 2);
  });

  it('holds a single point, and is zero with nothing on the grid', () => {
    const grid = gridOf(64);
    const { field } = diffuse(grid, [{ points: [13, -7, 5] }], { screening: 100 });
    expect(valueAt(grid, field, 13, -7)).toBeCloseTo(5, 2);
    expect(rangeOf(diffuse(grid, [meridian(700, 5)]).field)).toEqual([0, 0]);
  });

  it.each([Infinity, 80])(
    'agrees with plain sweeps on a grid of any shape, screened at %d m',
    (screening) => {
      const grid = gridCovering([1000, 620], 1000 / 45);
      const expected = diffuseBySweeps(grid, tangle, screening, 400);
      const { field } = diffuse(grid, tangle, { screening, tolerance: 1e-5 });
      expect(worstError(grid, field, (_x, _y, i) => expected[i])).toBeLessThan(1e-3);
    },
  );

  it.each([64, 512])('meets its tolerance in a few cycles on %d cells', (cells) => {
    const { cycles, residual } = diffuse(gridOf(cells), tangle);
    expect(residual).toBeLessThanOrEqual(1e-4);
    expect(cycles).toBeLessThan(10);
  });

  it('can be cancelled', () => {
    const flag = Int32Array.of(1);
    watchCancellation(flag);
    expect(() => diffuse(gridOf(64), tangle)).toThrow(Cancelled);
    flag[0] = 0;
  });
});
