// Maps what a flock has to keep clear of. Every map errs on the safe side by one of its cells.
import type { Gait } from '../../shared/animals/animals';
import { gapToPlot } from '../../shared/buildings/settlement';
import {
  boundsAround,
  columnOf,
  isInside,
  rectWithin,
  rowOf,
  sampleCount,
  xOf,
  yOf,
  type Bounds,
  type Field,
  type Grid,
} from '../../shared/landscape/grid';
import type { Landscape } from '../../shared/landscape/landscape';
import { groundAt, slopeAt, valueAt } from '../../shared/landscape/sampling';
import { clamp, rangeOf, slopeOf } from '../../shared/math/scalar';
import type { Range } from '../../shared/motion/flock';
import { significantHeight } from '../../shared/motion/ocean';
import { checkpoint } from '../solvers/checkpoint';
import { boundsOfReach, gapTo, reachesOfRivers } from '../solvers/fields/reaches';
import { distanceField } from '../solvers/masks/distance';
import { CROWN_SPREAD, standingIn, treesWithin } from './surroundings';

const MOST_CELLS_ACROSS = 400;
const FINEST_CELL = { air: 1.5, water: 0.4, land: 0.7 };
export const STEEPEST_WALK_DEG = 32;
/** In metres: the deepest water that a herd wades, and the lowest tree that it does not push through. */
const [DEEPEST_WADE, LEAST_TRUNK] = [0.05, 3];
/** Where trees are too many to list, a canopy above the first share is flown over, and above the second is walked round. */
const [THIN_CANOPY, THICK_CANOPY] = [0.03, 0.7];

function forEachIn(grid: Grid, bounds: Bounds, visit: (i: number, x: number, y: number) => void): void {
  const { left, right, top, bottom } = rectWithin(grid, bounds);
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++)
      visit(row * grid.columns + column, xOf(grid, column), yOf(grid, row));
  }
}

function mapOf(grid: Grid, valueOf: (x: number, y: number) => number): Field {
  checkpoint();
  return new Float32Array(sampleCount(grid)).map((_, i) =>
    valueOf(xOf(grid, i % grid.columns), yOf(grid, Math.floor(i / grid.columns))),
  );
}

function nearestTo(grid: Grid, x: number, y: number): number {
  return (
    clamp(Math.round(rowOf(grid, y)), 0, grid.rows - 1) * grid.columns +
    clamp(Math.round(columnOf(grid, x)), 0, grid.columns - 1)
  );
}

/** The greatest of each sample and its eight neighbours. */
function widened({ columns }: Grid, field: Field): Field {
  const along = (from: Field, step: number): Field =>
    from.map((value, i) => Math.max(value, from[i - step] ?? value, from[i + step] ?? value));
  return along(along(field, 1), columns);
}

/** The ground, with any of its own summits that fall between this grid's samples. */
function highestGround(grid: Grid, area: Bounds, landscape: Landscape): Field {
  const ground = { grid: landscape.grid, height: landscape.parts.height };
  const floor = mapOf(grid, (x, y) => groundAt(ground, x, y));
  forEachIn(ground.grid, area, (from, x, y) => {
    const i = nearestTo(grid, x, y);
    floor[i] = Math.max(floor[i], ground.height[from]);
  });
  return floor;
}

function skyRange(grid: Grid, area: Bounds, landscape: Landscape): Range {
  const { height, water, waters, canopy, forests = [] } = landscape.parts;
  const ground = { grid: landscape.grid, height };
  const { trees, isEveryTree } = treesWithin(landscape, area);
  const [, tallest] = rangeOf([
    0,
    ...forests.flatMap(({ species }) => species.map(({ traits }) => traits.height)),
  ]);
  const floor = highestGround(grid, area, landscape);
  forEachIn(grid, area, (i, x, y) => {
    const isWooded = !isEveryTree && canopy && valueAt(ground.grid, canopy, x, y) > THIN_CANOPY;
    const cover = Math.max(isWooded ? tallest : 0, water ? valueAt(ground.grid, water, x, y) : 0);
    floor[i] = Math.max(floor[i] + cover, waters?.seaLevel ?? -Infinity);
  });
  for (const tree of trees) {
    const [top, reach] = [
      groundAt(ground, tree.x, tree.y) + tree.height,
      CROWN_SPREAD * tree.height + grid.cell,
    ];
    forEachIn(grid, boundsAround(tree.x, tree.y, reach), (i, x, y) => {
      if (Math.hypot(x - tree.x, y - tree.y) < reach) floor[i] = Math.max(floor[i], top);
    });
  }
  for (const mass of standingIn(landscape).masses)
    forEachIn(grid, boundsAround(mass.x, mass.y, mass.width + mass.depth + grid.cell), (i, x, y) => {
      if (gapToPlot(mass, x, y) < grid.cell) floor[i] = Math.max(floor[i], mass.top);
    });
  return { grid, floor: widened(grid, floor), ceiling: null, room: null };
}

