// How a budget of plants is shared out. A tile at distance d keeps min(1, (reach / d)^n) of its plants, and the reach
// is the longest that the budget allows. Distance is counted from the forest nearest a camera, so that a camera
// outside the world still has true density in its foreground.
import { PLANT_TILE_METRES, plantTileBounds, type PlantTile } from '../../../shared/landscape/forest';
import { distanceTo, type Bounds, type Size } from '../../../shared/landscape/grid';
import type { Vec3 } from '../../../shared/math/vector';

/** A tile is split if it is nearer to the camera than this many times its side, so thinning shows no steps. */
const TILE_SIDES_AWAY = 12;
/** However far the camera is, a world's long side has at least this many tiles, unless they are the smallest. */
const FEWEST_TILES_ACROSS = 48;
const BISECTIONS = 48;

/** Trees make the view to the horizon, so they thin slowly. Herbs and stones are soon too small to see, and end. */
const FALLOFFS = {
  tall: { power: 1, leastShare: 0 },
  low: { power: 3, leastShare: 1 / 200 },
} as const;
export type ThinnedStorey = keyof typeof FALLOFFS;

function distanceToEyes(bounds: Bounds, eyes: readonly Vec3[]): number {
  return eyes.reduce((least, [x, y]) => Math.min(least, distanceTo(bounds, x, y)), Infinity);
}

/** Tiles that cover a world once over, growing with distance from the cameras. */
export function tilesCovering(size: Size, eyes: readonly Vec3[]): PlantTile[] {
  const longSide = Math.max(...size);
  const visit = (tile: PlantTile): PlantTile[] => {
    const bounds = plantTileBounds(tile);
    const { west, east, south, north } = bounds;
    if (Math.max(west, -east) >= size[0] / 2 || Math.max(south, -north) >= size[1] / 2) return [];
    const largestSide = Math.min(
      longSide / FEWEST_TILES_ACROSS,
      distanceToEyes(bounds, eyes) / TILE_SIDES_AWAY,
    );
    if (tile.level === 0 || east - west <= largestSide) return [tile];
    return quarters(tile.level - 1, 2 * tile.x, 2 * tile.y).flatMap(visit);
  };
  const topLevel = Math.max(0, Math.ceil(Math.log2(longSide / 2 / PLANT_TILE_METRES)));
  return quarters(topLevel, -1, -1).flatMap(visit);
}

function quarters(level: number, x: number, y: number): PlantTile[] {
  return [0, 1, 2, 3].map((corner) => ({ level, x: x + (corner & 1), y: y + (corner >> 1) }));
}

/** How far each tile lies behind the nearest one that has plants. That one counts as half a tile away. */
export function depthsInForest(
  tiles: readonly PlantTile[],
  counts: readonly number[],
  eyes: readonly Vec3[],
): number[] {
  const distances = tiles.map((tile) => distanceToEyes(plantTileBounds(tile), eyes));
  const nearest = distances.reduce(
    (least, distance, i) => (counts[i] > 0 ? Math.min(least, distance) : least),
    Infinity,
  );
  return distances.map((distance) => Math.max(0, distance - nearest) + PLANT_TILE_METRES / 2);
}

export function shareAt(storey: ThinnedStorey, depth: number, reach: number): number {
  const { power, leastShare } = FALLOFFS[storey];
  const share = Math.min(1, (reach / depth) ** power);
  return share < leastShare ? 0 : share;
}

/** The inverse of `shareAt`. */
export function reachKeeping(storey: ThinnedStorey, depth: number, share: number): number {
  const { power, leastShare } = FALLOFFS[storey];
  return depth * Math.max(share, leastShare) ** (1 / power);
}

/** The longest reach at which tiles keep no more than a budget. It is infinite if all their plants fit. */
export function reachWithin(
  storey: ThinnedStorey,
  budget: number,
  depths: readonly number[],
  counts: readonly number[],
): number {
  const kept = (reach: number): number =>
    counts.reduce((sum, count, i) => sum + count * shareAt(storey, depths[i], reach), 0);
  if (kept(Infinity) <= budget) return Infinity;
  let short = 0;
  let long = depths.reduce((deepest, depth) => Math.max(deepest, depth));
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (short + long) / 2;
    if (kept(middle) <= budget) short = middle;
    else long = middle;
  }
  return short;
}
