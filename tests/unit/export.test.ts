import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { describe, expect, it } from 'vitest';
import { Engine } from '../../main/evaluate/engine';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import type { Runner } from '../../main/evaluate/runner';
import { exportWorld, type ExportOptions } from '../../main/export/exportWorld';
import { readProject } from '../../main/project/projectFile';
import { Cancelled } from '../../main/solvers/checkpoint';
import { valueAt } from '../../shared/landscape/sampling';
import { rangeOf } from '../../shared/math/scalar';
import { groundOf } from '../blender/smallWorld';
import { inlineRunner, worldOf } from '../support/engine';
import { at, bare, engine, hills, idle, listing, readFloats, world } from '../support/exporting';

describe('a request that cannot be met', () => {
  it.each<[string, ExportOptions, RegExp]>([
    ['world.fbx', {}, /world\.fbx: the name must end in \.blend, \.glb/],
    ['world', {}, /must end in/],
    ['nowhere/world.glb', {}, /world\.glb: its folder does not exist/],
    ['nowhere/bundle/', {}, /its folder does not exist/],
    ['world.r32', { resolution: 1 }, /from 2 to 8193, not 1/],
    ['world.r32', { resolution: 8194 }, /from 2 to 8193/],
    ['world.r32', { resolution: 64.5 }, /whole number/],
    ['world.csv', { plantBudget: -1 }, /plant budget/],
    ['world.r32', { field: 'depth' as never }, /no field called "depth"/],
    ['world.r32', { field: 'flow' }, /"flow": no visible layer/],
  ])('%s with %o fails before computing', async (name, options, message) => {
    await expect(exportWorld(idle, worldOf([hills]), at(name), options)).rejects.toThrow(message);
    expect(await listing()).toEqual([]);
  });

  it('says when a folder is in the way of a file, or a file of a folder', async () => {
    await mkdir(at('a.glb'));
    await writeFile(at('b'), '');
    await expect(exportWorld(idle, world, at('a.glb'))).rejects.toThrow('it is a folder');
    await expect(exportWorld(idle, world, at('b/'))).rejects.toThrow('a file has that name');
  });

  it('names the layer that failed, and why', async () => {
    const lost = {
      kind: 'heightmap',
      name: 'Survey',
      params: { asset: '0'.repeat(64), fileName: 'lost.tif' },
    };
    await expect(exportWorld(engine, worldOf([lost]), at('a.r32'))).rejects.toThrow(
      /^The layer "Survey" failed: .*lost\.tif/,
    );
    expect(await listing()).toEqual([]);
  });
});

describe('progress and cancellation', () => {
  it.each(['a.r32', 'a.csv', 'a.glb', 'a/'])('%s leaves the disk as it was at every step', async (name) => {
    const shares: number[] = [];
    await exportWorld(engine, bare, at(name), { onProgress: ({ share }) => shares.push(share) });
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect([shares[0], shares.at(-1)]).toEqual([0, 1]);

    const kept = name === 'a/' ? 'a/world.glb' : name;
    await writeFile(at(kept), 'earlier');
    const before = await listing();
    const steps = shares.length - 1;
    for (const stop of new Set([1, 2, Math.ceil(steps / 2), steps - 1, steps])) {
      const control = new AbortController();
      let step = 0;
      const options = { signal: control.signal, onProgress: () => ++step === stop && control.abort() };
      await expect(exportWorld(engine, bare, at(name), options)).rejects.toBeInstanceOf(Cancelled);
      expect(await listing()).toEqual(before);
      expect(await readFile(at(kept), 'utf8')).toBe('earlier');
    }
  });
});

describe('.r32', () => {
  it.each([
    ['a square world', { size: [4000, 4000] }, 129, 129],
    ['a tall world', { size: [1000, 4000] }, 33, 129],
    ['a world anchored to a survey', { size: [0.7 * 99, 0.7 * 52], anchorCell: 0.7 }, 100, 53],
  ])('holds the working rung of %s exactly, north first', async (_, shape, width, height) => {
    const source = worldOf([hills], shape);
    const report = await exportWorld(engine, source, at('h.R32'));
    const ground = await groundOf(engine, source);
    const cropped = Float32Array.from(
      { length: width * height },
      (_, i) => ground.height[Math.floor(i / width) * ground.grid.columns + (i % width)],
    );
    const [min, max] = rangeOf(cropped);
    expect(report).toEqual({ files: [at('h.R32')], notes: [], width, height, min, max });
    expect(await readFloats(at('h.R32'))).toEqual(cropped);
  });

  it.each([
    [2, 2, 0],
    [201, 101, 2],
  ])('resamples %i × %i from the next rung up, edge to edge', async (width, height, level) => {
    const source = worldOf([hills], { size: [4000, 2000] });
    expect(await exportWorld(engine, source, at('h.r32'), { resolution: width })).toMatchObject({
      width,
      height,
    });
    const ground = await groundOf(engine, source, level);
    const values = await readFloats(at('h.r32'));
    const cell = 4000 / (width - 1);
    const errors = values.map((value, i) => {
      const [x, y] = [(i % width) * cell - 2000, 1000 - Math.floor(i / width) * cell];
      return Math.abs(value - valueAt(ground.grid, ground.height, x, y));
    });
    expect(rangeOf(errors)[1]).toBeLessThan(1e-4);
  });

  it('writes another field, and computes only the layers that it needs', async () => {
    const kinds = new Set<string>();
    const run: Runner['run'] = (name, input, options) => {
      if (name === 'runLayer') kinds.add((input as { layer: { kind: string } }).layer.kind);
      return inlineRunner.run(name, input, options);
    };
    await exportWorld(new Engine({ run }), world, at('w.r32'), { field: 'water' });
    expect([...kinds].sort()).toEqual(['noise', 'sculpt', 'water']);
    const { water } = (await evaluateWorld(engine, world, { wanted: ['water'] })).landscape.parts;
    expect(await readFloats(at('w.r32'))).toEqual(water!.slice(0, 129 * 76));
  });
});

describe('.json', () => {
  it('reads back as the same world', async () => {
    await exportWorld(idle, world, at('w.json'));
    expect((await readProject(at('w.json'))).world).toEqual(world);
  });
});
