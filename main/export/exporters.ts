// The formats that are one file, written without outside help.
import { evaluatorOf } from '../layers/registry';
import { writeAtomically } from '../project/files';
import { assetsFor, writeProject } from '../project/projectFile';
import { littleEndian } from './bytes';
import { describeScene } from './describeScene';
import { evaluateForExport, evaluateTerrain, resolutionOf } from './evaluateForExport';
import { MOST_GLB_PLANTS } from './gltf/plantChoice';
import { announce, phase, runTask, runTasks, type ExportReport, type Job } from './job';
import { glbNotes, thinningNotes } from './notes';
import { gatherPlants, PARTS_FOR_PLANTS } from './plants/gatherPlants';
import { PLANT_TABLE_HEADER } from './plants/plantTable';
import { exportGrid } from './resample';
import { filmLava, unburnt } from './motion/lava';

/** A glTF file holds the largest plants out of a sample of this many. */
const GLB_PLANT_SAMPLE = 40 * MOST_GLB_PLANTS;

async function save(job: Job, path: string, bytes: Uint8Array): Promise<void> {
  announce(job, 'Writing the file', 0.97);
  await writeAtomically(path, bytes);
}

export async function exportDocument({ engine, world }: Job, path: string): Promise<ExportReport> {
  await writeProject(path, { world, assets: assetsFor(engine, world) });
  return { files: [path], notes: [] };
}

export async function exportField(job: Job, path: string): Promise<ExportReport> {
  const { world, field: name = 'height' } = job;
  const writers = world.layers.filter((layer) => layer.visible && evaluatorOf(layer).writes.includes(name));
  if (name !== 'height' && writers.length === 0)
    throw new Error(`Cannot export the field "${name}": no visible layer of this world writes it`);

  const { grid, parts } = await evaluateForExport(phase(job, 0, 0.9), [name]);
  announce(job, 'Resampling', 0.9);
  const to = exportGrid(world.size, resolutionOf(job));
  const { values, min, max } = await runTask(job, 'resampleField', { field: parts[name]!, from: grid, to });
  await save(job, path, littleEndian(values));
  return { files: [path], notes: [], width: to.columns, height: to.rows, min, max };
}

export async function exportPlantTable(job: Job, path: string): Promise<ExportReport> {
  const { landscape, terrain } = await evaluateTerrain(phase(job, 0, 0.5), PARTS_FOR_PLANTS);
  const films = await filmLava(phase(job, 0.5, 0.6), landscape);
  const plants = unburnt(await gatherPlants(phase(job, 0.6, 0.85), landscape, terrain), films, job.world);
  announce(job, 'Listing the plants', 0.85);
  const lines = await runTasks(job, 'encodePlantLines', plants.stands);
  await save(job, path, Buffer.concat([Buffer.from(PLANT_TABLE_HEADER), ...lines]));
  const notes = plants.trueCount === 0 ? ['No plants grow in this world.'] : thinningNotes(plants);
  return { files: [path], notes, plants: plants.count };
}

export async function exportGlb(job: Job, path: string): Promise<ExportReport> {
  const plantBudget = Math.min(job.plantBudget ?? Infinity, GLB_PLANT_SAMPLE);
  const scene = await describeScene({ ...phase(job, 0, 0.85), plantBudget });
  announce(job, 'Building the glTF scene', 0.85);
  const glb = await runTask(job, 'encodeGlb', scene);
  await save(job, path, glb.bytes);
  const { columns, rows } = glb.grid;
  return { files: [path], notes: glbNotes(scene, glb), width: columns, height: rows, plants: glb.plants };
}
