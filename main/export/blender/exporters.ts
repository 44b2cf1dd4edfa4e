// The two ways into Blender: a bundle that builds the scene when it is run, and a .blend made by running it.
import { realpath, rename } from 'node:fs/promises';
import { dirname, extname, join, resolve, sep } from 'node:path';
import { describeScene } from '../describeScene';
import { checkDestination, withScratchIn } from '../destination';
import { findBlender } from '../findBlender';
import { announce, phase, runTask, type ExportReport, type Job } from '../job';
import { thinningNotes } from '../notes';
import type { Scene } from '../scene';
import { checkBundleFolder, placeBundle, writeBundle } from './bundleFolder';
import { GLB, SCRIPT } from './layout';
import { runImporter } from './runImporter';

function reportOn({ terrain, plants }: Scene, files: string[]): ExportReport {
  const [min, max] = terrain.range;
  const { columns: width, rows: height } = terrain.grid;
  return { files, notes: thinningNotes(plants), width, height, min, max, plants: plants.count };
}

async function makeBundle(job: Job, folder: string): Promise<ExportReport> {
  await checkBundleFolder(folder);
  const scene = await describeScene(phase(job, 0, 0.8));
  announce(job, 'Packing the scene', 0.8);
  const [files, glb] = await Promise.all([
    runTask(job, 'encodeBundle', scene),
    runTask(job, 'encodeGlb', scene),
  ]);
  return reportOn(scene, await placeBundle(phase(job, 0.9, 1), folder, { [GLB]: glb.bytes, ...files }));
}

const howToRun = (folder: string): string =>
  `run "blender --python ${SCRIPT}" in ${folder} to build the scene`;

export async function exportBundle(job: Job, folder: string): Promise<ExportReport> {
  const report = await makeBundle(job, folder);
  return { ...report, notes: [`To open the bundle, ${howToRun(folder)}.`, ...report.notes] };
}

async function exportWithoutBlender(job: Job, path: string, reason: string): Promise<ExportReport> {
  const folder = `${path.slice(0, -extname(path).length)}-bundle${sep}`;
  await checkDestination(folder, 'folder');
  const report = await makeBundle(job, folder);
  const advice = `${reason}, so the world was saved as a bundle instead: ${howToRun(folder)}.`;
  return { ...report, notes: [advice, ...report.notes] };
}

export async function exportBlend(job: Job, path: string): Promise<ExportReport> {
  const search = await findBlender(job.blender);
  if (search.program === null) return exportWithoutBlender(job, path, search.reason);

  const scene = await describeScene(phase(job, 0, 0.6));
  announce(job, 'Packing the scene', 0.6);
  const files = await runTask(job, 'encodeBundle', scene);
  // Following a link keeps it a link. The scratch lies beside the result, where a sandboxed Blender can see it.
  const target = await realpath(path).catch(() => resolve(path));
  await withScratchIn(dirname(target), path, async (scratch) => {
    const made = join(scratch, 'world.blend');
    await writeBundle(phase(job, 0.62, 0.65), scratch, files);
    await runImporter(phase(job, 0.65, 0.99), search.program, join(scratch, SCRIPT), made);
    announce(job, 'Saving the .blend file', 0.99);
    await rename(made, target);
  });
  return reportOn(scene, [path]);
}
