// Fills tiles with a forest's plants. At true density a plant depends only on its place, never on the tiling.
import { HERO_MARK, plantTileBounds, type Forest, type PlantTile } from '../../shared/landscape/forest';
import type { Bounds } from '../../shared/landscape/grid';
import type { Landscape } from '../../shared/landscape/landscape';
import { shapeFor, VARIANTS_PER_AGE } from '../../shared/landscape/plantModel';
import { shareReaching } from '../../shared/landscape/plantReach';
import { joined } from '../../shared/math/joined';
import { RADIANS_PER_DEGREE } from '../../shared/math/scalar';
import { checkpoint } from '../solvers/checkpoint';
import { Candidates } from '../solvers/plants/candidates';
import { isDrowned, obstacleTest, type Footing } from '../solvers/plants/footing';
import { Grower } from '../solvers/plants/growth';
import { Heroes } from '../solvers/plants/heroes';
import { CELL_METRES } from '../solvers/plants/plots';
import { isIn, isTall, type Storey } from '../solvers/plants/storeys';
import type { CellBlock } from '../solvers/plants/thinning';
import { BlockFiller, HEIGHT_VARIATION, type Filling } from './fillBlock';
import { boundsInWorld, boundsOfTiles } from './tiles';

/** A tile is filled in blocks of this many samples of paint a side. */
const BLOCK_SAMPLES = 64;
const HEIGHT_STEP = 0.1;

/** Exports keep an even share of the plants, where 1 is true density. The viewport keeps those that reach it. */
type Thinning = { readonly share: number } | { readonly leastReach: number };

export interface FillInput {
  readonly landscape: Landscape;
  readonly forest: Forest;
  readonly tiles: readonly ({ readonly tile: PlantTile } & Thinning)[];
  /** Without it, all storeys are filled. */
  readonly only?: Storey;
}

function* blocksOf(bounds: Bounds, side: number): Generator<CellBlock> {
  const lastColumn = Math.ceil(bounds.east / CELL_METRES);
  const lastRow = Math.ceil(bounds.north / CELL_METRES);
  for (let south = Math.floor(bounds.south / CELL_METRES); south < lastRow; south += side) {
    for (let west = Math.floor(bounds.west / CELL_METRES); west < lastColumn; west += side) {
      yield { west, south, east: Math.min(west + side, lastColumn), north: Math.min(south + side, lastRow) };
    }
  }
}

function boundsOfBlock({ west, east, south, north }: CellBlock): Bounds {
  return {
    west: west * CELL_METRES,
    east: east * CELL_METRES,
    south: south * CELL_METRES,
    north: north * CELL_METRES,
  };
}

/** No plant of a plot that is shorter than this can reach a distance. */
function leastHeightReaching(distance: number): number {
  let height = 0;
  while (distance > 0 && shareReaching(distance, (height + HEIGHT_STEP) * (1 + HEIGHT_VARIATION)) === 0)
    height += HEIGHT_STEP;
  return height;
}

/** Heroes stand on any slope, and no thinning takes them, but they too keep out of water and off roads. */
function heroesOn(tile: PlantTile, { grower, heroes, isFree }: Filling, mark: number): Float32Array {
  const { west, east, south, north } = plantTileBounds(tile);
  return Float32Array.from(
    heroes.all.flatMap(({ hero, species }) => {
      const [x, y] = [hero.x, hero.y].map(Math.fround);
      if (x < west || x >= east || y < south || y >= north || !isFree(x, y)) return [];
      const age = hero.height / grower.forest.species[species].traits.height;
      const shape = shapeFor(age, (hero.variant % VARIANTS_PER_AGE) / VARIANTS_PER_AGE);
      return [
        x,
        y,
        hero.height,
        ((360 - hero.rotationDeg) % 360) * RADIANS_PER_DEGREE,
        species,
        shape + mark,
      ];
    }),
  );
}

function grownWithin(bounds: Bounds, landscape: Landscape, filling: Filling): Float32Array[] {
  if (filling.share <= 0 || isDrowned(landscape, bounds)) return [];
  // A thinner forest needs fewer samples of paint.
  const paintStep = Math.max(1, Math.floor(filling.cellShare ** -0.5));
  return [...blocksOf(bounds, BLOCK_SAMPLES * paintStep)].flatMap((block) => {
    checkpoint();
    const area = boundsOfBlock(block);
    const growthAt = !isDrowned(landscape, area) && filling.grower.over(area, paintStep * CELL_METRES);
    return growthAt ? [new BlockFiller(filling, block, growthAt).fill()] : [];
  });
}

/** For each tile, its plants as rows of `PLANT_STRIDE` floats. */
export function fillPlants({ landscape, forest, tiles, only }: FillInput): Float32Array[] {
  if (only === 'placed' && forest.tending.heroes.length === 0) return tiles.map(() => new Float32Array());
  const obstacleAt = obstacleTest(landscape, boundsOfTiles(tiles.map(({ tile }) => tile)));
  const isFree: Footing = (x, y) => obstacleAt(x, y) === null;
  const ground = { grid: landscape.grid, height: landscape.parts.height };
  const [grower, heroes] = [new Grower(forest), new Heroes(forest)];
  const wanted = forest.species.filter((species) => isIn(only, species));
  const leastHeights = new Float64Array(forest.species.length);
  const candidates = new Candidates(forest, leastHeights);
  return tiles.map(({ tile, ...thinning }) => {
    const { share, leastReach } = { share: 1, leastReach: 0, ...thinning };
    const leastHeight = leastHeightReaching(leastReach);
    forest.species.forEach(
      (species, i) => (leastHeights[i] = wanted.includes(species) ? leastHeight : Infinity),
    );
    // Spelt out, since a spread would give each a shape of its own, which slows every read.
    const filling = {
      grower,
      heroes,
      ground,
      isFree,
      candidates,
      share,
      leastReach,
      cellShare: share * shareReaching(leastReach),
      withTall: wanted.some(isTall),
    };
    const grown =
      wanted.length > 0 ? grownWithin(boundsInWorld(tile, landscape.size), landscape, filling) : [];
    const withHeroes = only === undefined || only === 'placed';
    const placed = withHeroes
      ? heroesOn(tile, filling, 'leastReach' in thinning ? HERO_MARK : 0)
      : new Float32Array();
    return joined([...grown, placed]);
  });
}
