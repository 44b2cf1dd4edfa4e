// Copied layers are kept as a small project among the settings, so they reach other windows with their assets.
import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { parseWorld, type World } from '../../shared/world/world';
import type { Engine } from '../evaluate/engine';
import { assetsFor, readProject, writeProject } from './projectFile';

const fileIn = (settingsFolder: string): string => join(settingsFolder, 'clipboard.fell');

export async function writeClipboard(
  engine: Engine,
  settingsFolder: string,
  { format, size, layers, groups }: World,
): Promise<void> {
  const world = parseWorld({ format, size, layers, groups });
  await mkdir(settingsFolder, { recursive: true });
  await writeProject(fileIn(settingsFolder), { world, assets: assetsFor(engine, world) });
}

/** Null if nothing has been copied. */
export async function readClipboard(engine: Engine, settingsFolder: string): Promise<World | null> {
  if (!existsSync(fileIn(settingsFolder))) return null;
  const { world, assets } = await readProject(fileIn(settingsFolder));
  for (const bytes of assets.values()) engine.addAsset(bytes);
  return world;
}
