// Every plant, rock and log of an export: all of them if they fit the budget, and otherwise thinned away from the
// cameras. Herbs outnumber trees many times over, so each storey has a part of the budget to itself.
import {
  DEFAULT_PLANT_BUDGET,
  PLANT_STRIDE,
  plantTileBounds,
  type PlantTile,
} from '../../../shared/landscape/forest';
import type { Landscape, PartName } from '../../../shared/landscape/landscape';
import { plantingsOf } from '../../../shared/landscape/planting';
import { joined } from '../../../shared/math/joined';
import type { Vec3 } from '../../../shared/math/vector';
import { findLayer } from '../../../shared/world/stack';
import type { Storey } from '../../solvers/plants/storeys';
import { announce, phase, runTask, runTasks, type Job } from '../job';
import type { Terrain } from '../terrain';
import { eyesOf } from './eyes';
import { SEATED_STRIDE, type Plants, type Stand, type Tally } from './stand';
import { sumOf, trueCountsOf, type Batch, type PlannedTile, type Seated } from './tasks';
import { depthsInForest, reachWithin, shareAt, tilesCovering, type ThinnedStorey } from './thinning';
import { overlap } from '../../../shared/landscape/grid';
import { keeps } from '../selection';

export const PARTS_FOR_PLANTS: readonly PartName[] = [
  'height',
  'water',
  'waters',
  'forests',
  'scatters',
  'canopy',
  'roads',
  'pads',
  'settlements',
  'earthwork',
  'lavas',
];

/** The low storey has this share of the budget, and whatever the tall one leaves. */
const LOW_SHARE = 0.2;
/** Estimates are rough, so more plants are asked for than the budget, and the excess is trimmed. */
const OVERFILL = { factor: 1.15, extra: 20_000 };
/** Each batch of tiles carries the landscape to a thread, so there are few. The result is the same with any number. */
const MOST_BATCHES = { survey: 1, fill: 12 };
const FEWEST_TILES_PER_BATCH = 16;

/** Tiles over the world, with how many things of one storey each is expected to hold at true density. */
interface Survey {
  readonly tiles: readonly PlantTile[];
  readonly depths: readonly number[];
  readonly expected: readonly number[];
}

interface SeatedStorey extends Omit<Tally, 'trueCount'> {
  readonly batches: readonly Seated[];
}

interface Filled {
  readonly batches: readonly Batch[];
  readonly trueCount: number;
}

function batchesOf<T>(tiles: readonly T[], most: number): T[][] {
  const length = Math.max(FEWEST_TILES_PER_BATCH, Math.ceil(tiles.length / most));
  return Array.from({ length: Math.ceil(tiles.length / length) }, (_, i) =>
    tiles.slice(i * length, (i + 1) * length),
  );
}

async function survey(
  job: Job,
  landscape: Landscape,
  storey: ThinnedStorey,
  eyes: readonly Vec3[],
): Promise<Survey> {
  const { region } = job;
  const all = tilesCovering(landscape.size, eyes).filter(
    (tile) => !region || overlap(region, plantTileBounds(tile)),
  );
  const inputs = batchesOf(all, MOST_BATCHES.survey).map((tiles) => ({ landscape, tiles, storey }));
  const expected = (await runTasks(job, 'surveyPlantTiles', inputs)).flat();
  return { tiles: all, expected, depths: depthsInForest(all, expected, eyes) };
}

function fillTiles(
  job: Job,
  landscape: Landscape,
  storey: Storey,
  tiles: readonly PlannedTile[],
): Promise<Batch[]> {
  const batches = batchesOf(tiles, storey === 'placed' ? 1 : MOST_BATCHES.fill);
  const inputs = plantingsOf(landscape).flatMap(({ layerId }, planting) =>
    keeps(job, layerId) ? batches.map((batch) => ({ landscape, planting, storey, tiles: batch })) : [],
  );
  return runTasks(job, 'fillPlantBatch', inputs, (share) => announce(job, 'Planting', share));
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

async function seatStorey(
  job: Job,
  terrain: Terrain,
  storey: ThinnedStorey,
  filled: readonly Batch[],
  budget: number,
): Promise<SeatedStorey> {
  const trim = await runTask(job, 'trimPlants', { batches: filled, storey, budget });
  const inputs = filled.filter(({ rows }) => rows.length > 0).map((batch) => ({ batch, trim, terrain }));
  const batches = await runTasks(job, 'seatPlants', inputs);
  const total = (name: 'count' | 'fullCount'): number => sumOf(batches.map((batch) => batch[name]));
  return { batches, count: total('count'), fullCount: total('fullCount'), fullReach: trim.reach };
}

function standsOf(
  { world }: Job,
  landscape: Landscape,
  heroes: SeatedStorey,
  others: readonly SeatedStorey[],
): Stand[] {
  const stands = plantingsOf(landscape).flatMap(({ layerId, species }, planting) =>
    species.map(({ id, role }, index) => {
      const partsOf = ({ batches }: SeatedStorey): Float32Array[] =>
        batches.filter((batch) => batch.planting === planting).map(({ rows }) => rows[index]);
      return {
        layerId,
        layerName: findLayer(world, layerId)?.name ?? layerId,
        species: id,
        role,
        rows: joined([heroes, ...others].flatMap(partsOf)),
        heroes: joined(partsOf(heroes)).length / SEATED_STRIDE,
      };
    }),
  );
  return stands.filter(({ rows }) => rows.length > 0);
}

function tallyOf({ count, fullCount, fullReach }: SeatedStorey, { trueCount }: Filled): Tally {
  return { count, fullCount, fullReach, trueCount };
}

export async function gatherPlants(job: Job, landscape: Landscape, terrain: Terrain): Promise<Plants> {
  const { world, plantBudget: budget = DEFAULT_PLANT_BUDGET } = job;
  announce(job, 'Planting', 0);
  const eyes = eyesOf(world, terrain);
  const seat = seatStorey.bind(null, job, terrain);
  const [tallSurvey, lowSurvey] = await Promise.all(
    (['tall', 'low'] as const).map((storey) => survey(job, landscape, storey, eyes)),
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
