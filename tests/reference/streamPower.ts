// Plain forms of main/solvers/streamPower, for grids whose only outlets are their edges.
import { neighbourOffsets } from '../../main/solvers/fields/neighbours';
import type { StreamPowerLaw } from '../../main/solvers/streamPower/law';
import type { Field, Grid } from '../../shared/landscape/grid';
import { isOnEdge } from '../support/terrain';

export function distanceBetween({ columns, cell }: Grid, a: number, b: number) {
  return cell * Math.hypot((a % columns) - (b % columns), Math.floor(a / columns) - Math.floor(b / columns));
}

/** Outlets and pits are their own receivers. */
export function steepestReceivers(grid: Grid, height: Field) {
  const offsets = [...neighbourOffsets(grid)];
  return Array.from(height, (here, i) => {
    if (isOnEdge(grid, i)) return i;
    const slopeTo = (j: number) => (j === i ? 0 : (here - height[j]) / distanceBetween(grid, i, j));
    return offsets.reduce((best, offset) => (slopeTo(i + offset) > slopeTo(best) ? i + offset : best), i);
  });
}

/** From a sample down to its outlet. */
export function pathFrom(receivers: number[], start: number) {
  const path = [start];
  for (let i = start; receivers[i] !== i; i = receivers[i])
    if (path.push(receivers[i]) > receivers.length) throw new Error('The water goes round in a circle');
  return path;
}

export function drainageAreas(grid: Grid, receivers: number[]) {
  const areas = receivers.map(() => 0);
  for (const start of receivers.keys())
    for (const i of pathFrom(receivers, start)) areas[i] += grid.cell ** 2;
  return areas;
}

/** The level to which water must rise to leave each sample, found by draining a flood until nothing changes. */
export function spillLevels(grid: Grid, height: Field, isOutlet: (i: number) => boolean) {
  const offsets = [...neighbourOffsets(grid)];
  const level = height.map((here, i) => (isOutlet(i) ? here : Infinity));
  for (let isDraining = true; isDraining;) {
    isDraining = false;
    for (let i = 0; i < level.length; i++) {
      if (isOutlet(i)) continue;
      const lowest = Math.max(height[i], Math.min(...offsets.map((offset) => level[i + offset])));
      isDraining ||= lowest < level[i];
      level[i] = lowest;
    }
  }
  return level;
}

function bisect(excess: (x: number) => number, greatest: number) {
  let [low, high] = [0, greatest];
  for (let round = 0; round < 50; round++) {
    const middle = (low + high) / 2;
    [low, high] = excess(middle) > 0 ? [low, middle] : [middle, high];
  }
  return low;
}

/** One implicit step on a given network. */
export function implicitStep(
  grid: Grid,
  height: Field,
  uplift: Field,
  receivers: number[],
  law: StreamPowerLaw,
  years: number,
) {
  const areas = drainageAreas(grid, receivers);
  const lifted = height.map((here, i) =>
    receivers[i] === i ? here : here + law.upliftRate * uplift[i] * years,
  );
  const levels = new Map<number, number>();
  const solve = (i: number): number => {
    if (receivers[i] === i) return lifted[i];
    const below = levelAt(receivers[i]);
    const drop = Math.max(0, lifted[i] - below);
    const length = distanceBetween(grid, i, receivers[i]);
    const eroded = (left: number) => law.erodibility * years * areas[i] ** law.m * (left / length) ** law.n;
    return below + bisect((left) => left + eroded(left) - drop, drop);
  };
  const levelAt = (i: number) => levels.get(i) ?? levels.set(i, solve(i)).get(i)!;
  return lifted.map((here, i) => Math.min(here, levelAt(i)));
}
