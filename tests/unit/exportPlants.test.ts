import { resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Engine } from '../../main/evaluate/engine';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { Pool } from '../../main/evaluate/pool';
import { tilesCovering } from '../../main/export/plants/thinning';
import { fillPlants } from '../../main/plants/fillPlants';
import { PLANT_STRIDE, plantTileBounds } from '../../shared/landscape/forest';
import { rangeOf } from '../../shared/math/scalar';
import { groundOf, SIZE } from '../blender/smallWorld';
import { worldOf } from '../support/engine';
import { bare, engine, world, exportPlants } from '../support/exporting';

describe('.csv', () => {
  const eye = { position: [-1500, -200, 60], target: [0, 0, 0] };
  const wide = worldOf([{ kind: 'ecosystem', params: { wild: 1 } }], {
    size: [3072, 512],
    resolution: 65,
    cameras: [eye],
  });

  it('lists every plant, on the ground, with its rotation in degrees', async () => {
    const { report, header, plants } = await exportPlants();
    const { landscape } = await evaluateWorld(engine, world);
    const tiles = [-1, 0].flatMap((x) => [-1, 0].map((y) => ({ tile: { level: 1, x, y }, share: 1 })));
    const filled = fillPlants({ landscape, forest: landscape.parts.forests![0], tiles });
    expect(plants).toHaveLength(filled.reduce((sum, rows) => sum + rows.length / PLANT_STRIDE, 0));
    expect(report).toMatchObject({ plants: plants.length, notes: [] });
    expect(header).toBe('species,x,y,z,height,rotation');
    expect(landscape.parts.forests![0].species.map(({ id }) => id)).toEqual(
      expect.arrayContaining([...new Set(plants.map(({ species }) => species))]),
    );

    const ground = await groundOf(engine, world);
    const evenCells = plants.filter(({ y }) => y > ground.grid.cell - SIZE[1] / 2);
    expect(rangeOf(evenCells.map(({ x, y, z }) => Math.abs(z - ground.at(x, y))))[1]).toBeLessThan(0.002);
    const [least, most] = rangeOf(plants.map(({ rotation }) => rotation));
    expect([Math.floor(least / 10), Math.floor(most / 10)]).toEqual([0, 35]);
  });

  it('thins nothing at a budget that just fits, and never exceeds a smaller one', async () => {
    const all = await exportPlants();
    const count = all.plants.length;
    expect(await exportPlants(world, { plantBudget: count })).toEqual(all);
    for (const plantBudget of [count - 1, 100, 1, 0]) {
      const { plants, report } = await exportPlants(world, { plantBudget });
      expect(plants.length).toBeLessThanOrEqual(plantBudget);
      expect(plants.length).toBeGreaterThanOrEqual(plantBudget - 1);
      expect(report.notes[0]).toContain(`Kept ${plants.length.toLocaleString('en')} of about`);
    }
  });

  it('keeps true density by the camera and thins with distance', async () => {
    const all = await exportPlants(wide);
    const thinned = await exportPlants(wide, { plantBudget: Math.round(all.plants.length / 4) });
    const within = ({ plants }: typeof all, from: number, to: number) =>
      plants.filter(({ x, y }) => {
        const distance = Math.hypot(x - eye.position[0], y - eye.position[1]);
        return distance >= from && distance < to;
      });
    expect(within(all, 0, 120).length).toBeGreaterThan(100);
    expect(within(thinned, 0, 120)).toEqual(within(all, 0, 120));
    const kept = (from: number, to: number) =>
      within(thinned, from, to).length / within(all, from, to).length;
    expect(kept(700, 1200)).toBeGreaterThan(2 * kept(2500, 3500));
    expect(kept(2500, 3500)).toBeGreaterThan(0.05);
    const claimed = Number(/of about ([\d,]+)/.exec(thinned.report.notes[0])![1].replaceAll(',', ''));
    expect(Math.abs(claimed / all.plants.length - 1)).toBeLessThan(0.1);
  });

  it('is the same on any number of threads', async () => {
    const pool = new Pool(resolve(process.env.FELLFORM_BUILD ?? 'out/node', 'worker.mjs'), 3);
    try {
      const threaded = await exportPlants(wide, { plantBudget: 20_000 }, new Engine(pool));
      expect(threaded.text).toBe((await exportPlants(wide, { plantBudget: 20_000 })).text);
    } finally {
      await pool.close();
    }
  });

  it('says so when nothing grows', async () => {
    const { plants, report } = await exportPlants(bare);
    expect([plants, report.notes]).toEqual([[], ['No plants grow in this world.']]);
  });

  it.each([1, 700, 36_000, 1e7])('covers a world %d m wide once, with a bounded number of tiles', (side) => {
    const tiles = tilesCovering([side, side / 2], [[0.1 * side, 0, 50]]);
    const inside = (low: number, high: number, span: number) =>
      Math.min(high, span / 2) - Math.max(low, -span / 2);
    const area = tiles
      .map(plantTileBounds)
      .reduce(
        (sum, { west, east, south, north }) =>
          sum + inside(west, east, side) * inside(south, north, side / 2),
        0,
      );
    expect(area).toBe((side * side) / 2);
    expect(tiles.length).toBeLessThan(25_000);
  });
});
