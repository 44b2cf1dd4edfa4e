import { levelForCell, levelOf, samplesAcross } from '../../shared/landscape/ladder';
import type { Landscape, PartName } from '../../shared/landscape/landscape';
import { evaluateWorld } from '../evaluate/evaluateWorld';
import type { Job } from './job';
import { exportGrid } from './resample';

export function resolutionOf({ world, resolution }: Job): number {
  return resolution ?? Math.max(2, samplesAcross(world, levelOf(world.resolution)));
}

/** Some parts of the landscape, on the first rung as fine as the export. No layer that they need may fail. */
export async function evaluateForExport(job: Job, wanted: readonly PartName[]): Promise<Landscape> {
  const { engine, world, signal, onProgress } = job;
  const level = levelForCell(world, exportGrid(world.size, resolutionOf(job)).cell);
  const { landscape, outcomes } = await evaluateWorld(engine, world, { level, wanted, signal, onProgress });
  const failed = outcomes.find(({ error }) => error !== null);
  if (failed) throw new Error(`The layer ${JSON.stringify(failed.layer.name)} failed: ${failed.error}`);
  return landscape;
}
