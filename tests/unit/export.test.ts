import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { NodeIO } from '@gltf-transform/core';
import { KHRLightsPunctual } from '@gltf-transform/extensions';
import { decode } from 'fast-png';
import { validateBytes } from 'gltf-validator';
import { Matrix4, Vector3 } from 'three';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Engine } from '../../main/evaluate/engine';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { Pool } from '../../main/evaluate/pool';
import type { Runner } from '../../main/evaluate/runner';
import { swapInto } from '../../main/export/destination';
import { exportWorld, type ExportOptions } from '../../main/export/exportWorld';
import { tilesCovering } from '../../main/export/plants/thinning';
import { fillPlants } from '../../main/plants/fillPlants';
import { readProject } from '../../main/project/projectFile';
import { Cancelled } from '../../main/solvers/checkpoint';
import { PLANT_STRIDE, plantTileBounds, SPECIES_NAMES } from '../../shared/landscape/forest';
import { valueAt } from '../../shared/landscape/sampling';
import { rangeOf } from '../../shared/math/scalar';
import { groundOf, SIZE, smallWorld } from '../blender/smallWorld';
import { inlineEngine, inlineRunner, worldOf } from '../support/engine';
import { scratchFolder } from '../support/scratchFolder';

const engine = inlineEngine();
const world = smallWorld();
const hills = { kind: 'noise', params: { height: 300, featureSize: 900 } };
const bare = worldOf([], { size: [4000, 125], resolution: 65 });
/** An engine that fails the test if it is asked to compute. */
const idle = new Engine({ run: () => expect.fail('It computed') });

let folder: string;
const at = (name: string) => join(folder, name);
const listing = async () => (await readdir(folder, { recursive: true })).sort();

beforeEach(() => {
  folder = scratchFolder();
  vi.stubEnv('BLENDER', '');
});
afterEach(() => vi.unstubAllEnvs());

async function readFloats(path: string) {
  const bytes = await readFile(path);
  return Float32Array.from({ length: bytes.length / 4 }, (_, i) => bytes.readFloatLE(4 * i));
}

async function exportPlants(source = world, options: ExportOptions = {}, using = engine) {
  const report = await exportWorld(using, source, at('plants.csv'), options);
  const text = await readFile(at('plants.csv'), 'utf8');
  const [header, ...lines] = text.trimEnd().split('\n');
  const plants = lines.map((line) => {
    const [species, ...numbers] = line.split(',');
    const [x, y, z, height, rotation] = numbers.map(Number);
    return { species, x, y, z, height, rotation };
  });
  return { report, text, header, plants };
}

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
    expect(SPECIES_NAMES).toEqual(expect.arrayContaining([...new Set(plants.map(({ species }) => species))]));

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
    const tiles = tilesCovering([side, side / 2], [0.1 * side, 0, 50]);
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

describe('.glb', () => {
  async function exportGlb(source: typeof world, options: ExportOptions = {}) {
    const report = await exportWorld(engine, source, at('w.glb'), options);
    const bytes = new Uint8Array(await readFile(at('w.glb')));
    const { issues } = await validateBytes(bytes);
    expect(issues.messages.filter(({ severity }: { severity: number }) => severity <= 1)).toEqual([]);
    const root = (await new NodeIO().registerExtensions([KHRLightsPunctual]).readBinary(bytes)).getRoot();
    expect(root.listExtensionsRequired()).toEqual([]);
    return {
      report,
      root,
      node: (name: string) => root.listNodes().find((node) => node.getName() === name)!,
    };
  }

  it('is valid for a blank world, even with a camera that looks straight down', async () => {
    const cameras = [{ position: [0, 0, 500], target: [0, 0, 0] }];
    const { node } = await exportGlb(worldOf([], { cameras }), { resolution: 2 });
    const northUp = [-Math.SQRT1_2, 0, 0, Math.SQRT1_2];
    expect(node('Camera').getRotation()).toEqual(northUp.map((value) => expect.closeTo(value, 6)));
  });

  it('frames all of a wide world that has no camera of its own', async () => {
    const { node } = await exportGlb(worldOf([], { size: [8000, 2000] }), { resolution: 5 });
    const toCamera = new Matrix4().fromArray(node('Camera').getWorldMatrix()).invert();
    const lens = node('Camera').getCamera()!;
    const halfHeight = Math.tan(lens.getYFov() / 2);
    const offCentre = [-4000, 4000].flatMap((east) =>
      [-1000, 1000].map((south) => {
        const { x, y, z } = new Vector3(east, 0, south).applyMatrix4(toCamera);
        return Math.max(Math.abs(x) / lens.getAspectRatio()!, Math.abs(y)) / (-z * halfHeight);
      }),
    );
    expect(Math.max(...offCentre)).toBeLessThan(1);
    expect(Math.max(...offCentre)).toBeGreaterThan(0.7);
  });

  it('holds the whole scene, Y up, with north at the top of the picture', async () => {
    const { report, root, node } = await exportGlb(world);
    const names = root
      .getDefaultScene()!
      .listChildren()
      .map((child) => child.getName());
    expect(names).toEqual(['Hills terrain', 'Water sea', 'Water lakes', 'Water rivers', 'Sun', 'Lookout']);

    const [terrain] = node('Hills terrain').getMesh()!.listPrimitives();
    const ground = await groundOf(engine, world);
    expect(terrain.getAttribute('POSITION')!.getElement(0, [])).toEqual([-320, ground.height[0], -186.5]);
    expect(terrain.getAttribute('TEXCOORD_0')!.getElement(0, [])).toEqual([0, 0]);
    const { data, width, height } = decode(terrain.getMaterial()!.getBaseColorTexture()!.getImage()!);
    const isBlue = (pixel: number) => data[4 * pixel + 2] > data[4 * pixel + 1];
    const corners = [0, width - 1, (height - 1) * width, height * width - 1];
    expect(corners.map(isBlue)).toEqual([false, false, true, false]);
    expect(node('Hills terrain').listChildren()).toHaveLength(report.plants!);
  });

  it('keeps to 513 samples and 5,000 large plants, and says what it lacks', async () => {
    const forest = { kind: 'ecosystem', params: { wild: 1 } };
    const source = worldOf([hills, forest], { size: [3000, 400] });
    const { report, node } = await exportGlb(source, { resolution: 601 });
    expect(report.width).toBe(513);
    expect(report.plants).toBeGreaterThan(4990);
    expect(report.plants).toBeLessThanOrEqual(5000);
    const { plants } = await exportPlants(source, { resolution: 601 });
    expect(report.notes[0]).toContain(
      `out of ${plants.length.toLocaleString('en')}, 513 × 69 of the terrain’s 601 × 81`,
    );

    const spruces = node('noise terrain')
      .listChildren()
      .filter((plant) => plant.getName().startsWith('ecosystem spruce'));
    const tallest = plants.filter(({ species }) => species === 'spruce').sort((a, b) => b.height - a.height);
    expect(spruces.at(-1)!.getScale()[1]).toBeCloseTo(tallest[spruces.length - 1].height, 2);
  });
});

