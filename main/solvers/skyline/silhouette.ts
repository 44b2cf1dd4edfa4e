// The outline of the triangles that are drawn. Along a ray the ground is straight between the edges that it crosses,
// so its highest point in the picture is on one of them.
import {
  CELL_TOLERANCE,
  columnOf,
  rowOf,
  xOf,
  yOf,
  type Field,
  type Grid,
} from '../../../shared/landscape/grid';
import { mix } from '../../../shared/math/scalar';
import { bearingOf, stretchWithin } from '../../../shared/skyline/outline';
import { checkpoint } from '../checkpoint';
import type { Zone } from './sightlines';

/** How much of each error a sweep takes away. Less and less, so that rays which share an edge reach a compromise. */
const SWEEPS = [1, 1, 0.8, 0.6, 0.4, 0.25];
/** An outline is nudged by no more than this many cells. */
const LARGEST_NUDGE = 2;
/** A ray within this angle of a family of edges runs along them, and meets the others at their ends. */
const PARALLEL = 1e-4;

/** Where a ray crosses the edge from sample `from` to sample `to`, at `share` of the way. */
export interface Crossing {
  from: number;
  to: number;
  share: number;
  distance: number;
  slope: number;
}

/** Steps in columns and rows along each family of edges, and the weights of the sum that is whole on its lines. */
const FAMILIES = [
  { across: 0, down: 1, byColumn: 1, byRow: 0 },
  { across: 1, down: 0, byColumn: 0, byRow: 1 },
  { across: 1, down: 1, byColumn: 1, byRow: -1 },
];

/** The highest crossing in a zone's stretch of a ray. `tooHigh` hears of each that is steeper than `limit`. */
export function summitAlong(
  grid: Grid,
  height: Field,
  zone: Zone,
  ray: number,
  limit = Infinity,
  tooHigh?: (crossing: Crossing) => void,
): Crossing | null {
  const { columns, rows, cell, west, north } = grid;
  const { eye } = zone.outline;
  const bearing = bearingOf(zone.outline, ray);
  const bounds = { west, north, east: xOf(grid, columns - 1), south: yOf(grid, rows - 1) };
  const [enter, leave] = stretchWithin(bounds, eye, bearing);
  const [near, far] = [Math.max(enter, zone.near[ray], 2 * cell), Math.min(leave, zone.far[ray])];
  const [eyeColumn, eyeRow, eyeHeight] = [columnOf(grid, eye[0]), rowOf(grid, eye[1]), eye[2]];
  const [columnRate, rowRate] = [Math.sin(bearing) / cell, -Math.cos(bearing) / cell];
  let summit: Crossing | null = null;
  let highest = -Infinity;
  for (const { across, down, byColumn, byRow } of FAMILIES) {
    const start = byColumn * eyeColumn + byRow * eyeRow;
    const rate = byColumn * columnRate + byRow * rowRate;
    if (near >= far || Math.abs(rate * cell) < PARALLEL) continue;
    const last = start + Math.max(near * rate, far * rate) + CELL_TOLERANCE;
    for (
      let line = Math.ceil(start + Math.min(near * rate, far * rate) - CELL_TOLERANCE);
      line <= last;
      line++
    ) {
      const distance = (line - start) / rate;
      const along = across ? eyeColumn + distance * columnRate : eyeRow + distance * rowRate;
      const whole = Math.floor(along);
      const column = across ? whole : line;
      const row = across ? (down ? whole - line : line) : whole;
      if (column < 0 || row < 0 || column + across >= columns || row + down >= rows) continue;
      const from = row * columns + column;
      const to = from + down * columns + across;
      const rise = mix(height[from], height[to], along - whole) - eyeHeight;
      if (rise <= highest * distance && rise <= limit * distance) continue;
      const crossing = { from, to, share: along - whole, distance, slope: rise / distance };
      if (crossing.slope > highest) [summit, highest] = [crossing, crossing.slope];
      if (crossing.slope > limit) tooHigh?.(crossing);
    }
  }
  return summit;
}

/** Whether the ground can and should reach the outline on a ray: it is neither hidden nor buried there. */
export const isInSight = ({ outline, front, far }: Zone, ray: number): boolean =>
  front[ray] === outline.slopes[ray] && far[ray] > outline.distances[ray];

/**
 * Moves the ends of the edges that make the silhouette, by the least that puts it on the outline (Kaczmarz's method).
 * This is what fits a peak or a notch that falls between samples.
 */
export function fitSilhouette(grid: Grid, height: Field, zone: Zone): void {
  const { slopes } = zone.outline;
  for (const relaxation of SWEEPS) {
    let nudges = 0;
    const nudge = ({ from, to, share, distance, slope }: Crossing, wanted: number): void => {
      const rise = (wanted - slope) * distance;
      if (Math.abs(rise) > LARGEST_NUDGE * grid.cell) return;
      const scaled = (relaxation * rise) / (share ** 2 + (1 - share) ** 2);
      height[from] += (1 - share) * scaled;
      height[to] += share * scaled;
      nudges++;
    };
    for (let ray = 0; ray < slopes.length; ray++) {
      if (!isInSight(zone, ray)) continue;
      checkpoint();
      const [low, high] = [slopes[ray] - zone.slack[ray], slopes[ray] + zone.slack[ray]];
      const spare = zone.slack[ray] / 2;
      const summit = summitAlong(grid, height, zone, ray, high + spare, (each) => nudge(each, high));
      if (summit && summit.slope < low - spare) nudge(summit, low);
    }
    if (nudges === 0) return;
  }
}
