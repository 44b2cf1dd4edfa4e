import { levelForCell, levelOf, samplesAcross } from '../../shared/landscape/ladder';
import { FIELD_NAMES, type Landscape, type PartName } from '../../shared/landscape/landscape';
import { evaluateWorld, type EvaluateOptions } from '../evaluate/evaluateWorld';
import type { Evaluation } from '../evaluate/evaluation';
import { FocusClimb } from '../focus/focusClimb';
import { phase, runTask, type Job } from './job';
import { cellsOf, latticeOf, type Lattice } from '../../shared/export/lattice';
import type { ExportedFocus, Terrain } from './terrain';
import { MOTION_PARTS } from '../../shared/motion/motion';

export const PARTS_FOR_SCENE: readonly PartName[] = [
  ...FIELD_NAMES,
  'waters',
  'forests',
  'scatters',
  'palettes',
  'roads',
  'pads',
  'settlements',
  ...MOTION_PARTS,
];

export function resolutionOf({ world, resolution }: Job): number {
  return resolution ?? Math.max(2, samplesAcross(world, levelOf(world.resolution)));
}

export const latticeFor = (job: Job): Lattice => latticeOf(job.world.size, resolutionOf(job), job);

/** The first rung that is as fine as the export. */
export const levelFor = (job: Job): number => levelForCell(job.world, Math.min(...cellsOf(latticeFor(job))));

async function climb(job: Job, options: EvaluateOptions): Promise<Evaluation> {
  const { engine, world, signal, onProgress } = job;
  const rung = await evaluateWorld(engine, world, { ...options, level: levelFor(job), signal, onProgress });
  const failed = rung.outcomes.find(({ error }) => error !== null);
  if (failed) throw new Error(`The layer ${JSON.stringify(failed.layer.name)} failed: ${failed.error}`);
  return rung;
}

/** Some parts of the landscape, on the first rung as fine as the export. No layer that they need may fail. */
export async function evaluateForExport(job: Job, wanted: readonly PartName[]): Promise<Landscape> {
  return (await climb(job, { wanted })).landscape;
}

/** The same, with the terrain that is cut from it and its focus region, for which every part is needed. */
export async function evaluateTerrain(
  job: Job,
  wanted: readonly PartName[],
): Promise<{ landscape: Landscape; terrain: Terrain; focus?: ExportedFocus }> {
  const { focus: region } = job.world;
  const focusing = FocusClimb.from(job.engine, job.world, levelFor(job));
  const options = focusing ? { wanted: PARTS_FOR_SCENE, onLayer: focusing.onLayer } : { wanted };
  const rung = await climb(phase(job, 0, focusing ? 0.7 : 1), options);
  const view = await focusing?.refine(rung, phase(job, 0.7, 1));
  const focus = view && region ? { region, view } : undefined;
  const { landscape } = rung;
  return {
    landscape,
    focus,
    terrain: await runTask(job, 'cutTerrain', {
      landscape,
      focus,
      resolution: resolutionOf(job),
      region: job.region,
      meshError: job.meshError,
    }),
  };
}