describe('a bundle', () => {
  it('replaces an earlier bundle, and nothing else in its folder', async () => {
    await mkdir(at('b/data'), { recursive: true });
    await writeFile(at('b/data/mine.bin'), 'mine');
    await exportWorld(engine, world, at('b/'));
    expect((await listing()).some((name) => name.endsWith('leaves.png'))).toBe(true);

    const { files, notes } = await exportWorld(engine, bare, at('b/'));
    expect(files).toEqual(
      expect.arrayContaining(['world.glb', 'world.json', 'import_world.py'].map((name) => at(`b/${name}`))),
    );
    const others = ['b', 'b/data', 'b/data/mine.bin', 'b/fellform_import'].map(at);
    expect(new Set((await listing()).map(at))).toEqual(new Set([...files, ...others]));
    expect(notes).toEqual([expect.stringContaining('blender --python import_world.py')]);
  });

  it('refuses to replace a file that only has the same name', async () => {
    await exportWorld(idle, world, at('world.json'));
    await expect(exportWorld(idle, world, `${folder}/`)).rejects.toThrow('world.json that is not part of');
    expect((await readProject(at('world.json'))).world).toEqual(world);
  });

  it('puts back what it replaced if a later file cannot be placed', async () => {
    await mkdir(at('new/data'), { recursive: true });
    await mkdir(at('old'));
    for (const name of ['new/a', 'new/data/b', 'old/a', 'old/data']) await writeFile(at(name), name);
    await expect(swapInto(at('old'), at('new'), ['a', 'data/b'])).rejects.toThrow();
    expect(await readFile(at('old/a'), 'utf8')).toBe('old/a');
  });
});

describe('.blend', () => {
  async function pretendBlender(script: string) {
    await writeFile(at('blender'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    await writeFile(at('w.blend'), 'earlier');
    return at('blender');
  }

  it('becomes a bundle, with one sentence of advice, where there is no Blender', async () => {
    vi.stubEnv('BLENDER', at('nothing'));
    const { files, notes } = await exportWorld(engine, bare, at('w.blend'));
    expect(await readdir(folder)).toEqual(['w-bundle']);
    expect(files.every(existsSync)).toBe(true);
    expect(notes).toEqual([
      expect.stringMatching(/nothing, where the BLENDER variable points.*import_world\.py/),
    ]);
  });

  describe.skipIf(process.platform === 'win32')('with a Blender that misbehaves', () => {
    it.each([
      ['echo "Fellform failed: no room"; exit 1', /could not build the scene: no room$/],
      ['echo "libX11 is missing" >&2; exit 127', /code 127 and saved nothing \(libX11 is missing\)$/],
      ['exit 0', /code 0 and saved nothing$/],
      ['for last; do :; done; echo half > "$last"; kill -KILL $$', /stopped by SIGKILL/],
    ])('keeps the earlier file after: %s', async (script, message) => {
      const blender = await pretendBlender(script);
      await expect(exportWorld(engine, bare, at('w.blend'), { blender })).rejects.toThrow(message);
      expect(await listing()).toEqual(['blender', 'w.blend']);
      expect(await readFile(at('w.blend'), 'utf8')).toBe('earlier');
    });

    it('kills it when the export is cancelled', async () => {
      const blender = await pretendBlender('echo "Fellform: 10% process $$"; exec sleep 600');
      const control = new AbortController();
      let processId = 0;
      const onProgress = ({ label }: { label: string }) => {
        processId = Number(/process (\d+)/.exec(label)?.[1] ?? 0);
        if (processId) control.abort();
      };
      const work = exportWorld(engine, bare, at('w.blend'), { blender, signal: control.signal, onProgress });
      await expect(work).rejects.toBeInstanceOf(Cancelled);
      expect(() => process.kill(processId, 0)).toThrow('ESRCH');
      expect(await listing()).toEqual(['blender', 'w.blend']);
    });
  });
});
