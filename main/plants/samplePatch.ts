// Measures the plants of every forest within a circle.
import { PLANT, PLANT_STRIDE, PLANT_TILE_METRES } from '../../shared/landscape/forest';
import { boundsAround } from '../../shared/landscape/grid';
import type { Landscape } from '../../shared/landscape/landscape';
import type { PatchStatistics } from '../../shared/brushes/patch';
import { footingTest } from '../solvers/plants/footing';
import { patchGround, type Disc } from '../solvers/plants/patches/ground';
import { measurePatch, type SampledPlant } from '../solvers/plants/patches/measure';
import { fillPlants } from './fillPlants';

const FEWEST_PLANTS = 8;

/** The tiles along one axis that a span touches. */
function tilesAlong(from: number, to: number): number[] {
  const [first, last] = [from, to].map((metres) => Math.floor(metres / PLANT_TILE_METRES));
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

export function samplePatch({ landscape, disc }: { landscape: Landscape; disc: Disc }): PatchStatistics {
  const area = boundsAround(disc.x, disc.y, disc.radius);
  const ground = patchGround(
    { grid: landscape.grid, height: landscape.parts.height },
    disc,
    footingTest(landscape, Infinity, area),
  );
  const tiles = tilesAlong(area.west, area.east).flatMap((x) =>
    tilesAlong(area.south, area.north).map((y) => ({ tile: { level: 0, x, y }, share: 1 })),
  );
  const plants: SampledPlant[] = [];
  for (const forest of landscape.parts.forests ?? []) {
    for (const rows of fillPlants({ landscape, forest, tiles })) {
      for (let at = 0; at < rows.length; at += PLANT_STRIDE) {
        const [x, y, height] = [rows[at + PLANT.x], rows[at + PLANT.y], rows[at + PLANT.height]];
        if (ground.holds(x, y))
          plants.push({ x, y, height, species: forest.species[rows[at + PLANT.species]].id });
      }
    }
  }
  if (plants.length < FEWEST_PLANTS)
    throw new Error(
      `A sample needs at least ${FEWEST_PLANTS} plants, and this has ${plants.length}. Widen it, or click in a wood.`,
    );
  return measurePatch(plants, ground);
}
