// Fills tiles with a scatter's rocks and logs. At true density a thing depends only on its place, never on the tiling.
import { PLANT_TILE_METRES, type PlantTile } from '../../shared/landscape/forest';
import type { Bounds, Grid } from '../../shared/landscape/grid';
import type { Landscape } from '../../shared/landscape/landscape';
import { SHAPES_PER_SPECIES } from '../../shared/landscape/plantModel';
import { plantReach, shareReaching } from '../../shared/landscape/plantReach';
import type { Scatter } from '../../shared/landscape/scatter';
import { random } from '../../shared/math/random';
import { clamp, mix } from '../../shared/math/scalar';
import { checkpoint } from '../solvers/checkpoint';
import { forEachKeptCell } from '../solvers/plants/thinning';
import { Placement, type ChanceAt } from '../solvers/scatter/placement';
import { heightIn, sizeClassesOf, type SizeClass } from '../solvers/scatter/sizeClasses';
import type { FillInput } from './fillPlants';
import { boundsInWorld, boundsOfTiles } from './tiles';
import type { Storey } from '../solvers/plants/storeys';

/** Paint is drawn in blocks of this many cells a side, which at true density are tiles of the lowest level. */
const PAINT_CELLS = 128;
/** An estimate looks at the square of this many places in a tile, and averages over this many heights. */
const PROBES = 5;
/** A class that is no taller than this, in metres, is of the low storey. */
const LOW_HEIGHT = 2;

/** What each of a candidate's random numbers decides. */
const DRAW = { x: 0, y: 1, height: 2, kept: 3, rotation: 4, variant: 5, thinning: 6 } as const;

function classesOf(scatter: Scatter, only: Storey | undefined): SizeClass[] {
  const storeyOf = ({ shortest }: SizeClass): Storey => (2 * shortest <= LOW_HEIGHT ? 'low' : 'tall');
  return sizeClassesOf(scatter).filter(
    (sizes) => scatter.amounts[sizes.species] > 0 && (!only || storeyOf(sizes) === only),
  );
}

interface Filling {
  readonly placement: Placement;
  readonly share: number;
  readonly leastReach: number;
  readonly rows: number[];
}

/** Adds the things of one class within some bounds. The cheapest tests come first, since most candidates fail. */
function fillClass(
  { placement, share, leastReach, rows }: Filling,
  sizes: SizeClass,
  bounds: Bounds,
  chanceAt: ChanceAt,
): void {
  const { cell, key, species } = sizes;
  const { west, east, south, north } = bounds;
  const block = {
    west: Math.floor(west / cell),
    east: Math.ceil(east / cell),
    south: Math.floor(south / cell),
    north: Math.ceil(north / cell),
  };
  checkpoint();
  forEachKeptCell(block, share, key + DRAW.thinning, (column, row) => {
    // Rounded as they will be stored, so that the place that is tested is the place that is drawn.
    const x = Math.fround((column + random(column, row, key + DRAW.x)) * cell);
    const y = Math.fround((row + random(column, row, key + DRAW.y)) * cell);
    if (x < west || x >= east || y < south || y >= north) return;
    const height = Math.fround(heightIn(sizes, random(column, row, key + DRAW.height)));
    if (leastReach > 0 && plantReach(x, y, height) < leastReach) return;
    const luck = random(column, row, key + DRAW.kept);
    const chance = chanceAt(x, y);
    if (luck >= chance || luck >= chance * placement.shareOf(sizes, height)) return;
    const thing = placement.laid(sizes, x, y, height, random(column, row, key + DRAW.rotation));
    const variant = Math.floor(SHAPES_PER_SPECIES * random(column, row, key + DRAW.variant));
    if (placement.resting.canRest(thing)) rows.push(x, y, height, thing.rotation, species, variant);
  });
}

/** The parts of some bounds in each square of a side, with the grid on which its paint is drawn. */
function* blocksOf({ west, east, south, north }: Bounds, side: number): Generator<[Bounds, Grid]> {
  for (let y = Math.floor(south / side) * side; y < north; y += side) {
    for (let x = Math.floor(west / side) * side; x < east; x += side) {
      const samples = PAINT_CELLS + 1;
      yield [
        {
          west: Math.max(x, west),
          east: Math.min(x + side, east),
          south: Math.max(y, south),
          north: Math.min(y + side, north),
        },
        { columns: samples, rows: samples, cell: side / PAINT_CELLS, west: x, north: y + side },
      ];
    }
  }
}

/** A thinner tile needs coarser paint. */
function blockSide({ level }: PlantTile, share: number): number {
  return PLANT_TILE_METRES * 2 ** clamp(Math.floor(-Math.log2(share) / 2), 0, level);
}

/** For each tile, its things as rows of `PLANT_STRIDE` floats. */
export function fillScatter(
  landscape: Landscape,
  scatter: Scatter,
  tiles: FillInput['tiles'],
  only?: Storey,
): Float32Array[] {
  const classes = classesOf(scatter, only);
  if (classes.length === 0) return tiles.map(() => new Float32Array());
  const placement = new Placement(landscape, scatter, boundsOfTiles(tiles.map(({ tile }) => tile)));
  return tiles.map(({ tile, ...thinning }) => {
    const { share, leastReach } = { share: 1, leastReach: 0, ...thinning };
    const seen = classes.filter(({ shortest }) => share * shareReaching(leastReach, 2 * shortest) > 0);
    if (seen.length === 0) return new Float32Array();
    const filling: Filling = { placement, share, leastReach, rows: [] };
    const side = blockSide(tile, share * shareReaching(leastReach));
    for (const [bounds, grid] of blocksOf(boundsInWorld(tile, landscape.size), side)) {
      const chanceFor = placement.chancesOver(grid);
      if (chanceFor) for (const sizes of seen) fillClass(filling, sizes, bounds, chanceFor(sizes.sort));
    }
    return new Float32Array(filling.rows);
  });
}

/** How many things of a class lie on a square metre where the chance is 1. */
function fullDensityOf(placement: Placement, sizes: SizeClass): number {
  let sum = 0;
  for (let i = 0; i < PROBES; i++) sum += placement.shareOf(sizes, heightIn(sizes, (i + 0.5) / PROBES));
  return sum / PROBES / sizes.cell ** 2;
}

/** The expected number of things in each tile at true density, from a few probes. */
export function estimateScatter(
  landscape: Landscape,
  scatter: Scatter,
  tiles: readonly PlantTile[],
  only?: Storey,
): number[] {
  const placement = new Placement(landscape, scatter, boundsOfTiles(tiles));
  const classes = classesOf(scatter, only);
  const densities = classes.map((sizes) => fullDensityOf(placement, sizes));
  return tiles.map((tile) => {
    checkpoint();
    let expected = 0;
    for (const [bounds, grid] of blocksOf(boundsInWorld(tile, landscape.size), blockSide(tile, 0))) {
      const { west, east, south, north } = bounds;
      const chanceFor = placement.chancesOver(grid);
      for (let probe = 0; chanceFor && probe < PROBES ** 2; probe++) {
        const x = mix(west, east, ((probe % PROBES) + random(probe, tile.x, tile.y)) / PROBES);
        const y = mix(
          south,
          north,
          (Math.floor(probe / PROBES) + random(tile.x, probe, tile.y + 1)) / PROBES,
        );
        if (!placement.resting.isFree(x, y)) continue;
        const density = classes.reduce((sum, { sort }, i) => sum + densities[i] * chanceFor(sort)(x, y), 0);
        expected += (density * (east - west) * (north - south)) / PROBES ** 2;
      }
    }
    return expected;
  });
}
