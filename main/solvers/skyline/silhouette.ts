// Fits the triangles that make the silhouette to an outline, by moving the ends of their edges. This is what meets a
// peak or a notch that falls between samples.
import { xOf, yOf, type Field, type Grid } from '../../../shared/landscape/grid';
import type { Stretch } from '../../../shared/skyline/crest';
import { between, rayAt, sightingsOf } from '../../../shared/skyline/outline';
import { checkpoint } from '../checkpoint';
import { summitAlong, type Crossing } from './crossings';
import { depthOf, type Zone } from './sightlines';
import { standsAsTraced } from './traced';

/**
 * How far from the line each sweep lets an edge stay, against the slack. It widens, so that where the grid cannot meet
 * every ray, those that are nearly met give way to the worst.
 */
const ALLOWANCES = [1, 1, 1, 1.3, 1.6, 1.9, 2.2, 2.5, 2.5, 2.5];
/** An edge is left alone until it is this much more of the slack away, so that the sweeps come to an end. */
const SPARE = 0.4;
/** An outline is nudged by no more than this many cells. */
const LARGEST_NUDGE = 2;
/** The foreground is where a cell spans more than this many pixels, up to this share of the way to the crest. */
const COARSEST_PIXELS = 12;
const FOREGROUND = 0.8;
/** A peak gets a sample of its own if it stands this many pixels over a chord one cell long. */
const SHARP_PIXELS = 2;
/** That sample is within this many cells of the crest. To rise by one is as bad as to be this many pixels aside. */
const SEAT_CELLS = 3;
const PIXELS_PER_RISE = 1;
const GOLDEN_SHARE = (Math.sqrt(5) - 1) / 2;

/** The stretch of a ray that may carry the outline. The foreground's long edges would cut across its corners. */
export function carryingStretch({ cell }: Grid, { outline, far }: Zone, ray: number): Stretch {
  return [Math.min(cell / (COARSEST_PIXELS * outline.step), FOREGROUND * outline.distances[ray]), far[ray]];
}

/** Whether the ground can and should reach the outline on a ray: it is neither hidden nor buried there. */
const isInSight = ({ outline, front, far }: Zone, ray: number): boolean =>
  front[ray] === outline.slopes[ray] && far[ray] > outline.distances[ray];

/** Neighbouring rays cross the same edges, and taken in turn they rock those to and fro instead of settling them. */
const scattered = (rays: readonly number[]): number[] =>
  rays.toSorted((a, b) => ((a * GOLDEN_SHARE) % 1) - ((b * GOLDEN_SHARE) % 1));

/** Moves the ends of an edge by the least that takes its crossing to a slope (Kaczmarz's method). */
function nudge(grid: Grid, height: Field, crossing: Crossing, wanted: number): void {
  const { from, to, share, distance, slope } = crossing;
  const rise = (wanted - slope) * distance;
  if (Math.abs(rise) > LARGEST_NUDGE * grid.cell) return;
  const scaled = rise / (share ** 2 + (1 - share) ** 2);
  height[from] += (1 - share) * scaled;
  height[to] += share * scaled;
}

/** The rays of the peaks that an edge would cut off. */
function sharpPeaks(
  { cell }: Grid,
  { outline: { slopes, distances, step } }: Zone,
  rays: readonly number[],
): number[] {
  const halfCellAt = (ray: number): number => cell / (2 * distances[ray] * step);
  const sharpness = slopes.map((slope, ray) => {
    const half = halfCellAt(ray);
    return (slope - (between(slopes, ray - half) + between(slopes, ray + half)) / 2) / step;
  });
  return rays.filter((ray) => {
    const half = Math.ceil(halfCellAt(ray));
    const around = sharpness.subarray(Math.max(0, ray - half), ray + half + 1);
    return sharpness[ray] > SHARP_PIXELS && around.every((other) => other <= sharpness[ray]);
  });
}

/** Raises to the outline the sample that is most nearly under a peak, which may be a little before or behind the crest. */
function seatPeak(grid: Grid, height: Field, zone: Zone, ray: number): void {
  const { outline } = zone;
  const crest = summitAlong(grid, height, zone, ray, carryingStretch(grid, zone, ray));
  if (!crest || (outline.slopes[ray] - crest.slope) * crest.distance > LARGEST_NUDGE * grid.cell) return;
  let best = { cost: Infinity, sample: 0, rise: 0 };
  const consider = (sample: number): void => {
    const [x, y] = [xOf(grid, sample % grid.columns), yOf(grid, Math.floor(sample / grid.columns))];
    const [{ bearing, slope, distance }] = sightingsOf(outline.eye, [[x, y, height[sample]]]);
    const own = rayAt(outline, bearing);
    const rise = Math.max(0, between(outline.slopes, own) - slope) * distance;
    const cost = Math.abs(own - ray) + (PIXELS_PER_RISE * rise) / grid.cell;
    if (cost < best.cost) best = { cost, sample, rise };
  };
  const around = [crest.distance - SEAT_CELLS * grid.cell, crest.distance + SEAT_CELLS * grid.cell] as const;
  summitAlong(grid, height, zone, ray, around, -Infinity, ({ from, to, share }) =>
    consider(share < 0.5 ? from : to),
  );
  height[best.sample] += best.rise;
}

/**
 * Nudges the edges on a ray that are off the outline, and tells whether its crest was. Ground before or beyond the
 * stretch that carries the outline is only ever lowered.
 */
function fitRay(grid: Grid, height: Field, zone: Zone, ray: number, allowance: number): boolean {
  const [slope, slack] = [zone.outline.slopes[ray], zone.slack[ray]];
  const [low, high] = [slope - allowance * slack, slope + allowance * slack];
  const [lowest, highest] = [low - SPARE * slack, high + SPARE * slack];
  const lower = (crossing: Crossing): void => nudge(grid, height, crossing, high);
  const stretch = carryingStretch(grid, zone, ray);
  summitAlong(grid, height, zone, ray, [0, stretch[0]], highest, lower);
  const beyond = [stretch[1], Math.min(depthOf(zone, ray), zone.sunk[ray])] as const;
  summitAlong(grid, height, zone, ray, beyond, highest, lower);
  const summit = summitAlong(grid, height, zone, ray, stretch, highest, lower);
  if (summit && summit.slope < lowest) nudge(grid, height, summit, low);
  return summit !== null && (summit.slope < lowest || summit.slope > highest);
}

export function fitSilhouette(grid: Grid, height: Field, zone: Zone): void {
  const inSight = scattered([...zone.outline.slopes.keys()].filter((ray) => isInSight(zone, ray)));
  const isOpen = (ray: number): boolean => !standsAsTraced(grid, height, zone, ray);
  for (const ray of sharpPeaks(grid, zone, inSight).filter(isOpen)) seatPeak(grid, height, zone, ray);
  for (const allowance of ALLOWANCES) {
    let isSettled = true;
    for (const ray of inSight) {
      checkpoint();
      if (isOpen(ray) && fitRay(grid, height, zone, ray, allowance)) isSettled = false;
    }
    if (isSettled) return;
  }
}
