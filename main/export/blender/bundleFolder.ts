// Writing a bundle into a folder that may hold an earlier bundle, the artist's own files, or both.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { z } from 'zod';
import { MATERIAL_NAMES } from '../../../shared/buildings/materials';
import { ROAD_SURFACES } from '../../../shared/landscape/roads';
import { exists, swapInto, withScratchIn } from '../destination';
import { announce, type Job } from '../job';
import { IMPORTER_FILES } from './importer';
import { builtInSpecies } from '../../plants/builtInSpecies';
import {
  BARE_PICTURE,
  buildingPicture,
  BUNDLE_FORMAT,
  DATA,
  FOCUS_PICTURES,
  GLB,
  GROUND_PICTURE,
  MANIFEST,
  MASK_PICTURE,
  plantPicture,
  roadPicture,
  SWARD_PICTURES,
  type BundleFiles,
} from './layout';

/** Every name that a bundle may use, but for the pictures of a project's own species and sprites. Nothing else in its folder is ever touched. */
const BUNDLE_NAMES = [
  MANIFEST,
  GLB,
  GROUND_PICTURE,
  BARE_PICTURE,
  MASK_PICTURE,
  ...Object.values(FOCUS_PICTURES),
  ...Object.values(SWARD_PICTURES),
  ...Object.values(DATA),
  ...builtInSpecies().flatMap(({ id }) => [plantPicture(id, 'bark'), plantPicture(id, 'leaves')]),
  ...Object.keys(ROAD_SURFACES).map(roadPicture),
  ...MATERIAL_NAMES.map(buildingPicture),
  ...Object.keys(IMPORTER_FILES),
];

const manifestSchema = z.object({ generator: z.literal(BUNDLE_FORMAT.generator), bundleFormat: z.number() });

async function holdsBundle(folder: string): Promise<boolean> {
  try {
    return manifestSchema.safeParse(JSON.parse(await readFile(join(folder, MANIFEST), 'utf8'))).success;
  } catch {
    return false;
  }
}

/** Fails if a bundle would replace a file that is no part of an earlier bundle. */
export async function checkBundleFolder(folder: string, names = BUNDLE_NAMES): Promise<void> {
  if (await holdsBundle(folder)) return;
  for (const name of names) {
    if (await exists(join(folder, name)))
      throw new Error(`Cannot export to ${folder}: it holds a ${name} that is not part of a Fellform bundle`);
  }
}

/** Writes a bundle's data and its importer into an empty folder, and gives their names. */
export async function writeBundle(job: Job, folder: string, data: BundleFiles): Promise<string[]> {
  const files = Object.entries({ ...data, ...IMPORTER_FILES });
  for (const [index, [name, content]] of files.entries()) {
    announce(job, 'Writing the bundle', index / files.length);
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
  return files.map(([name]) => name);
}

/** Puts a bundle in a folder, all at once or not at all, and gives the paths of its files. */
export async function placeBundle(job: Job, folder: string, data: BundleFiles): Promise<string[]> {
  const target = resolve(folder);
  const isNew = !(await exists(target));
  return withScratchIn(isNew ? dirname(target) : target, folder, async (scratch) => {
    const names = await writeBundle(job, scratch, data);
    const replaced = [...new Set([...BUNDLE_NAMES, ...names])];
    await checkBundleFolder(folder, replaced);
    announce(job, 'Writing the bundle', 1);
    await swapInto(target, scratch, replaced);
    return names.map((name) => join(folder, name));
  });
}
