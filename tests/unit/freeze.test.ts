import { join } from 'node:path';
import { expect, it } from 'vitest';
import { applySetting } from '../../app/cli/settings';
import type { Engine } from '../../main/evaluate/engine';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { freezeLayer } from '../../main/project/freeze';
import { assetsFor, readProject, writeProject } from '../../main/project/projectFile';
import { regrid } from '../../main/solvers/fields/regrid';
import { gridCovering, sampleCount, xOf, yOf, type Grid } from '../../shared/landscape/grid';
import type { Rung } from '../../shared/landscape/ladder';
import { updateLayer } from '../../shared/world/stack';
import type { World } from '../../shared/world/world';
import { expectSameBits, inlineEngine, worldOf } from '../support/engine';
import { scratchFolder } from '../support/scratchFolder';

const live = worldOf(
  [{ kind: 'noise' }, { id: 'erosion', kind: 'erosion' }, { id: 'water', kind: 'water' }],
  { resolution: 129 },
);
const partsOf = async (engine: Engine, world: World) => (await evaluateWorld(engine, world)).landscape.parts;
async function frozenAt(engine: Engine, resolution: Rung) {
  const frozen = await freezeLayer(engine, live, 'erosion', resolution);
  return updateLayer(live, 'erosion', (layer) => void (layer.frozen = frozen));
}

it('keeps a layer’s very bits through a save, whatever then happens below it', async () => {
  const [engine, later, path] = [inlineEngine(), inlineEngine(), join(scratchFolder(), 'frozen.fell')];
  const frozen = await frozenAt(engine, 129);
  await writeProject(path, { world: frozen, assets: assetsFor(engine, frozen) });
  const { world, assets } = await readProject(path);
  for (const bytes of assets.values()) later.addAsset(bytes);
  const [before, after] = [
    await partsOf(engine, live),
    await partsOf(later, { ...world, layers: world.layers.slice(1) }),
  ];
  for (const name of ['height', 'wear', 'deposit', 'water'] as const)
    expectSameBits(after[name], before[name]);
});

it('can be frozen finer than it is worked on', async () => {
  const engine = inlineEngine();
  const finer = (world: World) => partsOf(engine, { ...world, resolution: 257 });
  expectSameBits((await finer(await frozenAt(engine, 257))).height, (await finer(live)).height);
});

it('refuses a setting that could have no effect', async () => {
  const frozen = await frozenAt(inlineEngine(), 65);
  expect(() => applySetting(frozen, 'erosion.age=1')).toThrow('erosion is frozen');
  expect(applySetting(frozen, 'erosion.visible=no').layers[1].visible).toBe(false);
});

it('says what cannot be frozen, and what is wrong with a result that is missing or damaged', async () => {
  const engine = inlineEngine();
  await expect(freezeLayer(engine, live, 'water', 129)).rejects.toThrow('below the Water stage');
  const errorWith = async (asset: string) => {
    const world = updateLayer(live, 'erosion', (layer) => void (layer.frozen = { asset, resolution: 129 }));
    return (await evaluateWorld(engine, world)).outcomes[1].error;
  };
  expect(await errorWith('0'.repeat(64))).toContain('does not hold its frozen result');
  expect(await errorWith(engine.addAsset(Uint8Array.of(1, 2)))).toContain('damaged');
});

it('carries a parabola exactly onto another grid, and holds the edge beyond it', () => {
  const bowl = (x: number, y: number) => (x * x + 2 * y * y) / 100;
  const fieldOn = (grid: Grid) =>
    Float32Array.from({ length: sampleCount(grid) }, (_, i) =>
      bowl(xOf(grid, i % grid.columns), yOf(grid, Math.floor(i / grid.columns))),
    );
  const [from, within, wider] = [
    gridCovering([200, 200], 10),
    gridCovering([150, 90], 3),
    gridCovering([400, 400], 10),
  ];
  const exact = fieldOn(within);
  const errorBy = (how: 'cubic' | 'linear') =>
    Math.max(...regrid(fieldOn(from), from, within, how).map((value, i) => Math.abs(value - exact[i])));
  expect(errorBy('cubic')).toBeLessThan(1e-4);
  expect(errorBy('linear')).toBeCloseTo(0.75, 2);
  expect(regrid(fieldOn(from), from, wider, 'cubic')[0]).toBe(bowl(100, 100));
});
