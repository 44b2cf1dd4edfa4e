// The stretches of a line that were drawn along the silhouette that the ground has already. No hand is exact, and a
// pixel is many metres at a far ridge, so the ground there is left as it is.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { checkpoint } from '../checkpoint';
import { summitAlong } from './crossings';
import { depthOf, type Zone } from './sightlines';

/** A line traces the ground where it stays within this many times the slack of it, for this many pixels. */
const TRACING = 2.5;
const SHORTEST_TRACE = 40;

function standsOnLine(grid: Grid, height: Field, zone: Zone, ray: number): boolean {
  const slope = summitAlong(grid, height, zone, ray, [0, depthOf(zone, ray)])?.slope ?? -Infinity;
  return Math.abs(slope - zone.outline.slopes[ray]) < TRACING * zone.slack[ray];
}

/** Marks the stretches of a line that follow the ground's silhouette, and do not merely cross it. */
export function markTraced(grid: Grid, height: Field, zone: Zone): void {
  const { traced, front, outline } = zone;
  for (let start = 0, ray = 0; ray <= traced.length; ray++) {
    checkpoint();
    const isShown = ray < traced.length && front[ray] === outline.slopes[ray];
    if (isShown && standsOnLine(grid, height, zone, ray)) continue;
    if (ray - start >= Math.min(SHORTEST_TRACE, traced.length)) traced.fill(1, start, ray);
    start = ray + 1;
  }
}

/** Whether the ground on a ray still stands on a line that traced it. Changes beside it may have moved it. */
export const standsAsTraced = (grid: Grid, height: Field, zone: Zone, ray: number): boolean =>
  zone.traced[ray] === 1 && standsOnLine(grid, height, zone, ray);
