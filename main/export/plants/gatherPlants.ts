// Every plant of an export: all of them if they fit the budget, and otherwise thinned away from the camera.
import { setMaxListeners } from 'node:events';
import { DEFAULT_PLANT_BUDGET, PLANT_STRIDE } from '../../../shared/landscape/forest';
import type { Landscape, PartName } from '../../../shared/landscape/landscape';
import { findLayer } from '../../../shared/world/stack';
import { announce, runTask, type Job } from '../job';
import type { Terrain } from '../terrain';
import { cameraOf } from '../view';
import type { Plants } from './stand';
import type { Batch, PlannedTile } from './tasks';

export const PARTS_FOR_PLANTS: readonly PartName[] = [
  'height',
  'water',
  'waters',
  'forests',
  'roads',
  'earthwork',
];

/** Estimates are rough, so more plants are asked for than the budget, and the excess is trimmed. */
const OVERFILL = { factor: 1.15, extra: 20_000 };
/** Tiles are dealt into a fixed number of batches, so that the result does not depend on the threads. */
const MOST_BATCHES = 24;
const FEWEST_TILES_PER_BATCH = 16;

async function fillTiles(job: Job, landscape: Landscape, tiles: readonly PlannedTile[]): Promise<Batch[]> {
  const length = Math.max(FEWEST_TILES_PER_BATCH, Math.ceil(tiles.length / MOST_BATCHES));
  const inputs = (landscape.parts.forests ?? []).flatMap((_, forest) =>
    Array.from({ length: Math.ceil(tiles.length / length) }, (_, batch) => ({
      landscape,
      forest,
      tiles: tiles.slice(batch * length, (batch + 1) * length),
    })),
  );
  // One failure stops the other batches. Each listens to the signal, which Node would take for a leak.
  const finished = new AbortController();
  const signal = AbortSignal.any(job.signal ? [job.signal, finished.signal] : [finished.signal]);
  setMaxListeners(0, signal);
  const batchJob = { ...job, signal };
  let done = 0;
  return Promise.all(
    inputs.map(async (input) => {
      const batch = await runTask(batchJob, 'fillPlantBatch', input);
      announce(batchJob, 'Planting', (0.9 * ++done) / inputs.length);
      return batch;
    }),
  ).finally(() => finished.abort());
}

/** Batches that hold either every plant, or more than the budget. */
async function overfill(job: Job, landscape: Landscape, terrain: Terrain, budget: number): Promise<Batch[]> {
  const eye = cameraOf(job.world, terrain).position;
  for (let allowance = budget * OVERFILL.factor + OVERFILL.extra; ; allowance *= 2) {
    const tiles = await runTask(job, 'planPlantTiles', { landscape, eye, allowance });
    const batches = await fillTiles(job, landscape, tiles);
    const count = batches.reduce((sum, { rows }) => sum + rows.length / PLANT_STRIDE, 0);
    if (count > budget || tiles.every(({ share }) => share === 1)) return batches;
  }
}

export async function gatherPlants(job: Job, landscape: Landscape, terrain: Terrain): Promise<Plants> {
  const { world, plantBudget: budget = DEFAULT_PLANT_BUDGET } = job;
  announce(job, 'Planting', 0);
  const batches = await overfill(job, landscape, terrain, budget);
  const { rows, ...totals } = await runTask(job, 'seatPlants', { batches, terrain, budget });
  const stands = (landscape.parts.forests ?? []).flatMap(({ layerId, species: all }, forest) =>
    all.map(({ id: species }, index) => ({
      layerId,
      layerName: findLayer(world, layerId)?.name ?? layerId,
      species,
      rows: rows[forest][index],
    })),
  );
  return { ...totals, stands: stands.filter((stand) => stand.rows.length > 0) };
}
