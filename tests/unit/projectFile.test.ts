import { chmodSync, lstatSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { symlinkSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { hashOfAsset } from '../../main/evaluate/engine';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { readInput, writeAtomically } from '../../main/project/files';
import {
  assetsFor,
  decodeProject,
  readProject,
  writeProject,
  type Project,
} from '../../main/project/projectFile';
import { gridCovering } from '../../shared/landscape/grid';
import { random } from '../../shared/math/random';
import { KIND_NAMES } from '../../shared/world/layer';
import { FORMAT_VERSION } from '../../shared/world/world';
import { inlineEngine, worldOf } from '../support/engine';
import { greyPng } from '../support/heightmapFiles';
import { scratchFolder } from '../support/scratchFolder';

const asset = greyPng(4, 4, 16, (column, row) => 1000 * column + row);
const hash = hashOfAsset(asset);
const stroke = { radius: 90, strength: 0.5, points: [[0.1, -2e-7, 1]] };
const project: Project = {
  world: worldOf([
    { kind: 'heightmap', name: 'Fjäll "[\n1, 2]" 山', params: { asset: hash, fileName: 'a.png' } },
    {
      kind: 'sculpt',
      params: { strokes: [{ ...stroke, brush: 'raise' }] },
      mask: { base: 0, strokes: [{ ...stroke, brush: 'paint' }] },
    },
  ]),
  assets: new Map([[hash, asset]]),
  thumbnail: Uint8Array.of(0xff, 0xd8, 0xff, 0xe0, 1, 2),
  preview: {
    grid: gridCovering([4000, 4000], 4000),
    height: Float32Array.of(1.5, -2, 3, 4e3),
    colour: new Uint8Array(16).fill(7),
    cover: new Uint8Array(16).fill(9),
    revisions: { heightmap: 1 },
  },
};

async function saved(name = 'a.fell') {
  const path = join(scratchFolder(), name);
  await writeProject(path, project);
  return readInput(path);
}

const text = (value: unknown) => new TextEncoder().encode(JSON.stringify(value));

/** The project as another program would zip it, with some entries changed. */
async function rezipped(changes: Record<string, Uint8Array>) {
  return zipSync({ ...unzipSync(await saved()), ...changes }, { level: 0 });
}

describe('project files', () => {
  test('a .fell keeps everything, in a zip that others can read and write', async () => {
    const bytes = await saved();
    expect(await decodeProject(bytes, 'a.fell')).toEqual(project);
    expect(unzipSync(bytes)[`assets/${hash}`]).toEqual(asset);
    expect(await decodeProject(await rezipped({ 'later/feature': text(1) }), 'a.fell')).toEqual(project);
  });

  test('a .json stands alone, and may gain a byte order mark', async () => {
    const bytes = Buffer.concat([Buffer.from('\ufeff'), await saved('a.JSON')]);
    expect(await decodeProject(bytes, 'a.json')).toEqual({ world: project.world, assets: project.assets });
  });

  test('only the assets in use are kept', () => {
    const engine = inlineEngine();
    engine.addAsset(asset);
    engine.addAsset(text('unused'));
    expect([...assetsFor(engine, project.world).keys()]).toEqual([hash]);
  });

  test.each(['a.fell', 'a.json'])('%s is known to be cut off at every length', async (name) => {
    const bytes = await saved(name);
    for (let length = 1; length < bytes.length - 1; length++) {
      const opening = decodeProject(bytes.subarray(0, length), name);
      await expect(opening).rejects.toThrow(new RegExp(`^Cannot open ${name}: .*cut off.*$`));
    }
  });

  test('no damaged byte changes the document or an asset unnoticed', async () => {
    const bytes = await saved();
    let refusals = 0;
    for (let i = 0; i < bytes.length; i++) {
      let opened: Project;
      try {
        opened = await decodeProject(bytes.with(i, bytes[i] ^ 16), 'a.fell');
      } catch (error) {
        expect((error as Error).message).toMatch(/damaged|cut off|not a Fellform project|more than/);
        refusals++;
        continue;
      }
      expect(opened.world).toEqual(project.world);
      for (const kept of opened.assets.values()) expect(kept).toEqual(asset);
    }
    expect(refusals).toBeGreaterThan(asset.length);
  });

  test('a damaged preview or thumbnail is dropped', async () => {
    const bytes = await rezipped({ 'preview/height.r32': text(1), 'thumbnail.jpg': text('no picture') });
    expect(await decodeProject(bytes, 'a.fell')).toEqual({ world: project.world, assets: project.assets });
  });

  test('an entry that claims gigabytes is refused before it is unpacked', async () => {
    const bytes = Buffer.from(await saved());
    bytes.writeUInt32LE(4e9, bytes.indexOf('PK\x01\x02') + 24);
    await expect(decodeProject(bytes, 'a.fell')).rejects.toThrow('its world.json would take more than 64 MB');
  });

  test.each<[string, () => Uint8Array | Promise<Uint8Array>]>([
    ['it is empty', () => Uint8Array.of()],
    ['it is not a Fellform project', () => asset],
    ['it is not a Fellform project, as it has no world.json', () => zipSync({ 'a.txt': text(1) })],
    ['it is not a Fellform world', () => text({ name: 'a package' })],
    [
      'it is from a newer Fellform (format 2',
      () => rezipped({ 'world.json': text({ format: 2, moons: 3 }) }),
    ],
    ['size.0 is not valid', () => text({ format: 1, size: [-1, 5] })],
    [`its assets/${hash} is damaged`, () => rezipped({ [`assets/${hash}`]: text('other') })],
    [`its assets/${hash} is damaged`, () => text({ ...project.world, assets: { [hash]: 'AAAA' } })],
  ])('refuses with "%s"', async (cause, make) => {
    const bytes = await make();
    await expect(decodeProject(bytes, 'bad.fell')).rejects.toThrow(`Cannot open bad.fell: ${cause}`);
  });

  test('a format 1 project with curves, stamps, masks, a group and a frozen layer opens', async () => {
    const { world, assets } = await readProject(
      fileURLToPath(new URL('projects/format-1-drawn.fell', import.meta.url)),
    );
    const kinds = 'generator filter sketch skyline stamp uplift scree sculpt water path surface'.split(' ');
    expect(world.layers.map(({ kind }) => kind)).toEqual(kinds);
    expect(world).toMatchObject({
      groups: [{ strength: 0.5 }],
      focus: { width: 400 },
      references: { picture: { fileName: 'ramp.png' } },
    });
    expect(world.layers[6].frozen?.resolution).toBe(65);
    expect(world.layers[7].mask?.sources).toHaveLength(7);

    const engine = inlineEngine();
    for (const bytes of assets.values()) engine.addAsset(bytes);
    const { outcomes } = await evaluateWorld(engine, world);
    expect(outcomes.map(({ error }) => error)).toEqual(kinds.map(() => null));
  });

  test('a project is kept of the present format, and between them they hold every kind of layer', async () => {
    const folder = fileURLToPath(new URL('projects/', import.meta.url));
    const kept = await Promise.all(readdirSync(folder).map((name) => readProject(join(folder, name))));
    expect(readdirSync(folder)).toContain(`format-${FORMAT_VERSION}-all.fell`);
    expect(new Set(kept.flatMap(({ world }) => world.layers.map(({ kind }) => kind)))).toEqual(
      new Set(KIND_NAMES),
    );
  });

  test('a format 1 project with every kind of layer opens, with its history', async () => {
    const { world, assets, history } = await readProject(
      fileURLToPath(new URL('projects/format-1-all.fell', import.meta.url)),
    );
    expect(history?.steps[0].label).toBe('New world');
    expect(history!.steps[0].world.layers.length + history!.position).toBe(world.layers.length);
    const engine = inlineEngine();
    for (const bytes of assets.values()) engine.addAsset(bytes);
    const { outcomes } = await evaluateWorld(engine, world);
    expect(outcomes.map(({ error }) => error)).toEqual(world.layers.map(() => null));
  });

  test('a format 1 project with buildings, particles and a flock opens', async () => {
    const { world, assets } = await readProject(
      fileURLToPath(new URL('projects/format-1-lively.fell', import.meta.url)),
    );
    const engine = inlineEngine();
    for (const bytes of assets.values()) engine.addAsset(bytes);
    const { outcomes, landscape } = await evaluateWorld(engine, world);
    expect(outcomes.map(({ error, warning }) => error ?? warning)).toEqual(world.layers.map(() => undefined));
    expect(landscape.parts.swarms).toHaveLength(2);
    expect(landscape.parts.settlements).toMatchObject([
      {
        vacant: [{}],
        buildings: expect.arrayContaining([
          expect.objectContaining({ lot: expect.objectContaining({ key: 5 }) }),
        ]),
      },
    ]);
  });

  test('a project saved in format 1 still opens', async () => {
    const kept = await readProject(fileURLToPath(new URL('projects/format-1.fell', import.meta.url)));
    const kinds =
      'heightmap noise uplift erosion rain scree sculpt climate snow water surface ecosystem'.split(' ');
    expect(kept.world.layers.map(({ kind }) => kind)).toEqual(kinds);
    expect(kept.world.layers[1].mask?.strokes).toHaveLength(1);
    expect(kept.preview?.grid.columns).toBe(65);
    expect(kept.thumbnail).toBeDefined();

    const engine = inlineEngine();
    for (const bytes of kept.assets.values()) engine.addAsset(bytes);
    const { outcomes } = await evaluateWorld(engine, kept.world);
    expect(outcomes.map(({ error }) => error)).toEqual(kinds.map(() => null));
  });
});

describe('saving', () => {
  test('a disk that fills up leaves the old file and nothing else', async () => {
    const folder = scratchFolder();
    const path = join(folder, 'a.fell');
    writeFileSync(path, 'old');
    const handle = await open(path);
    await handle.close();
    const full = vi.spyOn(Object.getPrototypeOf(handle), 'sync').mockRejectedValue({ code: 'ENOSPC' });
    onTestFinished(() => full.mockRestore());

    await expect(writeProject(path, project)).rejects.toThrow(`Cannot write ${path}: the disk is full`);
    expect(readFileSync(path, 'utf8')).toBe('old');
    expect(readdirSync(folder)).toEqual(['a.fell']);
  });

  test('a document that could not be opened again is not written', async () => {
    const folder = scratchFolder();
    const broken = { ...project, world: { ...project.world, seed: NaN } };
    await expect(writeProject(join(folder, 'a.fell'), broken)).rejects.toThrow('seed is not valid');
    expect(readdirSync(folder)).toEqual([]);
  });

  test('a slow save does not overtake a later one', async () => {
    const path = join(scratchFolder(), 'a.fell');
    const bulk = Uint8Array.from({ length: 2e6 }, (_, i) => 256 * random(i, 0, 0));
    const later = { ...project, world: { ...project.world, seed: 2 } };
    await Promise.all([writeProject(path, { ...project, thumbnail: bulk }), writeProject(path, later)]);
    expect((await readProject(path)).world.seed).toBe(2);
  });

  test.skipIf(process.platform === 'win32')('a link and its file’s permissions are kept', async () => {
    const folder = scratchFolder();
    const [file, link] = [join(folder, 'file'), join(folder, 'link')];
    writeFileSync(file, 'old');
    chmodSync(file, 0o600);
    symlinkSync(file, link);
    await writeAtomically(link, 'new');
    expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777]).toEqual(['new', 0o600]);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
  });

  test('errors name the path and the cause', async () => {
    const folder = scratchFolder();
    const at = (name: string) => join(folder, name);
    writeFileSync(at('empty'), '');
    mkdirSync(at('folder'));
    await expect(readInput(at('none'))).rejects.toThrow(`Cannot open ${at('none')}: it does not exist`);
    await expect(readInput(at('empty'))).rejects.toThrow('empty: it is empty');
    await expect(readInput(at('folder'))).rejects.toThrow('folder: it is a folder');
    await expect(writeAtomically(at('folder'), 'x')).rejects.toThrow('folder: it is a folder');
    await expect(writeAtomically(at('none/a'), 'x')).rejects.toThrow('a: its folder does not exist');
  });
});
