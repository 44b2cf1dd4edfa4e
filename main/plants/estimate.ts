// Counts a forest's plants from a few probes, without placing any.
import type { Forest, PlantTile } from '../../shared/landscape/forest';
import { distanceTo, type Bounds } from '../../shared/landscape/grid';
import type { Landscape } from '../../shared/landscape/landscape';
import { slopeAt } from '../../shared/landscape/sampling';
import { random } from '../../shared/math/random';
import { clamp, mix } from '../../shared/math/scalar';
import { SLOPE_BINS } from '../../shared/brushes/patch';
import { checkpoint } from '../solvers/checkpoint';
import { isDrowned, obstacleTest } from '../solvers/plants/footing';
import { Grower, isSampled, type Source } from '../solvers/plants/growth';
import { Heroes } from '../solvers/plants/heroes';
import { slopeBinOf } from '../solvers/plants/patches/bins';
import { CELL_METRES, PLOT_CELLS, RECORD, RECORD_STRIDE } from '../solvers/plants/plots';
import { isIn, isTall, type Storey } from '../solvers/plants/storeys';
import { LEAST_SNAG } from './fillBlock';
import { boundsInWorld, boundsOfTiles } from './tiles';

/** Probes along a tile's side. There are more on larger tiles, and enough to find the finest stroke. */
const FEWEST_PROBES = 8;
const MOST_PROBES = 192;
const PROBES_PER_BRUSH_RADIUS = 2;
const PLOT_AREA = (PLOT_CELLS * CELL_METRES) ** 2;

/** Plants to the square metre. */
type Density = (source: Source, slope: number) => number;

/** Of the plants of some species and of a least height. Each plot is gone through once. */
export function densityOf(counted: readonly boolean[], leastHeight: number): Density {
  const known = new Map<Source, Float64Array>();
  const count = (source: Source): Float64Array => {
    const { plants } = source;
    const counts = new Float64Array(isSampled(source) ? SLOPE_BINS : 1);
    for (let index = 0, at = 0; at < plants.length; index++, at += RECORD_STRIDE) {
      if (!counted[plants[at + RECORD.species]] || plants[at + RECORD.height] < leastHeight) continue;
      for (let bin = 0; bin < counts.length; bin++)
        counts[bin] += isSampled(source) ? source.chances[index * SLOPE_BINS + bin] : 1;
    }
    known.set(source, counts);
    return counts;
  };
  return (source, slope) =>
    (known.get(source) ?? count(source))[isSampled(source) ? slopeBinOf(slope) : 0] / PLOT_AREA;
}

/** Gives the expected number of grown plants within any part of an area. */
function grownCounter(
  landscape: Landscape,
  forest: Forest,
  area: Bounds,
  only?: Storey,
): (bounds: Bounds, fewestProbes: number) => number {
  if (!forest.species.some((species) => isIn(only, species))) return () => 0;
  const grower = new Grower(forest);
  const obstacleAt = obstacleTest(landscape, area);
  const ground = { grid: landscape.grid, height: landscape.parts.height };
  const living = densityOf(
    forest.species.map((species) => isIn(only, species)),
    0,
  );
  const burnt = densityOf(
    forest.species.map((species) => isIn(only, species) && isTall(species)),
    LEAST_SNAG,
  );
  return (bounds, fewestProbes) => {
    const { west, east, south, north } = bounds;
    if (east <= west || north <= south || isDrowned(landscape, bounds)) return 0;
    const side = Math.max(east - west, north - south);
    const forStrokes = Math.ceil((PROBES_PER_BRUSH_RADIUS * side) / grower.paintwork.finestBrush(bounds));
    const probes = clamp(forStrokes, fewestProbes, MOST_PROBES);
    const growthAt = grower.over(bounds, side / probes);
    if (!growthAt) return 0;

    let density = 0;
    for (let row = 0; row < probes; row++) {
      for (let column = 0; column < probes; column++) {
        const x = mix(west, east, (column + random(column, row, west)) / probes);
        const y = mix(south, north, (row + random(row, column, south + 1)) / probes);
        const growth = growthAt(x, y);
        if (!growth) continue;
        const slope = slopeAt(ground, x, y);
        if ((slope > forest.steepestSlope && !growth.anyway) || obstacleAt(x, y)) continue;
        density += growth.keep * living(growth.source, slope);
        if (growth.dead) density += growth.dead.keep * burnt(growth.dead.source, slope);
      }
    }
    return (density / probes ** 2) * (east - west) * (north - south);
  };
}

/**
 * The expected number of plants in each tile at true density. It counts those that are crowded out at seams, as a
 * thinned fill does, so it runs a few per cent high and is safe to budget by.
 */
export function estimatePlants(
  landscape: Landscape,
  forest: Forest,
  tiles: readonly PlantTile[],
  only?: Storey,
): number[] {
  const countGrown = grownCounter(landscape, forest, boundsOfTiles(tiles), only);
  const heroes = only === undefined || only === 'placed' ? new Heroes(forest).all : [];
  return tiles.map((tile) => {
    checkpoint();
    const bounds = boundsInWorld(tile, landscape.size);
    const placed = heroes.filter(({ hero }) => distanceTo(bounds, hero.x, hero.y) === 0).length;
    return placed + (only === 'placed' ? 0 : countGrown(bounds, FEWEST_PROBES * (1 + tile.level)));
  });
}
