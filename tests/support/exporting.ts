// What the export tests share. Importing it gives each test a folder of its own.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { Engine } from '../../main/evaluate/engine';
import { exportWorld, type ExportOptions } from '../../main/export/exportWorld';
import { smallWorld } from '../blender/smallWorld';
import { inlineEngine, worldOf } from './engine';
import { scratchFolder } from './scratchFolder';

export const engine = inlineEngine();
export const world = smallWorld();
export const hills = { kind: 'noise', params: { height: 300, featureSize: 900 } };
export const bare = worldOf([], { size: [4000, 125], resolution: 65 });
/** An engine that fails the test if it is asked to compute. */
export const idle = new Engine({ run: () => expect.fail('It computed') });

export let folder: string;
export const at = (name: string) => join(folder, name);
export const listing = async () => (await readdir(folder, { recursive: true })).sort();

beforeEach(() => {
  folder = scratchFolder();
  vi.stubEnv('BLENDER', '');
});
afterEach(() => vi.unstubAllEnvs());

export async function readFloats(path: string) {
  const bytes = await readFile(path);
  return Float32Array.from({ length: bytes.length / 4 }, (_, i) => bytes.readFloatLE(4 * i));
}

export async function exportPlants(source = world, options: ExportOptions = {}, using = engine) {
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
