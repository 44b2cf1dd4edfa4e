// `fellform new`
import { extname } from 'node:path';
import type { Engine } from '../../main/evaluate/engine';
import { fileError, readInputs } from '../../main/project/files';
import { importTiles, worldFromHeightmap, type Scale } from '../../main/project/heightmapWorld';
import { assetsFor, PROJECT_EXTENSIONS, writeProject } from '../../main/project/projectFile';
import { worldFromTemplate, type TemplateName } from '../../main/project/templates';
import type { World } from '../../shared/world/world';
import { printLines, printNotes } from './terminal';
import { withEngine } from './withEngine';
import { flagOf, type Reading } from '../../shared/world/reading';
import { readingIn } from './reading';

interface NewOptions extends Scale {
  readonly template: TemplateName;
  readonly seed?: number;
  readonly heightmap?: readonly string[];
}

async function makeWorld(
  engine: Engine,
  tiles: readonly string[],
  options: NewOptions,
): Promise<{ world: World; notes: string[] }> {
  const { template, seed, heightmap, size, heightRange } = options;
  const reading = readingIn(options);
  if (heightmap === undefined) {
    const [stray] = Object.keys(reading) as (keyof Reading)[];
    if (stray) throw new Error(`${flagOf(stray)} says how to read a heightmap, so it needs --heightmap`);
    if (tiles.length > 0)
      throw new Error(`too many arguments: to take the ground from ${tiles[0]}, put --heightmap before it`);
    if (heightRange) throw new Error('--height-range scales a heightmap, so it needs --heightmap');
    const world = worldFromTemplate(template, { seed, size: size && [size[0], size[1] ?? size[0]] });
    return { world, notes: [] };
  }
  const imported = await importTiles(engine, await readInputs([...heightmap, ...tiles]), {
    size,
    heightRange,
    reading,
  });
  const world = worldFromHeightmap(imported, { dressed: template !== 'blank', seed });
  return { world, notes: imported.notes };
}

export async function runNew(
  worker: URL,
  out: string,
  tiles: readonly string[],
  options: NewOptions,
): Promise<void> {
  if (!PROJECT_EXTENSIONS.includes(extname(out).toLowerCase()))
    throw fileError('write', out, `a project’s name must end in ${PROJECT_EXTENSIONS.join(' or ')}`);
  await withEngine(worker, async (engine, signal) => {
    const { world, notes } = await makeWorld(engine, tiles, options);
    signal.throwIfAborted();
    await writeProject(out, { world, assets: assetsFor(engine, world) }, { keepsPrevious: true });
    printNotes(notes);
    printLines([out]);
  });
}