/** The map's own rim is barred too. */
function roomAround(grid: Grid, barred: Uint8Array): Field {
  const { columns, rows } = grid;
  for (let row = 0; row < rows; row++) barred[row * columns] = barred[(row + 1) * columns - 1] = 1;
  return distanceField(grid, barred.fill(1, 0, columns).fill(1, (rows - 1) * columns));
}

function waterRange(grid: Grid, area: Bounds, landscape: Landscape, margin: number): Range {
  const { height, water, ocean } = landscape.parts;
  const trough = ocean ? significantHeight(ocean.families.flatMap(({ trains }) => trains)) : 0;
  const floor = widened(grid, highestGround(grid, area, landscape)).map((bed) => bed + margin);
  // Dry samples play no part in the surface, or it would climb the bank between them and the wet ones.
  const wet = height.map((_, i) => Number(Boolean(water?.[i])));
  const level = wet.map((isWet, i) => isWet && height[i] + water![i]);
  const sunk = mapOf(grid, (x, y) => {
    const [share, bed] = [wet, height].map((field) => valueAt(landscape.grid, field, x, y));
    const surface =
      share > 0 && isInside(landscape.size, x, y) ? valueAt(landscape.grid, level, x, y) / share : bed;
    const depth = Math.max(0, surface - bed);
    const isSea = ocean && surface < ocean.level + trough;
    return margin + (isSea ? Math.min(trough, depth / 2) : 0) - surface;
  });
  const ceiling = widened(grid, sunk).map((value) => -value);
  return {
    grid,
    floor,
    ceiling,
    room: roomAround(
      grid,
      Uint8Array.from(floor, (bed, i) => Number(bed >= ceiling[i])),
    ),
  };
}

function landRange(grid: Grid, area: Bounds, landscape: Landscape): Range {
  const { height, water, waters, canopy, settlements = [] } = landscape.parts;
  const ground = { grid: landscape.grid, height };
  const { trees, isEveryTree } = treesWithin(landscape, area);
  const steepest = slopeOf(STEEPEST_WALK_DEG);
  const isBarred = (x: number, y: number): boolean =>
    !isInside(landscape.size, x, y) ||
    slopeAt(ground, x, y) > steepest ||
    (water !== undefined && valueAt(ground.grid, water, x, y) > DEEPEST_WADE) ||
    (!isEveryTree && canopy !== undefined && valueAt(ground.grid, canopy, x, y) > THICK_CANOPY);
  const barred = Uint8Array.from(mapOf(grid, (x, y) => Number(isBarred(x, y))));
  for (const { x, y, height: tall } of trees) if (tall > LEAST_TRUNK) barred[nearestTo(grid, x, y)] = 1;
  for (const reach of reachesOfRivers(waters?.rivers ?? [], area, grid.cell))
    forEachIn(
      grid,
      boundsOfReach(reach, grid.cell),
      (i, x, y) => (barred[i] |= Number(gapTo(reach, x, y) < grid.cell / 2)),
    );
  for (const { lot } of settlements.flatMap(({ buildings }) => buildings))
    forEachIn(
      grid,
      boundsAround(lot.x, lot.y, lot.width + lot.depth),
      (i, x, y) => (barred[i] |= Number(gapToPlot(lot, x, y) < grid.cell / 2)),
    );
  return {
    grid,
    floor: mapOf(grid, (x, y) => groundAt(ground, x, y)),
    ceiling: null,
    room: roomAround(grid, barred),
  };
}

/** `margin` is half the height of a fish. */
export function rangeOver(landscape: Landscape, area: Bounds, medium: Gait['medium'], margin: number): Range {
  const { west, east, south, north } = area;
  const cell = Math.max(
    FINEST_CELL[medium],
    (east - west) / MOST_CELLS_ACROSS,
    (north - south) / MOST_CELLS_ACROSS,
  );
  const grid = {
    west,
    north,
    cell,
    columns: Math.floor((east - west) / cell) + 1,
    rows: Math.floor((north - south) / cell) + 1,
  };
  return { air: skyRange, water: waterRange, land: landRange }[medium](grid, area, landscape, margin);
}
