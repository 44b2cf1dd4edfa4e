// Every plant, rock and log of an export: all of them if they fit the budget, and otherwise thinned away from the
// cameras. Herbs outnumber trees many times over, so each storey has a part of the budget to itself.
import { setMaxListeners } from 'node:events';
import { DEFAULT_PLANT_BUDGET, PLANT_STRIDE } from '../../../shared/landscape/forest';
import type { Landscape, PartName } from '../../../shared/landscape/landscape';
import { plantingsOf } from '../../../shared/landscape/planting';
import { joined } from '../../../shared/math/joined';
import { findLayer } from '../../../shared/world/stack';
import type { Storey } from '../../solvers/plants/storeys';
import { announce, phase, runTask, type Job } from '../job';
import type { Terrain } from '../terrain';
import { eyesOf } from './eyes';
import { SEATED_STRIDE, type Plants, type Stand, type Tally } from './stand';
import { sumOf, trueCountsOf, type Batch, type PlannedTile, type Seated, type Survey } from './tasks';
import { reachWithin, shareAt, type ThinnedStorey } from './thinning';

export const PARTS_FOR_PLANTS: readonly PartName[] = [
  'height',
  'water',
  'waters',
  'forests',
  'scatters',
  'canopy',
  'roads',
  'earthwork',
];

/** The low storey has this share of the budget, and whatever the tall one leaves. */
const LOW_SHARE = 0.2;
/** Estimates are rough, so more plants are asked for than the budget, and the excess is trimmed. */
const OVERFILL = { factor: 1.15, extra: 20_000 };
/** Tiles are dealt into a fixed number of batches, so that the result does not depend on the threads. */
const MOST_BATCHES = 24;
const FEWEST_TILES_PER_BATCH = 16;

interface Filled {
  readonly batches: readonly Batch[];
  readonly trueCount: number;
}

async function fillTiles(
  job: Job,
  landscape: Landscape,
  storey: Storey,
  tiles: readonly PlannedTile[],
): Promise<Batch[]> {
  const most = storey === 'placed' ? 1 : MOST_BATCHES;
  const length = Math.max(FEWEST_TILES_PER_BATCH, Math.ceil(tiles.length / most));
  const inputs = plantingsOf(landscape).flatMap((_, planting) =>
    Array.from({ length: Math.ceil(tiles.length / length) }, (_, batch) => ({
      landscape,
      planting,
      storey,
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
      announce(batchJob, 'Planting', ++done / inputs.length);
      return batch;
    }),
  ).finally(() => finished.abort());
}

/** Batches that hold either every thing of a storey, or more than the budget. */
async function overfill(
  job: Job,
  landscape: Landscape,
  storey: ThinnedStorey,
  { tiles, depths, expected }: Survey,
  budget: number,
): Promise<Filled> {
  for (let allowance = budget * OVERFILL.factor + OVERFILL.extra; ; allowance *= 2) {
    const reach = reachWithin(storey, allowance, depths, expected);
    const planned = tiles.map((tile, i) => ({
      tile,
      depth: depths[i],
      share: shareAt(storey, depths[i], reach),
    }));
    const batches = await fillTiles(
      job,
      landscape,
      storey,
      planned.filter(({ share }) => share > 0),
    );
    const count = sumOf(batches.map(({ rows }) => rows.length / PLANT_STRIDE));
    if (count <= budget && reach < Infinity) continue;
    const unfilled = expected.filter((_, i) => planned[i].share === 0);
    return { batches, trueCount: Math.round(sumOf(trueCountsOf(batches)) + sumOf(unfilled)) };
  }
}

function standsOf({ world }: Job, landscape: Landscape, heroes: Seated, others: readonly Seated[]): Stand[] {
  const stands = plantingsOf(landscape).flatMap(({ layerId, species }, planting) =>
    species.map(({ id, role }, index) => {
      const parts = [heroes, ...others].map(({ rows }) => rows[planting]?.[index] ?? new Float32Array());
      return {
        layerId,
        layerName: findLayer(world, layerId)?.name ?? layerId,
        species: id,
        role,
        rows: joined(parts),
        heroes: parts[0].length / SEATED_STRIDE,
      };
    }),
  );
  return stands.filter(({ rows }) => rows.length > 0);
}

function tallyOf({ count, fullCount, fullReach }: Seated, { trueCount }: Filled): Tally {
  return { count, fullCount, fullReach, trueCount };
}

export async function gatherPlants(job: Job, landscape: Landscape, terrain: Terrain): Promise<Plants> {
  const { world, plantBudget: budget = DEFAULT_PLANT_BUDGET } = job;
  announce(job, 'Planting', 0);
  const eyes = eyesOf(world, terrain);
  const seat = (storey: ThinnedStorey, batches: readonly Batch[], most: number): Promise<Seated> =>
    runTask(job, 'seatPlants', { batches, storey, terrain, budget: most });
  const [tallSurvey, lowSurvey] = await Promise.all(
    (['tall', 'low'] as const).map((storey) => runTask(job, 'surveyPlantTiles', { landscape, eyes, storey })),
  );

  const everywhere = tallSurvey.tiles.map((tile) => ({ tile, depth: 1, share: 1 }));
  const heroes = await seat(
    'tall',
    await fillTiles(phase(job, 0.1, 0.1), landscape, 'placed', everywhere),
    Infinity,
  );
  const left = Math.max(0, budget - heroes.count);
  const tallFilled = await overfill(phase(job, 0.1, 0.7), landscape, 'tall', tallSurvey, left);
  const lowBudget = Math.max(Math.floor(LOW_SHARE * left), left - tallFilled.trueCount);
  const lowFilled = await overfill(phase(job, 0.7, 0.9), landscape, 'low', lowSurvey, lowBudget);
  const low = await seat('low', lowFilled.batches, lowBudget);
  const tall = await seat('tall', tallFilled.batches, left - low.count);

  return {
    stands: standsOf(job, landscape, heroes, [tall, low]),
    count: heroes.count + tall.count + low.count,
    trueCount: heroes.count + tallFilled.trueCount + lowFilled.trueCount,
    budget,
    thinned: Math.min(tall.fullReach, low.fullReach) < Infinity,
    tall: tallyOf(tall, tallFilled),
    low: tallyOf(low, lowFilled),
  };
}
