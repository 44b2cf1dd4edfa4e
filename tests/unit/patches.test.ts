import { Frustum, Matrix4, PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import {
  choosePatches,
  LEAST_SPLIT_RATIO,
  outlandToll,
  PATCH_CELLS,
  type PatchView,
} from '../../renderer/scene/ground/patches';
import { gridCovering, isInside, type Size } from '../../shared/landscape/grid';
import { horizonReach, marginsOf, OUTLAND, outlandAt, sourceOf } from '../../shared/landscape/outland';
import { randomSequence } from '../../shared/math/random';

const SIZE: Size = [15_360, 9000];
const grid = gridCovering(SIZE, 3.75);
const EVERYWHERE = Object.assign(new Frustum(), { intersectsBox: () => true });

function viewFrom(eye: [number, number, number], changes: Partial<PatchView> = {}): PatchView {
  const ground = { grid, height: new Float32Array() };
  return {
    ground,
    size: SIZE,
    eye,
    clearance: eye[2],
    frustum: EVERYWHERE,
    heights: [0, 1],
    hasHorizon: false,
    splitRatio: 4,
    ...changes,
  };
}

function patchesOf(view: PatchView) {
  const patches: { column: number; row: number; step: number }[] = [];
  choosePatches(view, (column, row, step) => patches.push({ column, row, step }));
  return patches;
}

/** How far the vertex shader has turned a patch into its parent at a sample: the same measure, written out again. */
function morphAt({ eye, clearance, splitRatio }: PatchView, step: number, column: number, row: number) {
  const [x, y] = [grid.west + column * grid.cell, grid.north - row * grid.cell];
  const outside = Math.hypot(Math.max(0, Math.abs(x) - SIZE[0] / 2), Math.max(0, Math.abs(y) - SIZE[1] / 2));
  const range = Math.hypot(x - eye[0], y - eye[1], clearance) + outlandToll(splitRatio) * outside;
  return Math.min(1, Math.max(0, 4 * (range / (2 * splitRatio * PATCH_CELLS * step * grid.cell) - 0.75)));
}

/** Wherever a patch meets a coarser one, it must have become that one, which must not yet have begun to change. */
function cracksIn(view: PatchView) {
  const patches = patchesOf(view);
  const steps = [...new Set(patches.map(({ step }) => step))];
  const [left, top] = (['column', 'row'] as const).map((axis) =>
    Math.min(...patches.map((patch) => patch[axis])),
  );
  const nameAt = (column: number, row: number, step: number) =>
    [
      step,
      Math.floor((column - left) / (PATCH_CELLS * step)),
      Math.floor((row - top) / (PATCH_CELLS * step)),
    ].join();
  const names = new Set(patches.map(({ column, row, step }) => nameAt(column, row, step)));
  let [borders, cracks] = [0, 0];
  for (const { column, row, step } of patches) {
    const side = PATCH_CELLS * step;
    for (const along of [0.01, side / 2, side - 0.01]) {
      for (const [east, south] of [
        [along, -0.01],
        [along, side + 0.01],
        [-0.01, along],
        [side + 0.01, along],
      ]) {
        const at = [column + east, row + south] as const;
        const coarser = steps.find((other) => other > step && names.has(nameAt(...at, other)));
        if (!coarser) continue;
        borders++;
        if (
          coarser !== 2 * step ||
          morphAt(view, step, ...at) < 0.999 ||
          morphAt(view, coarser, ...at) > 0.001
        )
          cracks++;
      }
    }
  }
  return { borders, cracks };
}

describe('the terrain’s patches, at 4097 samples', () => {
  test('cover the world once, from anywhere', () => {
    const next = randomSequence(5);
    for (let trial = 0; trial < 10; trial++) {
      const patches = patchesOf(
        viewFrom([20_000 * next() - 10_000, 20_000 * next() - 10_000, 3000 * next() ** 3]),
      );
      const within = (first: number, step: number, samples: number) =>
        Math.min(PATCH_CELLS * step, samples - 1 - first);
      const cells = patches.reduce(
        (sum, { column, row, step }) =>
          sum + within(column, step, grid.columns) * within(row, step, grid.rows),
        0,
      );
      expect(cells).toBe((grid.columns - 1) * (grid.rows - 1));
    }
  });

  test.each([false, true])('meet without cracks, with a horizon: %s', (hasHorizon) => {
    const next = randomSequence(9);
    for (const splitRatio of [LEAST_SPLIT_RATIO, 4, 6.5, 6.5, 11]) {
      const eye: [number, number, number] = [15_000 * next() - 7500, 9000 * next() - 4500, 500 * next() ** 3];
      const { borders, cracks } = cracksIn(viewFrom(eye, { splitRatio, hasHorizon }));
      expect(borders).toBeGreaterThan(100);
      expect(cracks).toBe(0);
    }
  });

  test('would crack below the least ratio', () => {
    expect(cracksIn(viewFrom([100, 50, 2], { splitRatio: 1.5 })).cracks).toBeGreaterThan(0);
  });

  test('are finest underfoot, and leave out what is behind the camera', () => {
    const camera = new PerspectiveCamera(35, 16 / 9, 1, 1e5);
    camera.up.set(0, 0, 1);
    camera.position.set(10, 10, 2);
    camera.lookAt(new Vector3(10, 1000, 0));
    camera.updateMatrixWorld();
    const frustum = new Frustum().setFromProjectionMatrix(
      new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
    const patches = patchesOf(viewFrom([10, 10, 2], { frustum }));
    expect(patches[0].step).toBe(1);
    expect(patches.filter(({ row }) => grid.north - row * grid.cell < 0)).toEqual([]);
  });
});

describe('the land beyond the edge', () => {
  test('is the world itself within it', () => {
    expect(sourceOf(SIZE, 7000, -4400)).toEqual([7000, -4400]);
  });

  describe('with a sea', () => {
    const coarse = gridCovering(SIZE, 60);
    const groundOf = (heightAt: (x: number, y: number) => number) => ({
      grid: coarse,
      height: Float32Array.from({ length: coarse.columns * coarse.rows }, (_, i) =>
        heightAt(
          coarse.west + (i % coarse.columns) * coarse.cell,
          coarse.north - Math.floor(i / coarse.columns) * coarse.cell,
        ),
      ),
    });

    test('is open water all round an island that comes near the edge', () => {
      const island = groundOf((x, y) => Math.max(-40, 0.2 * (3800 - Math.hypot(x - 2500, y))));
      const highestBeyond = (seaLevel: number | null) => {
        const margins = marginsOf(island, SIZE, seaLevel);
        let highest = -Infinity;
        for (let x = -30_000; x < 30_000; x += 230)
          for (let y = -30_000; y < 30_000; y += 230)
            if (!isInside(SIZE, x, y)) highest = Math.max(highest, outlandAt(island, SIZE, x, y, margins));
        return highest;
      };
      expect(highestBeyond(null)).toBeGreaterThan(100);
      expect(highestBeyond(0)).toBeLessThan(-19);
    });

    test('carries a coast on along the sides that it crosses', () => {
      const coast = groundOf((x) => 0.01 * (6000 - x));
      const [west, south, east, north] = marginsOf(coast, SIZE, 0);
      expect([west, south, north]).toEqual([OUTLAND.margin, OUTLAND.margin, OUTLAND.margin]);
      // The water is half as deep as at the edge 840 m from it.
      expect(east).toBeCloseTo(0.05);
    });
  });

  test('has no steps, and far out shows only the world’s margins', () => {
    for (let bearing = 0; bearing < 6.28; bearing += 0.37) {
      let before = [0, 0];
      for (let range = 0; range < horizonReach(SIZE); range += 50) {
        const [x, y] = sourceOf(SIZE, range * Math.cos(bearing), range * Math.sin(bearing));
        expect(Math.hypot(x - before[0], y - before[1])).toBeLessThan(4 * 50);
        const fromCentre = Math.max(Math.abs(x) / SIZE[0], Math.abs(y) / SIZE[1]);
        if (range > 12_000)
          expect(Math.abs(fromCentre - 0.5 + OUTLAND.margin / 2)).toBeLessThanOrEqual(
            OUTLAND.margin / 2 + 1e-9,
          );
        before = [x, y];
      }
    }
  });
});
