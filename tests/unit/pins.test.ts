import { describe, expect, it } from 'vitest';
import { holdPins } from '../../main/solvers/sketch/holdPins';
import { gridCovering } from '../../shared/landscape/grid';
import { groundAt } from '../../shared/landscape/sampling';
import { rangeOf } from '../../shared/math/scalar';
import { expectSameBits, worldOf } from '../support/engine';
import { ARC, drawn, sketchOf } from '../support/sketching';
import { fieldOf, landscapeOf, rmsDifference, valuesWhere } from '../support/terrain';

const RIDGE = drawn('ridge', ARC);
const PEAKS = [drawn('peak', [[-800, 10]]), drawn('peak', [[610, 200]])];
const PAINT = {
  brush: 'paint',
  radius: 1000,
  strength: 0.8,
  points: [
    [-1200, 0, 1],
    [1200, 200, 1],
  ],
};

async function groundOf(...layers: Record<string, unknown>[]) {
  const { grid, parts } = await landscapeOf(worldOf(layers), 1);
  return { ...parts, grid, at: (x: number, y: number) => groundAt({ grid, ...parts }, x, y) };
}

describe('pins', () => {
  it.each(['uplift', 'erosion', 'rain', 'scree'])('stand while %s works around them', async (kind) => {
    const steep = { ...RIDGE, width: 300, slopeDeg: 70 };
    const [before, after] = [await groundOf(sketchOf([steep])), await groundOf(sketchOf([steep]), { kind })];
    const [{ points }] = before.pins;
    expect(points.length).toBeGreaterThan(100);
    for (let i = 0; i < points.length; i += 3)
      expect(Math.abs(after.at(points[i], points[i + 1]) - points[i + 2])).toBeLessThan(
        0.01 * rangeOf(before.height)[1],
      );
    expect(rmsDifference(before.height, after.height)).toBeGreaterThan(0.05);
  });

  it.each([0.5, 2, 6])('keep peaks as peaks under a far higher range, at %d Myr', async (age) => {
    const { grid, height, at } = await groundOf(sketchOf(PEAKS), {
      kind: 'uplift',
      params: { age, peakHeight: 1500, strokes: [PAINT] },
    });
    for (const { x, y, z } of PEAKS.flatMap(({ points }) => points)) {
      expect(at(x, y) / z!).toBeCloseTo(1, 2);
      const around = valuesWhere(
        grid,
        height,
        (east, north) => Math.abs(Math.hypot(east - x, north - y) - 280) < 220,
      );
      expect(rangeOf(around)[1]).toBeLessThan(z!);
    }
  });

  it('are let go on request, are added to those below, and leave a weightless layer without effect', async () => {
    const loose = await groundOf(sketchOf([{ ...RIDGE, pinned: false }]), { kind: 'uplift' });
    expect(loose.at(0, 250)).toBeGreaterThan(1.1 * RIDGE.points[2].z!);
    expect((await groundOf(sketchOf([RIDGE]), sketchOf(PEAKS, { id: 'second' }))).pins).toHaveLength(3);
    const idle = await groundOf(sketchOf([RIDGE]), { kind: 'erosion', strength: 0 });
    expectSameBits(idle.height, (await groundOf(sketchOf([RIDGE]))).height);
  });

  const grid = gridCovering([4000, 4000], 10);
  const cone = (x: number, y: number) => 1000 - 0.5 * Math.hypot(x, y, 40);
  const summit = [{ points: Float32Array.of(0, 0, 980), reach: 800 }];

  it.each([-150, 600])('take back an even change of %d m with no pit, pimple or wall', (change) => {
    const held = holdPins(
      grid,
      fieldOf(grid, cone),
      fieldOf(grid, (x, y) => cone(x, y) + change),
      summit,
    );
    const row = held.subarray(200 * grid.columns + 200, 201 * grid.columns);
    const slopes = row.slice(1).map((next, i) => (next - row[i]) / grid.cell);
    expect(row[0]).toBe(980);
    expect(rangeOf(slopes.subarray(0, 50))[1]).toBeLessThan(0);
    expect(rangeOf(slopes.map(Math.abs))[1]).toBeLessThan(1);
    expect(row[200] - cone(2000, 0)).toBeCloseTo(change, 0);
  });

  it('leave alone the ground that the layer did', () => {
    const [before, after] = [
      fieldOf(grid, cone),
      fieldOf(grid, (x, y) => cone(x, y) + (x > -100 ? 90 * Math.sin(y / 70 + 4) : 0)),
    ];
    const west = (field: Float32Array) => valuesWhere(grid, field, (x) => x <= -100);
    expectSameBits(west(holdPins(grid, before, after, summit)), west(before));
  });
});
