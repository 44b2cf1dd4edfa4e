// The steps of gathering plants that run in workers: plan the tiles, fill them, then trim and seat the plants.
import { crownSpread, PLANT, PLANT_STRIDE } from '../../../shared/landscape/forest';
import type { Forest, PlantTile } from '../../../shared/landscape/forest';
import type { Landscape } from '../../../shared/landscape/landscape';
import type { Vec3 } from '../../../shared/math/vector';
import { estimatePlants } from '../../plants/estimate';
import { fillPlants } from '../../plants/fillPlants';
import { checkpoint } from '../../solvers/checkpoint';
import { heightOn, type Terrain } from '../terrain';
import { SEATED, SEATED_STRIDE, type Plants } from './stand';
import { depthsInForest, reachWithin, shareAt, tilesCovering } from './thinning';

export interface PlannedTile {
  readonly tile: PlantTile;
  readonly depth: number;
  readonly share: number;
}

/** Some tiles of one forest, with their plants end to end. */
export interface Batch {
  readonly forest: number;
  /** How many species the forest has. */
  readonly species: number;
  readonly rows: Float32Array;
  /** These have one value for each tile. */
  readonly counts: Uint32Array;
  readonly depths: readonly number[];
  readonly shares: readonly number[];
}

export interface Seated extends Omit<Plants, 'stands'> {
  /** Rows of `SEATED_STRIDE`, by forest and then by species. */
  readonly rows: readonly (readonly Float32Array[])[];
}

const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/** Tiles over the world, with shares at which all its forests are expected to hold `allowance` plants. */
export function planPlantTiles(input: { landscape: Landscape; eye: Vec3; allowance: number }): PlannedTile[] {
  const { landscape, eye, allowance } = input;
  const tiles = tilesCovering(landscape.size, eye);
  const byForest = (landscape.parts.forests ?? []).map((forest) => estimatePlants(landscape, forest, tiles));
  const expected = tiles.map((_, i) => sumOf(byForest.map((counts) => counts[i])));
  const depths = depthsInForest(tiles, expected, eye);
  const reach = reachWithin(allowance, depths, expected);
  return tiles.map((tile, i) => ({ tile, depth: depths[i], share: shareAt(depths[i], reach) }));
}

/** Fills tiles, and joins their plants into one array, which passes between threads without being copied. */
export function fillPlantBatch(input: { landscape: Landscape; forest: number; tiles: PlannedTile[] }): Batch {
  const { landscape, forest, tiles } = input;
  const forests: readonly Forest[] = landscape.parts.forests ?? [];
  const filled = fillPlants({ landscape, forest: forests[forest], tiles });
  const rows = new Float32Array(sumOf(filled.map(({ length }) => length)));
  let end = 0;
  for (const plants of filled) {
    rows.set(plants, end);
    end += plants.length;
  }
  return {
    forest,
    species: forests[forest].species.length,
    rows,
    counts: Uint32Array.from(filled, ({ length }) => length / PLANT_STRIDE),
    depths: tiles.map(({ depth }) => depth),
    shares: tiles.map(({ share }) => share),
  };
}

/** Visits, evenly spaced, the plants that a shorter reach keeps, and never more than a budget. */
function forEachKept(
  batches: readonly Batch[],
  { reach, budget }: { reach: number; budget: number },
  visit: (batch: Batch, row: number, share: number) => void,
): void {
  let owed = 0;
  let kept = 0;
  for (const batch of batches) {
    let row = 0;
    for (const [tile, count] of batch.counts.entries()) {
      checkpoint();
      const share = Math.min(batch.shares[tile], shareAt(batch.depths[tile], reach));
      for (let plant = 0; plant < count; plant++, row += PLANT_STRIDE) {
        owed += share / batch.shares[tile];
        if (owed < kept + 1 || kept === budget) continue;
        kept++;
        visit(batch, row, share);
      }
    }
  }
}

/** Trims filled tiles to a budget, now that their real counts are known, and stands the plants on a terrain. */
export function seatPlants(input: { batches: readonly Batch[]; terrain: Terrain; budget: number }): Seated {
  const { batches, terrain, budget } = input;
  const trueCounts = batches.flatMap(({ counts, shares }) =>
    shares.map((share, tile) => counts[tile] / share),
  );
  const depths = batches.flatMap((batch) => batch.depths);
  const limit = { reach: reachWithin(budget, depths, trueCounts), budget };

  const tallies: number[][] = [];
  for (const { forest, species } of batches) tallies[forest] ??= Array.from({ length: species }, () => 0);
  let fullCount = 0;
  forEachKept(batches, limit, (batch, row, share) => {
    tallies[batch.forest][batch.rows[row + PLANT.species]]++;
    if (share === 1) fullCount++;
  });

  const rows = tallies.map((counts) => counts.map((count) => new Float32Array(count * SEATED_STRIDE)));
  const ends = tallies.map((counts) => counts.map(() => 0));
  forEachKept(batches, limit, ({ forest, rows: source }, row, share) => {
    const species = source[row + PLANT.species];
    const [seated, at] = [rows[forest][species], ends[forest][species]];
    seated[at + SEATED.x] = source[row + PLANT.x];
    seated[at + SEATED.y] = source[row + PLANT.y];
    seated[at + SEATED.z] = heightOn(terrain, source[row + PLANT.x], source[row + PLANT.y]);
    seated[at + SEATED.height] = source[row + PLANT.height];
    seated[at + SEATED.rotation] = source[row + PLANT.rotation];
    seated[at + SEATED.spread] = crownSpread(share);
    seated[at + SEATED.variant] = source[row + PLANT.variant];
    ends[forest][species] += SEATED_STRIDE;
  });

  return {
    rows,
    count: sumOf(tallies.flat()),
    budget,
    thinned: limit.reach < Infinity,
    trueCount: Math.round(sumOf(trueCounts)),
    fullCount,
    fullReach: limit.reach,
  };
}
