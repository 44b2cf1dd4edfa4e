import { expect, test } from 'vitest';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { worldFromTemplate } from '../../main/project/templates';
import { hollownessOf } from '../../main/solvers/fields/relief';
import type { Field, Grid } from '../../shared/landscape/grid';
import { levelOf, type Rung } from '../../shared/landscape/ladder';
import { valueAt } from '../../shared/landscape/sampling';
import { clamp, rangeOf } from '../../shared/math/scalar';
import type { World } from '../../shared/world/world';
import { inlineEngine } from '../support/engine';
import { eroded } from '../support/erosion';
import { landformOf, outOfBands } from '../support/landform';
import { correlationOf, everyOther, rmsDifference } from '../support/terrain';

async function groundOf(world: World, rung: Rung) {
  const { landscape, outcomes } = await evaluateWorld(inlineEngine(), world, {
    level: levelOf(rung),
    wanted: ['height'],
  });
  expect(outcomes.filter(({ error }) => error)).toEqual([]);
  return { grid: landscape.grid, height: landscape.parts.height };
}

function sketchOf(seed: number) {
  const world = worldFromTemplate('alpine', { seed });
  return groundOf({ ...world, layers: world.layers.filter(({ stage }) => stage === 'shape') }, 513);
}

/** A weighted mean of the nine samples around each of the next coarser rung's. */
function halved({ grid, height }: { grid: Grid; height: Field }) {
  const { columns, rows, cell } = grid;
  const along = (field: Field, step: number, count: number) =>
    field.map((value, i) => {
      const place = Math.floor(i / step) % count;
      const beside = (way: number) => field[i + step * (clamp(place + way, 0, count - 1) - place)];
      return (beside(-1) + 2 * value + beside(1)) / 4;
    });
  return {
    grid: { ...grid, columns: (columns + 1) / 2, rows: (rows + 1) / 2, cell: 2 * cell },
    height: everyOther(grid, along(along(height, 1, columns), columns, rows)),
  };
}

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])('seed %i measures like a real range', async (seed) => {
  const { grid, height } = await groundOf(worldFromTemplate('alpine', { seed }), 513);
  expect(outOfBands(landformOf(grid, height))).toEqual([]);
});

test('its sketch does not', async () => {
  const { grid, height } = await sketchOf(1);
  expect(outOfBands(landformOf(grid, height)).length).toBeGreaterThan(1);
});

test.each([
  { width: 15_360, steepness: 3 },
  { width: 15_360, steepness: 0.2 },
  { width: 500, steepness: 1 },
  { width: 50_000, steepness: 0.4 },
])(
  'default erosion does so too at $width m wide and $steepness times as steep',
  async ({ width, steepness }) => {
    const sketch = await sketchOf(2);
    const scale = width / 15_360;
    const heightAt = (x: number, y: number) =>
      steepness * scale * valueAt(sketch.grid, sketch.height, x / scale, y / scale);
    const { grid, height } = eroded({ size: [width, width], heightAt }, levelOf(513));
    expect(outOfBands(landformOf(grid, height))).toEqual([]);
  },
);

test('the build at 2049, averaged down, is the preview at 513', async () => {
  const world = worldFromTemplate('alpine');
  const preview = await groundOf(world, 513);
  const build = halved(halved(await groundOf(world, 2049)));
  const [low, high] = rangeOf(preview.height);
  const detailOf = (height: Field) => hollownessOf(preview.grid, height, 1000);
  expect(rmsDifference(build.height, preview.height) / (high - low)).toBeLessThan(0.02);
  expect(correlationOf(detailOf(build.height), detailOf(preview.height))).toBeGreaterThan(0.9);
});
