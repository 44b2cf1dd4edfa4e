import { expect, test } from 'vitest';
import { blur } from '../../main/solvers/fields/blur';
import { spreadClimb, UNREACHED } from '../../main/solvers/fields/climb';
import { shadeOf, slopesOf } from '../../main/solvers/fields/relief';
import { upsample } from '../../main/solvers/fields/upsample';
import { gridCovering } from '../../shared/landscape/grid';
import { valueAt } from '../../shared/landscape/sampling';
import { rangeOf } from '../../shared/math/scalar';
import { fieldOf, sumOf } from '../support/terrain';

const grid = gridCovering([1600, 1200], 10);

test('a blur keeps the volume of a spike and spreads it by sigma', () => {
  const blurred = blur(
    grid,
    fieldOf(grid, (x, y) => Number(x === 0 && y === 0)),
    50,
  );
  expect(sumOf(blurred)).toBeCloseTo(1, 4);
  for (const squares of [fieldOf(grid, (x) => x * x), fieldOf(grid, (_, y) => y * y)]) {
    expect(Math.sqrt(sumOf(blurred.map((share, i) => share * squares[i])))).toBeCloseTo(50, 1);
  }
});

test('upsampling reproduces a cubic away from the edges', () => {
  const cubic = (x: number, y: number) => (x / 100) ** 3 - 2 * (y / 100) ** 3 + (x * y) / 1e4;
  const fine = upsample(grid, fieldOf(gridCovering([1600, 1200], 20), cubic));
  expect(valueAt(grid, fine, 310, -170)).toBeCloseTo(cubic(310, -170), 4);
});

test('a plane has its own slope and aspect everywhere, edges included', () => {
  const plane = fieldOf(grid, (x, y) => 0.3 * x - 0.4 * y);
  for (const slope of rangeOf(slopesOf(grid, plane))) expect(slope).toBeCloseTo(0.5, 4);
  for (const shade of rangeOf(shadeOf(grid, plane))) expect(shade).toBeCloseTo(0.4 / Math.sqrt(1.25), 4);
});

test('a climb costs its height plus the toll on its length', () => {
  const cost = fieldOf(grid, (x, y) => (x === 0 && y === 0 ? 0 : UNREACHED));
  spreadClimb(
    grid,
    fieldOf(grid, (x) => 0.5 * x),
    cost,
    0.1,
  );
  expect(valueAt(grid, cost, -200, 0)).toBeCloseTo(120, 3);
  expect(valueAt(grid, cost, 0, -200)).toBeCloseTo(20, 3);
  expect(valueAt(grid, cost, 200, 200)).toBeCloseTo(100 + 20 * Math.SQRT2, 3);
});
