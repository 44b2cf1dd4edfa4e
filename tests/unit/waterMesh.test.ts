import { expect, it } from 'vitest';
import { gridCovering } from '../../shared/landscape/grid';
import { DRY, type Waters } from '../../shared/landscape/landscape';
import { standingWaterMesh } from '../../shared/landscape/waterMesh';
import { fieldOf } from '../support/terrain';

it('covers the sea round an island face up, with no corner on another triangle’s edge', () => {
  const size = [200, 200] as const;
  const grid = gridCovering(size, 10);
  const level = fieldOf(grid, (x, y) => (Math.hypot(x - 10, y) < 55 ? DRY : 3));
  const { positions, indices } = standingWaterMesh(grid, size, { level } as Waters);
  const corners = Array.from(indices, (vertex) => [positions[3 * vertex], positions[3 * vertex + 1]]);
  let area = 0;
  corners.forEach(([fromX, fromY], i) => {
    const [toX, toY] = corners[i % 3 === 2 ? i - 2 : i + 1];
    area += (fromX * toY - toX * fromY) / 2;
    if (fromY === toY)
      expect(corners.filter(([x, y]) => y === fromY && (x - fromX) * (x - toX) < 0)).toEqual([]);
  });
  const isWet = (i: number) => [0, 1, 21, 22].some((step) => level[i + step] !== DRY);
  expect(area).toBe(100 * level.filter((_, i) => i % 21 < 20 && i < 420 && isWet(i)).length);
});
