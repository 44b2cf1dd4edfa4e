import { expect, test } from 'vitest';
import { WARMTH_CLASSES } from '../../main/solvers/plants/plots';
import { surveySite } from '../../main/solvers/plants/site';
import { gridCovering, type Size } from '../../shared/landscape/grid';
import type { Parts } from '../../shared/landscape/landscape';
import { fieldOf, meanOf } from '../support/terrain';

const size: Size = [15_000, 1000];
const grid = gridCovering(size, 100);
const [BARREN, TREELESS] = WARMTH_CLASSES;
const uniform = (value: number) => fieldOf(grid, () => value);

function warmthOf(parts: Partial<Parts>, treeLine = 300) {
  const landscape = { grid, size, parts: { height: uniform(0), ...parts } };
  return meanOf(surveySite(landscape, { key: 1, treeLine, ageYears: 80 }).warmth);
}

test('the tree line is higher in the sun, and never above a freezing year', () => {
  expect(warmthOf({ sun: uniform(1.2) }, 50)).toBeGreaterThan(TREELESS);
  expect(warmthOf({ sun: uniform(0.6) }, 50)).toBeLessThan(TREELESS);
  expect(warmthOf({ warmth: uniform(0) }, 3000)).toBeLessThan(TREELESS);
});

test('lasting snow is barren, but a lowland forest outlives its winter', () => {
  expect(warmthOf({})).toBeGreaterThan(TREELESS);
  expect(warmthOf({ snowDepth: uniform(1) })).toBeLessThan(BARREN);
  expect(warmthOf({ snowDepth: uniform(1) }, 1500)).toBe(warmthOf({}, 1500));
});

test('scree is barren only where it is steep enough to move', () => {
  const scree = uniform(3);
  expect(warmthOf({ scree, height: fieldOf(grid, (x) => 0.7 * x) }, 9000)).toBeLessThan(TREELESS);
  expect(warmthOf({ scree })).toBe(warmthOf({}));
});
