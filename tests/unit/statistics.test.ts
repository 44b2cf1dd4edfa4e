import { describe, expect, it, vi } from 'vitest';
import { useEditor } from '../../renderer/store/editor';
import { useProfile } from '../../renderer/store/profile';
import { profileTool } from '../../renderer/tools/profileTool';
import { gridCovering, sampleCount, xOf, yOf } from '../../shared/landscape/grid';
import { fractalDimension, heightHistogram, profileBetween } from '../../shared/landscape/statistics';
import { random } from '../../shared/math/random';
import { worldOf } from '../support/engine';
import { drag, lastNotice, openOnLevelGround, pointerOn } from '../support/pointers';

vi.mock('../../renderer/store/connection', () => ({ engine: {} }));

const size = [2560, 2560] as const;
const grid = gridCovering(size, 10);
const groundOf = (at: (x: number, y: number) => number) => ({
  grid,
  height: Float32Array.from({ length: sampleCount(grid) }, (_, i) =>
    at(xOf(grid, i % grid.columns), yOf(grid, Math.floor(i / grid.columns))),
  ),
});

/** A Weierstrass-Mandelbrot sum of waves whose amplitude goes as wavelength^H, so that its dimension is 3 − H. */
function weierstrass(hurst: number) {
  const waves = Array.from({ length: 150 }, (_, n) => {
    const length = 5000 / 2 ** (n / 6);
    const [k, heading] = [(2 * Math.PI) / length, 2.4 * n];
    return [length ** hurst, k * Math.cos(heading), k * Math.sin(heading), 2 * Math.PI * random(n, 0, 1)];
  });
  return groundOf((x, y) =>
    waves.reduce((sum, wave) => sum + wave[0] * Math.cos(wave[1] * x + wave[2] * y + wave[3]), 0),
  );
}

describe('fractal dimension', () => {
  it.each([2.2, 2.5, 2.8])(
    'is %s on a surface of that dimension, however it is tilted or scaled',
    (dimension) => {
      const { height } = weierstrass(3 - dimension);
      const measured = fractalDimension({ grid, height }, size)!;
      expect(Math.abs(measured.dimension - dimension)).toBeLessThan(0.05);
      expect(measured.scales).toEqual([20, 160]);
      const tilted = height.map((z, i) => 3 * z + 5 * (i % grid.columns));
      expect(fractalDimension({ grid, height: tilted }, size)!.dimension).toBeCloseTo(measured.dimension, 3);
    },
  );

  it('is 2 on level, sloping and smooth ground, and 3 on white noise', () => {
    const dimensionOf = (at: (x: number, y: number) => number) =>
      fractalDimension(groundOf(at), size)!.dimension;
    expect(
      [() => 0, (x: number) => 3000 + x / 7, (x: number) => 300 * Math.sin(x / 400)].map(dimensionOf),
    ).toEqual([2, 2, 2]);
    expect(dimensionOf((x, y) => random(x, y, 1))).toBeCloseTo(3, 1);
  });

  it('is not given for a strip too narrow to measure', () => {
    expect(
      fractalDimension(
        groundOf(() => 0),
        [2560, 300],
      ),
    ).toBeNull();
  });
});

it('counts a ramp’s heights evenly, leaves out the overhang, and copes with level ground', () => {
  const ramp = heightHistogram(
    groundOf((x) => x + 1280),
    [990, 2560],
    4,
  );
  expect(ramp).toEqual({ low: 0, high: 990, mean: 495, shares: [0.25, 0.25, 0.25, 0.25] });
  expect(
    heightHistogram(
      groundOf(() => 7),
      size,
      2,
    ),
  ).toEqual({ low: 7, high: 7, mean: 7, shares: [1, 0] });
});

it('measures a profile over a roof', () => {
  const roof = groundOf((x) => 500 - (x < 0 ? -x / 2 : x / 4));
  expect(profileBetween(roof, { x: -400, y: 0 }, { x: 600, y: 0 })).toMatchObject({
    length: 1000,
    ascent: 200,
    descent: 150,
    steepest: 0.5,
  });
  expect(profileBetween(roof, { x: 0, y: 0 }, { x: 0, y: 0 }).steepest).toBe(0);
});

it('draws a profile’s line within the world, moves an end, and shows the panel', () => {
  openOnLevelGround(worldOf([], { size }));
  drag(profileTool, pointerOn([0, 0, 0]));
  expect(lastNotice()).toBe('Drag a line to see its profile.');
  drag(profileTool, pointerOn([0, 0, 0]), pointerOn([1900, 0, 0]));
  drag(profileTool, pointerOn([0, 0, 0]), pointerOn([-500, 0, 0]));
  expect(useProfile.getState().ends!.map(({ x }) => Math.round(x))).toEqual([-500, 1280]);
  expect(useEditor.getState().panel).toBe('statistics');
});
