import { describe, expect, test } from 'vitest';
import { inWorkspace } from '../../main/kernels/workspace';
import { drain } from '../../main/solvers/water/drainage';
import { runoffOf, SECONDS_PER_YEAR } from '../../main/solvers/water/runoff';
import { gridCovering, type Field, type Size } from '../../shared/landscape/grid';
import { DRY } from '../../shared/landscape/landscape';
import { valueAt } from '../../shared/landscape/sampling';
import { random } from '../../shared/math/random';
import { rangeOf } from '../../shared/math/scalar';
import { priorityFlood } from '../reference/priorityFlood';
import { fieldOf, isOnEdge, sumOf } from '../support/terrain';
import { flood, hills, valley, type Shape } from '../support/water';

const SIZE: Size = [2450, 1700];
const GRID = gridCovering(SIZE, 25);
const RAIN = (SIZE[0] * SIZE[1]) / SECONDS_PER_YEAR;

/** The drainage under a metre of rain a year, where any hollow may be a lake. */
function drainageOf(height: Field, evaporation: number, smallestArea = 0) {
  return inWorkspace(() => {
    const runoff = runoffOf(
      GRID,
      SIZE,
      height.map(() => 1),
    );
    const rules = { smallestArea, smallestDepth: 0, fewestOpenSamples: 0, evaporation };
    const { receivers, flow, level, ...rest } = drain(
      { grid: GRID, size: SIZE, height, runoff, seaLevel: DRY, key: 1 },
      rules,
    );
    const filled = height.map((ground, i) => Math.max(ground, level[i]));
    return { ...rest, receivers: receivers.slice(), flow: flow.slice(), runoff: runoff.slice(), filled };
  });
}

describe.each<[string, Shape]>([
  ['hills', hills],
  ['white noise', (x, y) => 10 * random(x, y, 1)],
  ['whole metres', (x, y) => Math.round(20 + hills(3 * x, 3 * y) / 12)],
  ['a rough bowl', (x, y) => 0.02 * Math.hypot(x, y) + 0.2 * hills(4 * x, 4 * y) + random(x, y, 2)],
])('on %s', (_, shape) => {
  const height = fieldOf(GRID, shape);

  test('unlimited water fills as a priority flood does, and filling twice changes nothing', () => {
    const { filled } = drainageOf(height, 0);
    expect(filled).not.toEqual(height);
    expect(filled).toEqual(priorityFlood(GRID, height));
    expect(drainageOf(filled, 0).filled).toEqual(filled);
  });

  test('discharge adds at every confluence, and all of it reaches the edge', () => {
    const { receivers, flow, runoff } = drainageOf(height, 0);
    const gathered = Float64Array.from(runoff);
    receivers.forEach((receiver, i) => (gathered[receiver] += receiver === i ? 0 : flow[i]));
    expect(rangeOf(gathered.map((sum, i) => Math.abs(sum / flow[i] - 1)))[1]).toBeLessThan(1e-5);
    expect(receivers.every((receiver, i) => (receiver === i) === isOnEdge(GRID, i))).toBe(true);
  });

  test.each([
    [0.5, 0],
    [6, 0],
    [6, 10_000],
    [40, 0],
  ])('runoff is outflow plus evaporation of %d m a year, from lakes over %d m²', (rate, smallestArea) => {
    const { flow, evaporation } = drainageOf(height, rate, smallestArea);
    const outflow = sumOf(flow.filter((_, i) => isOnEdge(GRID, i)));
    expect((outflow + evaporation) / RAIN).toBeCloseTo(1, 4);
  });

  test('lakes cover the area that their evaporation needs, and never more than when full', () => {
    const { filled, evaporation } = drainageOf(height, 6);
    const full = drainageOf(height, 0).filled;
    const covered = filled.filter((surface, i) => surface > height[i]).length * GRID.cell ** 2;
    expect(filled.every((surface, i) => surface <= full[i])).toBe(true);
    // A level cannot part samples of equal height, so terraces hold less than their share.
    const share = (6 * covered) / SECONDS_PER_YEAR / evaporation;
    expect(share).toBeLessThan(1.05);
    expect(share).toBeGreaterThan(height.every(Number.isInteger) ? 0.3 : 0.95);
  });
});

/** A pit 500 m across and 80 m deep in a plateau, with a notch running east whose floor is at 62.5 m. */
const crater: Shape = (x, y) =>
  Math.min(100, 20 + 0.32 * Math.hypot(x, y), y === 0 && x > 0 ? 62.5 : Infinity);
const dammed: Shape = (x, y) => Math.max(valley(x, y), 30 - 0.6 * Math.abs(y));
const highestLevel = (...args: Parameters<typeof flood>) => rangeOf(flood(...args).waters.level)[1];

describe('a lake', () => {
  test('is level at exactly its spill point', () => {
    const { grid, before, waters, water } = flood(crater);
    expect(waters.level).toEqual(before.map((ground) => (ground < 62.5 ? 62.5 : DRY)));
    expect(valueAt(grid, water, 0, 0)).toBe(42.5);
  });

  test.each([
    [{ smallestLake: 5 }, 62.5],
    [{ smallestLake: 6 }, DRY],
    [{ shallowestLake: 42 }, 62.5],
    [{ shallowestLake: 43 }, DRY],
  ])('with %o, a hollow of 5.5 ha and 42.5 m fills to %d', (params, level) => {
    expect(highestLevel(crater, params)).toBe(level);
  });

  test('stands behind a dam, whose crest the outflow does not cut', () => {
    const { grid, height, waters } = flood(dammed);
    expect(valueAt(grid, waters.level, 0, 200)).toBe(30);
    expect(valueAt(grid, priorityFlood(grid, height), 0, 200)).toBeGreaterThan(29);
  });

  test('does not stand in a gorge that is only a sample or two wide', () => {
    expect(highestLevel((x, y) => dammed(4 * x, y), { smallestLake: 0.01 })).toBe(DRY);
  });

  test('shrinks in a dry climate to the area that evaporates its inflow, and stops the river below', () => {
    const [wet, dry] = [0.8, 100].map((evaporation) => flood(dammed, { evaporation }, { rainfall: 0.5 }));
    const area = dry.waters.level.filter((level) => level !== DRY).length * dry.grid.cell ** 2;
    expect(rangeOf(dry.waters.level)[1]).toBeLessThan(29);
    expect((area * 100) / (0.5 * 4000 * 1500)).toBeCloseTo(1, 0);
    expect(valueAt(dry.grid, dry.flow, 0, -500)).toBeLessThan(0.4 * valueAt(wet.grid, wet.flow, 0, -500));
  });

  test('needs rain', () => {
    expect(rangeOf(flood(crater, {}, { weight: () => 0 }).water)).toEqual([0, 0]);
  });
});
