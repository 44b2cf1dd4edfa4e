// Where a plant can stand on the final ground: inside the world, out of the water and off the cliffs.
import {
  columnOf,
  isInside,
  overlap,
  rectWithin,
  rowOf,
  type Bounds,
  type Field,
  type Grid,
} from '../../../shared/landscape/grid';
import {
  DRY,
  RIVER_POINT,
  RIVER_STRIDE,
  type Landscape,
  type River,
  type Waters,
} from '../../../shared/landscape/landscape';
import { cellAt, groundAt, slopeAt, type Ground } from '../../../shared/landscape/sampling';
import { clamp, mix } from '../../../shared/math/scalar';
import { checkpoint } from '../checkpoint';

/** How far a plant stands above a lake or the sea, and back from a river's bank, in metres. */
const SHORE_MARGIN = 0.3;
const BANK_MARGIN = 1.5;
/** The least bilinear weight that a place's nearest sample can have. */
const NEAREST_WEIGHT = 0.25;
const SMALLEST_BUCKET_METRES = 64;

type Test = (x: number, y: number) => boolean;
export type Footing = Test;

/** The stretch of a river from the point at `start` to the next. */
interface Reach {
  readonly points: Float32Array;
  readonly start: number;
}

function isOnReach({ points, start }: Reach, x: number, y: number): boolean {
  const end = start + RIVER_STRIDE;
  const alongX = points[end] - points[start];
  const alongY = points[end + 1] - points[start + 1];
  const toX = x - points[start];
  const toY = y - points[start + 1];
  const share = clamp((toX * alongX + toY * alongY) / (alongX * alongX + alongY * alongY || 1));
  const clearance =
    mix(points[start + RIVER_POINT.width], points[end + RIVER_POINT.width], share) / 2 + BANK_MARGIN;
  return (toX - share * alongX) ** 2 + (toY - share * alongY) ** 2 < clearance * clearance;
}

function boundsOfReach({ points, start }: Reach): Bounds {
  const end = start + RIVER_STRIDE;
  const clearance =
    Math.max(points[start + RIVER_POINT.width], points[end + RIVER_POINT.width]) / 2 + BANK_MARGIN;
  return {
    west: Math.min(points[start], points[end]) - clearance,
    east: Math.max(points[start], points[end]) + clearance,
    south: Math.min(points[start + 1], points[end + 1]) - clearance,
    north: Math.max(points[start + 1], points[end + 1]) + clearance,
  };
}

/** Sorts the reaches that cross an area into buckets, so that a place is tested against few of them. */
function riverTest(rivers: readonly River[], area: Bounds, bucketMetres: number): Test {
  const buckets = new Map<number, Reach[]>();
  const bucketOf = (metres: number): number => Math.floor(metres / bucketMetres);
  // Buckets far apart may share a name, which costs only a few needless tests.
  const nameOf = (column: number, row: number): number => ((row & 0x3fff) << 14) | (column & 0x3fff);
  const file = (reach: Reach): void => {
    const bounds = boundsOfReach(reach);
    if (!overlap(bounds, area)) return;
    for (let row = bucketOf(bounds.south); row <= bucketOf(bounds.north); row++) {
      for (let column = bucketOf(bounds.west); column <= bucketOf(bounds.east); column++) {
        const bucket = buckets.get(nameOf(column, row));
        if (bucket) bucket.push(reach);
        else buckets.set(nameOf(column, row), [reach]);
      }
    }
  };
  const margined = {
    west: area.west - BANK_MARGIN,
    east: area.east + BANK_MARGIN,
    south: area.south - BANK_MARGIN,
    north: area.north + BANK_MARGIN,
  };
  for (const { points, bounds } of rivers) {
    if (!overlap(bounds, margined)) continue;
    checkpoint();
    for (let start = 0; start + RIVER_STRIDE < points.length; start += RIVER_STRIDE) file({ points, start });
  }
  return (x, y) =>
    buckets.get(nameOf(bucketOf(x), bucketOf(y)))?.some((reach) => isOnReach(reach, x, y)) ?? false;
}

/** A cell is flooded to the highest level at its corners, as the water is drawn. */
function isFlooded(ground: Ground, { level, seaLevel }: Waters, x: number, y: number): boolean {
  const i = cellAt(ground.grid, x, y);
  const below = i + ground.grid.columns;
  const surface = Math.max(level[i], level[i + 1], level[below], level[below + 1], seaLevel ?? DRY);
  return surface > DRY && groundAt(ground, x, y) < surface + SHORE_MARGIN;
}

/** True within a rounded outline that holds every place whose nearest sample is wet. */
function isNearWetSample(grid: Grid, depth: Field, x: number, y: number): boolean {
  const i = cellAt(grid, x, y);
  const below = i + grid.columns;
  if (depth[i] + depth[i + 1] + depth[below] + depth[below + 1] === 0) return false;
  const east = columnOf(grid, x) - (i % grid.columns);
  const south = rowOf(grid, y) - Math.floor(i / grid.columns);
  const wetAlong = (left: number): number => mix(Math.sign(depth[left]), Math.sign(depth[left + 1]), east);
  return mix(wetAlong(i), wetAlong(below), south) >= NEAREST_WEIGHT;
}

/** Whether water covers the whole of an area, so that it need not be searched for plants. */
export function isDrowned(
  { grid, parts: { water } }: Landscape,
  { west, east, south, north }: Bounds,
): boolean {
  if (!water) return false;
  const { cell, columns } = grid;
  const rect = rectWithin(grid, {
    west: west - cell,
    east: east + cell,
    south: south - cell,
    north: north + cell,
  });
  for (let row = rect.top; row < rect.bottom; row++) {
    for (let column = rect.left; column < rect.right; column++)
      if (water[row * columns + column] === 0) return false;
  }
  return true;
}

/** Tells whether a plant can stand at a place within `area`. Slopes are rise over run. */
export function footingTest({ grid, size, parts }: Landscape, steepestSlope: number, area: Bounds): Footing {
  const { height, water, waters } = parts;
  const ground = { grid, height };
  const isInRiver = riverTest(waters?.rivers ?? [], area, Math.max(SMALLEST_BUCKET_METRES, grid.cell));
  return (x, y) =>
    isInside(size, x, y) &&
    slopeAt(ground, x, y) <= steepestSlope &&
    !(water && isNearWetSample(grid, water, x, y)) &&
    !(waters && (isFlooded(ground, waters, x, y) || isInRiver(x, y)));
}
