// Plain versions of the erosion solver's routing and incision.
import { neighbourOffsets } from '../../main/solvers/fields/neighbours';
import type { Field, Grid } from '../../shared/landscape/grid';
import { isOnEdge } from '../support/terrain';

const innerFromLowToHigh = (grid: Grid, surface: Field) =>
  [...surface.keys()].filter((i) => !isOnEdge(grid, i)).sort((a, b) => surface[a] - surface[b]);

/** Area shared among lower neighbours by a power of the slope, which is measured beyond `leastFall`. */
export function accumulate(grid: Grid, surface: Field, focus: number, leastFall: number): Field {
  const area = surface.map(() => 1);
  const steps = [...neighbourOffsets(grid)];
  for (const i of innerFromLowToHigh(grid, surface).reverse()) {
    const weights = steps.map(
      (step, direction) =>
        (Math.max(0, surface[i] - surface[i + step] - leastFall) / (direction % 2 ? Math.SQRT2 : 1)) ** focus,
    );
    const total = weights.reduce((sum, weight) => sum + weight);
    steps.forEach((step, direction) => (area[i + step] += (area[i] * weights[direction]) / total));
  }
  return area;
}

/** One implicit step down the facet beside the steepest neighbour. `power` is K·Δt·√A. */
export function incise(grid: Grid, before: Field, power: Field): Field {
  const height = before.slice();
  const steps = [...neighbourOffsets(grid)];
  for (const i of innerFromLowToHigh(grid, before)) {
    const beside = (direction: number) => i + steps[direction & 7];
    const slopes = steps.map(
      (step, direction) => (before[i] - before[i + step]) / (direction % 2 ? Math.SQRT2 : 1),
    );
    const steepest = slopes.indexOf(Math.max(...slopes));
    const [left, right] = [beside(steepest - 1), beside(steepest + 1)];
    const other = before[left] < before[right] ? left : right;
    const [axis, diagonal] = steepest % 2 ? [other, beside(steepest)] : [beside(steepest), other];
    const share = Math.min(
      1,
      Math.max(0, (before[axis] - before[diagonal]) / Math.max(1e-6, before[i] - before[axis])),
    );
    const base = height[axis] + share * (height[diagonal] - height[axis]);
    const factor = power[i] / Math.hypot(1, share);
    height[i] = Math.min(height[i], (height[i] + factor * base) / (1 + factor));
  }
  return height;
}
