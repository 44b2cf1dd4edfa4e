import { describe, expect, test, vi } from 'vitest';
import { sinkEdges } from '../../main/solvers/filters/island';
import { remapHeights } from '../../main/solvers/filters/remap';
import { soften } from '../../main/solvers/filters/soften';
import { terrace } from '../../main/solvers/filters/terrace';
import { FILTER_COMMANDS, GENERATOR_COMMANDS } from '../../renderer/commands/generators';
import { ALL_COMMANDS } from '../../renderer/commands/registry';
import { currentWorld } from '../../renderer/store/document';
import { halved } from '../../shared/landscape/focusWindow';
import { gridCovering, type Size } from '../../shared/landscape/grid';
import { rangeOf } from '../../shared/math/scalar';
import { controlsOf } from '../../shared/world/controls';
import {
  CURVE_PRESETS,
  heightCurveSchema,
  traceHeightCurve,
  withPointAdded,
  withPointMoved,
  withPointRemoved,
} from '../../shared/world/heightCurve';
import { filter, FILTERS } from '../../shared/world/kinds/filter';
import { greatestGap } from '../support/agreement';
import { expectSameBits, worldOf } from '../support/engine';
import { openOnLevelGround } from '../support/pointers';
import { everyOther, fieldOf, isOnEdge, landscapeOf } from '../support/terrain';

vi.mock('../../renderer/store/connection', () => ({ engine: {} }));

const size: Size = [4000, 4000];
const grid = gridCovering(size, 31.25);
const tilted = (x: number, y: number) => 700 + 0.2 * x - 0.07 * y;
const plane = fieldOf(grid, tilted);
const defaults = filter.params.parse({});

describe('blur', () => {
  test.each([10, 300, 1e5])('of %i m leaves a plane a plane, to its edges', (radius) => {
    expect(greatestGap(soften(grid, plane, radius), plane)).toBeLessThan(1e-3);
  });

  test('damps a long wave as a Gaussian does', () => {
    const [wavenumber, sigma] = [(2 * Math.PI) / 1000, 80];
    const wave = fieldOf(grid, (x) => Math.cos(wavenumber * x));
    const middle = soften(grid, wave, sigma)[(wave.length - 1) / 2];
    expect(Math.abs(middle - Math.exp(-((wavenumber * sigma) ** 2) / 2))).toBeLessThan(0.01);
  });
});

describe('terraces', () => {
  test('put most of a slope on treads at whole steps, and keep its order', () => {
    const cut = terrace(grid, plane, { step: 100, sharpness: 1, irregularity: 0 }, 1);
    const onTreads = cut.filter((height) => height % 100 === 0);
    expect(onTreads.length / cut.length).toBeCloseTo(0.94, 1);
    expect(greatestGap(cut, plane)).toBeLessThan(50);
    expect(cut.every((height, i) => i % grid.columns === 0 || height >= cut[i - 1])).toBe(true);
  });

  test('of no sharpness change nothing', () => {
    expect(greatestGap(terrace(grid, plane, { ...defaults, sharpness: 0 }, 1), plane)).toBeLessThan(1e-3);
  });
});

test.each(['round', 'square'] as const)('a %s island keeps its middle, and sinks every edge', (outline) => {
  const island = sinkEdges(grid, size, plane, { ...defaults, outline, irregularity: 1 }, 1);
  expect(new Set(island.filter((_, i) => isOnEdge(grid, i)))).toEqual(new Set([defaults.seaFloor]));
  expect(island[(island.length - 1) / 2]).toBe(700);
});

test('terraces and islands are the same on every rung', () => {
  const fine = halved(grid);
  const finePlane = fieldOf(fine, tilted);
  expectSameBits(everyOther(fine, terrace(fine, finePlane, defaults, 1)), terrace(grid, plane, defaults, 1));
  const island = sinkEdges(grid, size, plane, defaults, 1);
  expectSameBits(everyOther(fine, sinkEdges(fine, size, finePlane, defaults, 1)), island);
});

describe('a height curve', () => {
  test.each(Object.entries(CURVE_PRESETS))('%s passes through its points, and never falls', (_, points) => {
    const curveAt = traceHeightCurve(points);
    for (const [from, to] of points) expect(curveAt(from)).toBeCloseTo(to, 12);
    for (let i = 0; i < 200; i++) expect(curveAt((i + 1) / 200)).toBeGreaterThan(curveAt(i / 200));
  });

  test('maps its range, and moves other ground with the nearer end', () => {
    const curveAt = traceHeightCurve([
      [0, 0.1],
      [0.5, 0.25],
      [1, 0.5],
    ]);
    const heights = remapHeights(Float32Array.of(0, 100, 200, 300, 350), { low: 100, high: 300 }, curveAt);
    expect([...heights]).toEqual([20, 120, 150, 200, 250]);
  });

  test('stays valid under any edit', () => {
    const { Peaks } = CURVE_PRESETS;
    expect(withPointMoved(Peaks, 1, [9, -9])[1]).toEqual([0.99, 0]);
    expect(withPointMoved(Peaks, 0, [0.3, 0.3])[0]).toEqual([0, 0.3]);
    expect(withPointRemoved(Peaks, 2)).toBe(Peaks);
    let curve = Peaks;
    for (let i = 0; i < 200; i++) curve = withPointAdded(curve, [(i * 0.377) % 1.1, 2])?.points ?? curve;
    expect(heightCurveSchema.parse(curve)).toHaveLength(32);
    expect(() => heightCurveSchema.parse(Peaks.toReversed())).toThrow(/must run from 0 to 1/);
  });
});

test.each(Object.keys(FILTERS))('%s gives finite heights at either end of every range', async (name) => {
  for (const [key, control] of controlsOf(filter.params)) {
    if (control.type !== 'number' || !control.matters!({ filter: name })) continue;
    for (const value of [control.min, control.max, Math.max(0, control.min)]) {
      const world = worldOf([{ kind: 'noise' }, { kind: 'filter', params: { filter: name, [key]: value } }]);
      const { height } = (await landscapeOf(world, 0)).parts;
      expect(height.every(Number.isFinite), `${key} ${value}`).toBe(true);
    }
  }
});

describe('commands', () => {
  test('add each generator and filter by name', () => {
    openOnLevelGround(worldOf([]));
    for (const name of ['Add marble', 'Add Julia set', 'Add terrace filter'])
      ALL_COMMANDS.find(({ label }) => label === name)!.run();
    expect(currentWorld()!.layers).toMatchObject([
      { name: 'Marble', params: { style: 'marble' } },
      { name: 'Julia set', params: { style: 'julia' } },
      { name: 'Terrace', params: { filter: 'terrace' } },
    ]);
  });

  test('suit the size of the world', async () => {
    const reliefIn = async (side: number) => {
      openOnLevelGround(worldOf([], { size: [side, side] }));
      for (const { run } of [GENERATOR_COMMANDS.ridged, ...Object.values(FILTER_COMMANDS)]) run();
      const [low, high] = rangeOf((await landscapeOf(currentWorld()!, 0)).parts.height);
      return high - low;
    };
    expect((await reliefIn(5000)) / (await reliefIn(500))).toBeCloseTo(10, 1);
  });
});
