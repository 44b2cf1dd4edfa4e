// Where a plant can stand on the final ground: inside the world, out of the water, and off cliffs and roads.
import { clearingsIn } from '../../../shared/buildings/settlement';
import {
  columnOf,
  isInside,
  rectWithin,
  rowOf,
  type Bounds,
  type Field,
  type Grid,
} from '../../../shared/landscape/grid';
import { DRY, type Landscape, type Waters } from '../../../shared/landscape/landscape';
import { cellAt, groundAt, slopeAt, valueAt, type Ground } from '../../../shared/landscape/sampling';
import { mix } from '../../../shared/math/scalar';
import type { Buckets } from '../fields/buckets';
import { clearedReaches, gapTo, riverReaches, type Reach } from '../fields/reaches';
import { barenessOf } from '../paths/bareGround';

/** How far a plant stands above a lake or the sea, and back from a river's bank, in metres. */
const SHORE_MARGIN = 0.3;
const BANK_MARGIN = 1.5;
/** The least bilinear weight that a place's nearest sample can have. */
const NEAREST_WEIGHT = 0.25;
/** No plant stands on a cut or an embankment that is barer than this. */
const BAREST_BANK = 0.6;

export type Footing = (x: number, y: number) => boolean;
export type Obstacle = 'outside the world' | 'under water' | 'on a road';

function isWithin(reaches: Buckets<Reach>, margin: number, x: number, y: number): boolean {
  for (const reach of reaches.near(x, y)) if (gapTo(reach, x, y) < margin) return true;
  return false;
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

/** Tells what bars every plant from a place within `area`, if anything does. */
export function obstacleTest(
  { grid, size, parts }: Landscape,
  area: Bounds,
): (x: number, y: number) => Obstacle | null {
  const { height, water, waters, earthwork } = parts;
  const strips = clearingsIn(parts);
  const ground = { grid, height };
  const rivers = riverReaches(waters?.rivers ?? [], area, BANK_MARGIN);
  const clearings = clearedReaches(strips, area);
  const isCleared: Footing = (x, y) =>
    isWithin(clearings, 0, x, y) ||
    (earthwork !== undefined && barenessOf(valueAt(grid, earthwork, x, y), grid.cell) > BAREST_BANK);
  return (x, y) => {
    if (!isInside(size, x, y)) return 'outside the world';
    if (water && isNearWetSample(grid, water, x, y)) return 'under water';
    if (waters && (isFlooded(ground, waters, x, y) || isWithin(rivers, BANK_MARGIN, x, y)))
      return 'under water';
    return strips.length > 0 && isCleared(x, y) ? 'on a road' : null;
  };
}

/** Tells whether a plant can stand at a place within `area`. Slopes are rise over run. */
export function footingTest(landscape: Landscape, steepestSlope: number, area: Bounds): Footing {
  const ground = { grid: landscape.grid, height: landscape.parts.height };
  const obstacleAt = obstacleTest(landscape, area);
  return (x, y) => slopeAt(ground, x, y) <= steepestSlope && obstacleAt(x, y) === null;
}
