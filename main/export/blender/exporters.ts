// The two ways into Blender: a bundle that builds the scene when it is run, and a .blend made by running it.
import { copyFile, open, realpath, rename, stat } from 'node:fs/promises';
import { dirname, extname, join, resolve, sep } from 'node:path';
import { fileError } from '../../project/files';
import { describeScene } from '../describeScene';
import { checkDestination, withScratchIn } from '../destination';
import { findBlender } from '../findBlender';
import { announce, phase, runTask, type ExportReport, type Job } from '../job';
import { filmLiquids, type FilmedLiquid } from '../motion/liquids';
import { filmSwarms, type FilmedSwarm } from '../motion/swarms';
import { thinningNotes } from '../notes';
import type { Scene } from '../scene';
import { isOpenInBlender, openInBlender } from './blenderWindows';
import { checkBundleFolder, placeBundle, writeBundle } from './bundleFolder';
import { GLB, SCRIPT } from './layout';
import { runImporter } from './runImporter';

/** A .blend file is plain, or packed by Zstandard or gzip. */
const BLEND_SIGNATURES = ['BLENDER', '\x28\xb5\x2f\xfd', '\x1f\x8b'];

function reportOn(
  { terrain: { range, kept }, plants }: Scene,
  files: string[],
  notes: string[] = [],
): ExportReport {
  const [min, max] = range;
  const [width, height] = [kept.right - kept.left, kept.bottom - kept.top];
  return {
    files,
    notes: [...notes, ...thinningNotes(plants)],
    width,
    height,
    min,
    max,
    plants: plants.count,
  };
}

const filmsOf = async (
  job: Job,
  scene: Scene,
): Promise<{ swarms: FilmedSwarm[]; liquids: FilmedLiquid[] }> => ({
  swarms: await filmSwarms(phase(job, 0, 0.3), scene),
  liquids: await filmLiquids(phase(job, 0.3, 1), scene),
});

async function makeBundle(job: Job, folder: string, advice: string): Promise<ExportReport> {
  await checkBundleFolder(folder);
  const scene = await describeScene(phase(job, 0, 0.6));
  const films = await filmsOf(phase(job, 0.6, 0.8), scene);
  announce(job, 'Packing the scene', 0.8);
  const [files, glb] = await Promise.all([
    runTask(job, 'encodeBundle', { scene, ...films }),
    runTask(job, 'encodeGlb', scene),
  ]);
  const note = `${advice} run "blender --python ${SCRIPT}" in ${folder} to build the scene.`;
  return reportOn(scene, await placeBundle(phase(job, 0.9, 1), folder, { [GLB]: glb.bytes, ...files }), [
    note,
  ]);
}

export const exportBundle = (job: Job, folder: string): Promise<ExportReport> =>
  makeBundle(job, folder, 'To open the bundle,');

async function bundleBeside(path: string): Promise<string> {
  const folder = `${path.slice(0, -extname(path).length)}-bundle${sep}`;
  await checkDestination(folder, 'folder');
  await checkBundleFolder(folder);
  return folder;
}

/** When the file that is to be updated was last written, or null if there is none. Blender judges whose it is. */
async function earlierBlend(path: string): Promise<number | null> {
  const found = await stat(path).catch(() => null);
  if (!found || found.size === 0) return null;
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(8)).finally(() => file.close());
  if (BLEND_SIGNATURES.some((signature) => buffer.toString('latin1').startsWith(signature)))
    return found.mtimeMs;
  throw fileError('replace', path, 'Fellform did not make it. Choose another name');
}

/** Runs the importer of a bundle, and puts the result in place. The file that it replaces is kept, as Blender would. */
async function buildBlend(
  job: Job,
  program: string,
  bundle: string,
  scratch: string,
  target: string,
): Promise<string[]> {
  const made = join(scratch, 'world.blend');
  const earlier = await earlierBlend(target);
  const notes = await runImporter(job, program, join(bundle, SCRIPT), made, earlier === null ? null : target);
  announce(job, 'Saving the .blend file', 1);
  if ((await earlierBlend(target)) !== earlier)
    throw fileError('replace', target, 'it was saved during the export. Export again');
  if (earlier !== null) await copyFile(target, `${target}1`);
  await rename(made, target);
  return notes;
}

export async function exportBlend(job: Job, path: string): Promise<ExportReport> {
  const search = await findBlender(job.blender);
  if (search.program === null)
    return makeBundle(
      job,
      await bundleBeside(path),
      `${search.reason}, so the world was saved as a bundle instead:`,
    );
  await earlierBlend(path);
  // Reload needs a bundle that stays.
  const kept = job.open ? await bundleBeside(path) : null;

  const scene = await describeScene(phase(job, 0, 0.45));
  const films = await filmsOf(phase(job, 0.45, 0.6), scene);
  announce(job, 'Packing the scene', 0.6);
  const files = await runTask(job, 'encodeBundle', { scene, ...films });
  if (kept) await placeBundle(phase(job, 0.62, 0.65), kept, files);
  // Following a link keeps it a link. The scratch lies beside the result, where a sandboxed Blender can see it.
  const target = await realpath(path).catch(() => resolve(path));
  if (kept && isOpenInBlender(target))
    return reportOn(
      scene,
      [path],
      ['It is open in Blender: press Reload in the Fellform tab of the sidebar (N).'],
    );

  const notes = await withScratchIn(dirname(target), path, async (scratch) => {
    if (!kept) await writeBundle(phase(job, 0.62, 0.65), scratch, files);
    return buildBlend(phase(job, 0.65, 0.99), search.program, resolve(kept ?? scratch), scratch, target);
  });
  if (kept) await openInBlender(search.program, target, resolve(kept, SCRIPT));
  return reportOn(scene, [path], notes);
}
