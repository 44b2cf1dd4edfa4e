// Fills tiles with a forest's plants. At true density a plant depends only on its place, never on the tiling.
import type { Forest, PlantTile } from '../../shared/landscape/forest';
import type { Bounds, Grid } from '../../shared/landscape/grid';
import type { Landscape } from '../../shared/landscape/landscape';
import { shapeFor } from '../../shared/landscape/plantModel';
import { plantReach, shareReaching } from '../../shared/landscape/plantReach';
import { random } from '../../shared/math/random';
import { checkpoint } from '../solvers/checkpoint';
import {
  centreOfCell,
  copyCell,
  isCrowdedOut,
  type Candidate,
  type CopiedCell,
} from '../solvers/plants/candidates';
import { footingTest, isDrowned, type Footing } from '../solvers/plants/footing';
import { CELL_METRES } from '../solvers/plants/plots';
import { Paintwork } from '../solvers/plants/presence';
import { forEachKeptCell, type CellBlock } from '../solvers/plants/thinning';
import { joined } from '../../shared/math/joined';
import { boundsInWorld, boundsOfTiles } from './tiles';

/** A tile is filled in blocks of this many samples of paint a side. */
const BLOCK_SAMPLES = 64;
/** In a thinner forest a plant's rivals are mostly gone, so it is not worth looking for them. */
const LEAST_CROWDED_SHARE = 0.5;
/** Each plant is up to this share taller or shorter than the one it copies. */
const HEIGHT_VARIATION = 0.06;

/** Exports keep an even share of the plants, where 1 is true density. The viewport keeps those that reach it. */
type Thinning = { readonly share: number } | { readonly leastReach: number };

export interface FillInput {
  readonly landscape: Landscape;
  readonly forest: Forest;
  readonly tiles: readonly ({ readonly tile: PlantTile } & Thinning)[];
}

interface Filling {
  readonly forest: Forest;
  readonly paintwork: Paintwork;
  readonly canStand: Footing;
  readonly share: number;
  readonly leastReach: number;
  /** The share of the cells that either thinning leaves to be looked at. */
  readonly cellShare: number;
  /** Cells between the samples at which strokes are drawn. A thinner forest needs fewer samples. */
  readonly paintStep: number;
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

function paintGrid({ west, east, south, north }: CellBlock, step: number): Grid {
  return {
    columns: Math.ceil((east - west) / step) + 1,
    rows: Math.ceil((north - south) / step) + 1,
    cell: step * CELL_METRES,
    west: centreOfCell(west),
    north: centreOfCell(north - 1),
  };
}

/** Gives the plants of any cell of a block that no neighbour crowds out, copying each cell only once. */
function uncrowdedPlants(
  forest: Forest,
  block: CellBlock,
): (column: number, row: number) => readonly Candidate[] {
  const stride = block.east - block.west + 2;
  // oxlint-disable-next-line unicorn/no-new-array -- Array.from is many times slower
  const copied = new Array<CopiedCell | undefined>(stride * (block.north - block.south + 2)).fill(undefined);
  const cellAt = (column: number, row: number): CopiedCell =>
    (copied[(row - block.south + 1) * stride + column - block.west + 1] ??= copyCell(forest, column, row));
  const hasRoom = (plant: Candidate, home: CopiedCell, column: number, row: number): boolean => {
    for (let north = -1; north <= 1; north++) {
      for (let east = -1; east <= 1; east++) {
        if (isCrowdedOut(forest, plant, home, cellAt(column + east, row + north))) return false;
      }
    }
    return true;
  };
  return (column, row) => {
    const home = cellAt(column, row);
    if (home.plants.length === 0) return home.plants;
    return home.plants.filter((plant) => hasRoom(plant, home, column, row));
  };
}

function fillBlock(
  { forest, paintwork, canStand, share, leastReach, cellShare, paintStep }: Filling,
  block: CellBlock,
): Float32Array {
  const presenceAt = paintwork.presenceOver(paintGrid(block, paintStep));
  if (!presenceAt) return new Float32Array();
  const plantsIn =
    cellShare >= LEAST_CROWDED_SHARE
      ? uncrowdedPlants(forest, block)
      : (column: number, row: number) => copyCell(forest, column, row).plants;
  const rows: number[] = [];
  forEachKeptCell(block, share, forest.key + 5, (column, row) => {
    if (cellShare < share && plantReach(centreOfCell(column), centreOfCell(row), Infinity) < leastReach)
      return;
    const presence = presenceAt(centreOfCell(column), centreOfCell(row));
    if (presence === 0) return;
    for (const { x, y, height, species, identity } of plantsIn(column, row)) {
      if (random(identity, 0, 0) >= presence) continue;
      const stature = 1 + HEIGHT_VARIATION * (2 * random(identity, 1, 0) - 1);
      if ((leastReach > 0 && plantReach(x, y, height * stature) < leastReach) || !canStand(x, y)) continue;
      const rotation = 2 * Math.PI * random(identity, 2, 0);
      const variant = shapeFor(height / forest.species[species].traits.height, random(identity, 3, 0));
      rows.push(x, y, height * stature, rotation, species, variant);
    }
  });
  return new Float32Array(rows);
}

/** For each tile, its plants as rows of `PLANT_STRIDE` floats. */
export function fillPlants({ landscape, forest, tiles }: FillInput): Float32Array[] {
  const paintwork = new Paintwork(forest);
  const canStand = footingTest(landscape, forest.steepestSlope, boundsOfTiles(tiles.map(({ tile }) => tile)));
  return tiles.map(({ tile, ...thinning }) => {
    const { share, leastReach } = { share: 1, leastReach: 0, ...thinning };
    const bounds = boundsInWorld(tile, landscape.size);
    if (share <= 0 || isDrowned(landscape, bounds)) return new Float32Array();
    const cellShare = share * shareReaching(leastReach);
    const paintStep = Math.max(1, Math.floor(cellShare ** -0.5));
    const filling = { forest, paintwork, canStand, share, leastReach, cellShare, paintStep };
    const blocks = blocksOf(bounds, BLOCK_SAMPLES * paintStep);
    return joined(
      Array.from(blocks, (block) => {
        checkpoint();
        return isDrowned(landscape, boundsOfBlock(block)) ? new Float32Array() : fillBlock(filling, block);
      }),
    );
  });
}
