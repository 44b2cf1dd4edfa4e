// The steps of gathering plants that run in workers: plan the tiles, fill them, then trim and seat the plants.
import { crownSpread, PLANT, PLANT_STRIDE, type PlantTile } from '../../../shared/landscape/forest';
import type { Landscape } from '../../../shared/landscape/landscape';
import { plantingsOf } from '../../../shared/landscape/planting';
import { joined } from '../../../shared/math/joined';
import { random } from '../../../shared/math/random';
import type { Vec3 } from '../../../shared/math/vector';
import { estimatePlanting, fillPlanting } from '../../plants/fillPlanting';
import type { Storey } from '../../solvers/plants/storeys';
import { checkpoint } from '../../solvers/checkpoint';
import { heightOn, type Terrain } from '../terrain';
import { SEATED, SEATED_STRIDE, type Tally } from './stand';
import {
  depthsInForest,
  reachKeeping,
  reachWithin,
  shareAt,
  tilesCovering,
  type ThinnedStorey,
} from './thinning';

/** Tiles over the world, with how many things of one storey each is expected to hold at true density. */
export interface Survey {
  readonly tiles: readonly PlantTile[];
  readonly depths: readonly number[];
  readonly expected: readonly number[];
}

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

export interface Seated extends Omit<Tally, 'trueCount'> {
  /** Rows of `SEATED_STRIDE`, by planting and then by species. A planting that had no batch has none. */
  readonly rows: readonly (readonly Float32Array[] | undefined)[];
}

export const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

export const trueCountsOf = (batches: readonly Batch[]): number[] =>
  batches.flatMap(({ counts, shares }) => shares.map((share, tile) => counts[tile] / share));

export function surveyPlantTiles(input: {
  landscape: Landscape;
  eyes: Vec3[];
  storey: ThinnedStorey;
}): Survey {
  const { landscape, eyes, storey } = input;
  const tiles = tilesCovering(landscape.size, eyes);
  const each = plantingsOf(landscape).map((planting) => estimatePlanting(landscape, planting, tiles, storey));
  const expected = tiles.map((_, i) => sumOf(each.map((counts) => counts[i])));
  return { tiles, expected, depths: depthsInForest(tiles, expected, eyes) };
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

/** For each thing of some batches in turn, the least reach that keeps it. It follows from its place, so that an edit elsewhere leaves it be. */
function leastReaches(batches: readonly Batch[], storey: ThinnedStorey): Float64Array {
  const reaches = new Float64Array(sumOf(batches.map(({ rows }) => rows.length / PLANT_STRIDE)));
  let index = 0;
  for (const { rows, counts, shares, depths } of batches) {
    let row = 0;
    for (const [tile, count] of counts.entries()) {
      checkpoint();
      for (let plant = 0; plant < count; plant++, row += PLANT_STRIDE) {
        const luck = random(Math.floor(64 * rows[row + PLANT.x]), Math.floor(64 * rows[row + PLANT.y]), 0);
        reaches[index++] = reachKeeping(storey, depths[tile], luck * shares[tile]);
      }
    }
  }
  return reaches;
}

/** The longest reach that keeps no more than a budget, and which things it keeps. */
function trimmed(
  batches: readonly Batch[],
  storey: ThinnedStorey,
  budget: number,
): { reach: number; isKept: (index: number) => boolean } {
  if (sumOf(batches.map(({ rows }) => rows.length / PLANT_STRIDE)) <= budget) {
    const depths = batches.flatMap((batch) => batch.depths);
    return { reach: reachWithin(storey, budget, depths, trueCountsOf(batches)), isKept: () => true };
  }
  const reaches = leastReaches(batches, storey);
  const reach = reaches.toSorted()[budget];
  return { reach, isKept: (index) => reaches[index] < reach };
}

function forEachKept(
  batches: readonly Batch[],
  { storey, reach, isKept }: { storey: ThinnedStorey } & ReturnType<typeof trimmed>,
  visit: (batch: Batch, row: number, share: number) => void,
): void {
  let index = 0;
  for (const batch of batches) {
    let row = 0;
    for (const [tile, count] of batch.counts.entries()) {
      checkpoint();
      const share = Math.min(batch.shares[tile], shareAt(storey, batch.depths[tile], reach));
      for (let plant = 0; plant < count; plant++, row += PLANT_STRIDE)
        if (isKept(index++)) visit(batch, row, share);
    }
  }
}

/** Trims filled tiles to a budget, now that their real counts are known, and stands the things on a terrain. */
export function seatPlants(input: {
  batches: readonly Batch[];
  storey: ThinnedStorey;
  terrain: Terrain;
  budget: number;
}): Seated {
  const { batches, storey, terrain, budget } = input;
  const limit = { storey, ...trimmed(batches, storey, budget) };

  const tallies: number[][] = [];
  for (const { planting, species } of batches) tallies[planting] ??= Array.from({ length: species }, () => 0);
  let fullCount = 0;
  forEachKept(batches, limit, (batch, row, share) => {
    tallies[batch.planting][batch.rows[row + PLANT.species]]++;
    if (share === 1) fullCount++;
  });

  const rows = tallies.map((counts) => counts.map((count) => new Float32Array(count * SEATED_STRIDE)));
  const ends = tallies.map((counts) => counts.map(() => 0));
  forEachKept(batches, limit, ({ planting, widens, rows: source }, row, share) => {
    const species = source[row + PLANT.species] | 0;
    const seated = rows[planting][species];
    const at = ends[planting][species];
    seated[at + SEATED.x] = source[row + PLANT.x];
    seated[at + SEATED.y] = source[row + PLANT.y];
    seated[at + SEATED.z] = heightOn(terrain, source[row + PLANT.x], source[row + PLANT.y]);
    seated[at + SEATED.height] = source[row + PLANT.height];
    seated[at + SEATED.rotation] = source[row + PLANT.rotation];
    seated[at + SEATED.spread] = widens && share < 1 ? crownSpread(share) : 1;
    seated[at + SEATED.variant] = source[row + PLANT.variant];
    ends[planting][species] += SEATED_STRIDE;
  });

  return { rows, count: sumOf(tallies.flat()), fullCount, fullReach: limit.reach };
}
