import { expect, it } from 'vitest';
import { gridCovering, xOf, yOf } from '../../shared/landscape/grid';
import { gridAt, levelForCell, RUNGS, samplesAcross } from '../../shared/landscape/ladder';
import { groundAt, slopeAt } from '../../shared/landscape/sampling';

it('nests each rung in the next, and covers a world that is not square', () => {
  const ladder = { size: [5000, 1234] as const, anchorCell: null };
  for (const [level, rung] of RUNGS.entries()) {
    const grid = gridAt(ladder, level);
    expect(grid).toMatchObject({ columns: rung, rows: 16 * 2 ** level + 1, west: -2500, north: 617 });
    expect(xOf(grid, grid.columns - 1)).toBe(2500);
    expect(yOf(grid, grid.rows - 1)).toBe(-633);
  }
});

it('gives an anchored world its heightmap’s lattice on one rung', () => {
  const ladder = { size: [1196 * 30, 642 * 30] as const, anchorCell: 30 };
  const level = levelForCell(ladder, 30);
  expect(gridAt(ladder, level)).toMatchObject({ cell: 30, columns: 1217, rows: 673 });
  expect(samplesAcross(ladder, level)).toBe(1197);
});

it('takes a cell as two triangles, split from north-west to south-east', () => {
  // Only the north-east corner is raised.
  const ground = { grid: gridCovering([10, 10], 10), height: Float32Array.of(0, 8, 0, 0) };
  expect([
    groundAt(ground, 5, 5),
    groundAt(ground, 2.5, 2.5),
    groundAt(ground, 0, 0),
    groundAt(ground, -2, -2),
  ]).toEqual([8, 4, 0, 0]);
  expect(slopeAt(ground, 2, 2)).toBeCloseTo(0.8 * Math.SQRT2);
  expect(slopeAt(ground, -2, -2)).toBe(0);
});
