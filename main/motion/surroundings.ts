// The trees and buildings that swarms come from, or keep clear of.
import { seatOf } from '../../shared/buildings/seating';
import { fromPlot, onLot, type Mass } from '../../shared/buildings/settlement';
import { PLANT, PLANT_STRIDE, PLANT_TILE_METRES, type PlantTile } from '../../shared/landscape/forest';
import { distanceTo, type Bounds } from '../../shared/landscape/grid';
import type { Landscape, PartName } from '../../shared/landscape/landscape';
import { groundAt } from '../../shared/landscape/sampling';
import type { Vec3 } from '../../shared/math/vector';
import { fillPlants } from '../plants/fillPlants';

/** What `treesWithin` and the buildings need. */
export const SURROUNDING_PARTS = [
  'height',
  'water',
  'waters',
  'forests',
  'canopy',
  'roads',
  'pads',
  'earthwork',
  'settlements',
] as const satisfies PartName[];

/** Over more ground than this many tiles, only an even share of the trees is found. */
const MOST_FULL_TILES = 16;
const MOST_TILES_ACROSS = 12;
/** A crown's radius, as a share of its tree's height. */
export const CROWN_SPREAD = 0.36;

export interface Tree {
  readonly x: number;
  readonly y: number;
  readonly height: number;
  readonly shedsLeaves: boolean;
}

export function treesWithin(landscape: Landscape, area: Bounds): { trees: Tree[]; isEveryTree: boolean } {
  const [width, depth] = landscape.size;
  const [west, east] = [Math.max(area.west, -width / 2), Math.min(area.east, width / 2)];
  const [south, north] = [Math.max(area.south, -depth / 2), Math.min(area.north, depth / 2)];
  const level = Math.max(
    0,
    Math.ceil(Math.log2(Math.max(east - west, north - south, 1) / (MOST_TILES_ACROSS * PLANT_TILE_METRES))),
  );
  const side = PLANT_TILE_METRES * 2 ** level;
  const tiles: PlantTile[] = [];
  for (let y = Math.floor(south / side); y * side < north; y++) {
    for (let x = Math.floor(west / side); x * side < east; x++) tiles.push({ level, x, y });
  }
  const share = Math.min(1, MOST_FULL_TILES / (tiles.length * 4 ** level));
  const trees: Tree[] = [];
  for (const forest of tiles.length > 0 ? (landscape.parts.forests ?? []) : []) {
    for (const only of ['tall', 'placed'] as const) {
      for (const rows of fillPlants({
        landscape,
        forest,
        tiles: tiles.map((tile) => ({ tile, share })),
        only,
      })) {
        for (let at = 0; at < rows.length; at += PLANT_STRIDE) {
          const [x, y, height] = [rows[at + PLANT.x], rows[at + PLANT.y], rows[at + PLANT.height]];
          const shedsLeaves = forest.species[rows[at + PLANT.species]].look.foliage === 'deciduous';
          if (distanceTo(area, x, y) === 0) trees.push({ x, y, height, shedsLeaves });
        }
      }
    }
  }
  return { trees, isEveryTree: share === 1 };
}

/** On the map, with true heights. */
export function standingIn({ grid, parts: { height, settlements = [] } }: Landscape): {
  masses: Mass[];
  chimneys: Vec3[];
} {
  const seated = settlements
    .flatMap(({ buildings }) => buildings)
    .map((building) => ({
      ...building,
      floor: seatOf(building, (x, y) => groundAt({ grid, height }, x, y)).floor,
    }));
  return {
    masses: seated.flatMap(({ lot, masses, floor }) =>
      masses.map((mass) => ({ ...onLot(lot, mass), bottom: floor + mass.bottom, top: floor + mass.top })),
    ),
    chimneys: seated.flatMap(({ lot, chimneys, floor }) =>
      chimneys.map(([x, y, z]): Vec3 => [...fromPlot(lot, x, y), floor + z]),
    ),
  };
}
