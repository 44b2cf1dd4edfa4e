// The steps of gathering plants that run in workers: plan the tiles, fill them, then trim and seat the plants.
import { crownSpread, PLANT, PLANT_STRIDE, type PlantTile } from '../../../shared/landscape/forest';
import type { Landscape } from '../../../shared/landscape/landscape';
import { plantingsOf } from '../../../shared/landscape/planting';
import { joined } from '../../../shared/math/joined';
import { random } from '../../../shared/math/random';
import { estimatePlanting, fillPlanting } from '../../plants/fillPlanting';
import type { Storey } from '../../solvers/plants/storeys';
import { checkpoint } from '../../solvers/checkpoint';
import { heightOn, type Terrain } from '../terrain';
import { SEATED, SEATED_STRIDE, type Tally } from './stand';
import { reachKeeping, reachWithin, shareAt, type ThinnedStorey } from './thinning';

export interface PlannedTile {
  readonly tile: PlantTile;
  readonly depth: number;
  readonly share: number;
}

/** Some tiles of one planting, with their things end to end. */
export interface Batch {
  readonly planting: number;
  /** How many species the planting has. */
  readonly species: number;
  /** Whether crowns widen as they are thinned. */
  readonly widens: boolean;
  readonly rows: Float32Array;
  /** These have one value for each tile. */
  readonly counts: Uint32Array;
  readonly depths: readonly number[];
  readonly shares: readonly number[];
}

export interface Seated extends Pick<Tally, 'count' | 'fullCount'> {
  readonly planting: number;
  /** For each species, rows of `SEATED_STRIDE`. */
  readonly rows: readonly Float32Array[];
}

export const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

export const trueCountsOf = (batches: readonly Batch[]): number[] =>
  batches.flatMap(({ counts, shares }) => shares.map((share, tile) => counts[tile] / share));

/** How many things of a storey each of some tiles is expected to hold at true density. */
export function surveyPlantTiles(input: {
  landscape: Landscape;
  tiles: readonly PlantTile[];
  storey: ThinnedStorey;
}): number[] {
  const { landscape, tiles, storey } = input;
  const each = plantingsOf(landscape).map((planting) => estimatePlanting(landscape, planting, tiles, storey));
  return tiles.map((_, i) => sumOf(each.map((counts) => counts[i])));
}

/** Fills tiles, and joins their things into one array, which passes between threads without being copied. */
export function fillPlantBatch(input: {
  landscape: Landscape;
  planting: number;
  storey: Storey;
  tiles: PlannedTile[];
}): Batch {
  const { landscape, storey, tiles } = input;
  const planting = plantingsOf(landscape)[input.planting];
  const filled = fillPlanting({ landscape, planting, tiles, only: storey });
  return {
    planting: input.planting,
    species: planting.species.length,
    widens: storey === 'tall' && planting.type === 'forest',
    rows: joined(filled),
    counts: Uint32Array.from(filled, ({ length }) => length / PLANT_STRIDE),
    depths: tiles.map(({ depth }) => depth),
    shares: tiles.map(({ share }) => share),
  };
}

/** Where the things of a storey are cut off. */
export interface Trim {
  readonly storey: ThinnedStorey;
  /** The longest that keeps no more than the budget. */
  readonly reach: number;
  readonly keepsAll: boolean;
}

const countOf = ({ rows }: Batch): number => rows.length / PLANT_STRIDE;

/** The least reach that keeps each thing. It follows from its place, so that an edit elsewhere leaves it be. */
function leastReaches(batch: Batch, storey: ThinnedStorey): Float64Array {
  const { rows, counts, shares, depths } = batch;
  const reaches = new Float64Array(countOf(batch));
  for (let tile = 0, index = 0; tile < counts.length; tile++) {
    checkpoint();
    for (const end = index + counts[tile]; index < end; index++) {
      const row = index * PLANT_STRIDE;
      const luck = random(Math.floor(64 * rows[row + PLANT.x]), Math.floor(64 * rows[row + PLANT.y]), 0);
      reaches[index] = reachKeeping(storey, depths[tile], luck * shares[tile]);
    }
  }
  return reaches;
}

export function trimPlants(input: {
  batches: readonly Batch[];
  storey: ThinnedStorey;
  budget: number;
}): Trim {
  const { batches, storey, budget } = input;
  const count = sumOf(batches.map(countOf));
  if (count <= budget) {
    const depths = batches.flatMap((batch) => batch.depths);
    return { storey, reach: reachWithin(storey, budget, depths, trueCountsOf(batches)), keepsAll: true };
  }
  const reaches = new Float64Array(count);
  batches.reduce((at, batch) => (reaches.set(leastReaches(batch, storey), at), at + countOf(batch)), 0);
  return { storey, reach: reaches.toSorted()[budget], keepsAll: false };
}

/** Sorts the things of a batch that a trim leaves by species, and stands them on the ground. */
export function seatPlants({ batch, trim, terrain }: { batch: Batch; trim: Trim; terrain: Terrain }): Seated {
  const { rows: source, counts, planting, widens } = batch;
  const reaches = trim.keepsAll ? null : leastReaches(batch, trim.storey);
  const ends = new Int32Array(batch.species);
  for (let index = 0; index < countOf(batch); index++)
    if (!reaches || reaches[index] < trim.reach) ends[source[index * PLANT_STRIDE + PLANT.species] | 0]++;
  // In shared memory, they leave the worker without a copy.
  const rows = Array.from(
    ends,
    (count) => new Float32Array(new SharedArrayBuffer(4 * count * SEATED_STRIDE)),
  );
  const count = sumOf([...ends]);
  ends.fill(0);

  let fullCount = 0;
  for (let tile = 0, index = 0; tile < counts.length; tile++) {
    checkpoint();
    const share = Math.min(batch.shares[tile], shareAt(trim.storey, batch.depths[tile], trim.reach));
    const spread = widens ? crownSpread(share) : 1;
    for (const end = index + counts[tile]; index < end; index++) {
      if (reaches && reaches[index] >= trim.reach) continue;
      const row = index * PLANT_STRIDE;
      const species = source[row + PLANT.species] | 0;
      const seated = rows[species];
      const at = ends[species];
      seated[at + SEATED.x] = source[row + PLANT.x];
      seated[at + SEATED.y] = source[row + PLANT.y];
      seated[at + SEATED.z] = heightOn(terrain, source[row + PLANT.x], source[row + PLANT.y]);
      seated[at + SEATED.height] = source[row + PLANT.height];
      seated[at + SEATED.rotation] = source[row + PLANT.rotation];
      seated[at + SEATED.spread] = spread;
      seated[at + SEATED.variant] = source[row + PLANT.variant];
      ends[species] += SEATED_STRIDE;
      if (share === 1) fullCount++;
    }
  }
  return { planting, rows, count, fullCount };
}
