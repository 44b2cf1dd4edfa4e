// What rules ask about water.
import { columnOf, rowOf, type Field, type Grid } from '../../../shared/landscape/grid';
import { DRY, RIVER_POINT, RIVER_STRIDE } from '../../../shared/landscape/landscape';
import type { Landscape, Parts, River } from '../../../shared/landscape/landscape';
import { mix } from '../../../shared/math/scalar';
import { floats, inWorkspace, keep } from '../../kernels/workspace';
import { drain } from '../water/drainage';
import { runoffOf } from '../water/runoff';
import { distanceField } from './distance';

const NO_LAKES = { smallestArea: Infinity, smallestDepth: Infinity, fewestOpenSamples: 0, evaporation: 0 };

/** Discharge under a metre of rain a year, as erosion gives it, with every hollow spilling over. */
export function flowOverGround({ grid, size, parts: { height } }: Landscape, key: number): Field {
  return inWorkspace(() => {
    const runoff = runoffOf(grid, size, floats(height.length).fill(1));
    return keep(drain({ grid, size, height, runoff, seaLevel: DRY, key }, NO_LAKES).flow);
  });
}

/** A river may be narrower than a cell, and pass between the samples. */
function markCourse(grid: Grid, wet: Uint8Array, { points }: River): void {
  for (let at = RIVER_STRIDE; at < points.length; at += RIVER_STRIDE) {
    if (points[at + RIVER_POINT.depth] === 0) continue;
    const [[fromColumn, fromRow], [toColumn, toRow]] = [at - RIVER_STRIDE, at].map((point) => [
      columnOf(grid, points[point + RIVER_POINT.x]),
      rowOf(grid, points[point + RIVER_POINT.y]),
    ]);
    const steps = Math.ceil(Math.hypot(toColumn - fromColumn, toRow - fromRow)) || 1;
    for (let step = 0; step <= steps; step++) {
      const column = Math.round(mix(fromColumn, toColumn, step / steps));
      const row = Math.round(mix(fromRow, toRow, step / steps));
      if (column >= 0 && column < grid.columns && row >= 0 && row < grid.rows)
        wet[row * grid.columns + column] = 1;
    }
  }
}

/** Metres to the nearest shore or bank, which lies half a cell beyond the last wet sample. */
export function distanceToWater(
  grid: Grid,
  { water, waters: { level, seaLevel, rivers } }: Pick<Parts, 'water' | 'waters'>,
  of: 'any' | 'sea' | 'lakes' | 'rivers',
): Field {
  const wet = new Uint8Array(water.length);
  for (let i = 0; i < wet.length; i++) {
    if (water[i] <= 0) continue;
    const sort = level[i] === DRY ? 'rivers' : level[i] === seaLevel ? 'sea' : 'lakes';
    wet[i] = Number(of === 'any' || of === sort);
  }
  if (of === 'any' || of === 'rivers') for (const river of rivers) markCourse(grid, wet, river);
  const distance = distanceField(grid, wet);
  for (let i = 0; i < distance.length; i++) distance[i] = Math.max(0, distance[i] - grid.cell / 2);
  return distance;
}
