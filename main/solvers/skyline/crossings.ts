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
import type { Stretch } from '../../../shared/skyline/crest';
import { bearingOf, stretchWithin } from '../../../shared/skyline/outline';
import type { Zone } from './sightlines';

/** A ray within this angle of a family of edges runs along them, and meets the others at their ends. */
const PARALLEL = 1e-4;
/** Ground within this many cells of the eye is where the artist stands, and no part of a silhouette. */
const UNDERFOOT = 0.5;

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

/** The highest crossing in a stretch of a ray. `tooHigh` hears of each that is steeper than `limit`. */
export function summitAlong(
  grid: Grid,
  height: Field,
  zone: Zone,
  ray: number,
  [nearest, farthest]: Stretch = [0, zone.far[ray]],
  limit = Infinity,
  tooHigh?: (crossing: Crossing) => void,
): Crossing | null {
  const { columns, rows, cell, west, north } = grid;
  const { eye } = zone.outline;
  const bearing = bearingOf(zone.outline, ray);
  const bounds = { west, north, east: xOf(grid, columns - 1), south: yOf(grid, rows - 1) };
  const [enter, leave] = stretchWithin(bounds, eye, bearing);
  const near = Math.max(enter, zone.near[ray], nearest, UNDERFOOT * cell);
  const far = Math.min(leave, farthest);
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
