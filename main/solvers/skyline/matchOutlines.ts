// Deforms ground until its silhouette from an eye is the one drawn, after Tasse and others (2014): the ground is
// displaced and never replaced, so it keeps its detail. What stands too high is lowered, ridges lift the rest, and the
// triangles of the silhouette are then fitted to the line. Ranges from another eye come later, and prevail.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { rangeOf } from '../../../shared/math/scalar';
import { length, subtract } from '../../../shared/math/vector';
import type { Range } from '../../../shared/skyline/outline';
import { fractalNoise } from '../fractalNoise';
import { summitAlong } from './crossings';
import { cutOff, lowerUnder } from './lower';
import { crestKnots, crestRidges, spursOf, type Site } from './massif';
import { liftOf } from './ridges';
import { ceilingOver, sightlinesOf, type Sightlines, type Zone } from './sightlines';
import { fitSilhouette } from './silhouette';
import { markTraced } from './traced';

/** Eyes this near, in metres, are one. */
const SAME_EYE = 0.1;
/** Rays from one knot of a crest to the next: for the body of a range, and for its edge. */
const BODY_STRIDE = 7;
const EDGE_STRIDE = 2;
/** Ground this many times the slack above an outline was put there on purpose. */
const INTRUSION = 3;
const PIVOT_DEPTH = { body: 0.05, edge: 3 };
/** The size and the height of the largest crags, against the greatest lift, at full roughness. */
const CRAG_SIZE = 0.55;
const CRAG_HEIGHT = 0.36;
const CRAG_OCTAVES = 7;

/** The ranges of each eye, in the order of each eye's latest. */
function byEye(ranges: readonly Range[]): Range[][] {
  let views: Range[][] = [];
  for (const range of ranges) {
    const own = views.find(([{ outline }]) => length(subtract(outline.eye, range.outline.eye)) < SAME_EYE);
    views = [...views.filter((view) => view !== own), [...(own ?? []), range]];
  }
  return views;
}

/** Crags grow with the lift, but more slowly, so that foothills have them too. */
function roughen(grid: Grid, lift: Field, tallest: number, roughness: number, key: number): void {
  const featureSize = CRAG_SIZE * tallest;
  const smallestFeature = Math.max(featureSize / 2 ** CRAG_OCTAVES, 1e-3);
  const crags = fractalNoise(
    grid,
    { style: 'ridged', featureSize, smallestFeature, roughness: 0.5, warp: 0.3 },
    key,
  );
  for (let i = 0; i < lift.length; i++) {
    const share = lift[i] / tallest;
    if (share > 0) lift[i] += CRAG_HEIGHT * roughness * tallest * (crags[i] - 0.5) * (share / (share + 0.12));
  }
}

function raise(height: Field, lift: Field): void {
  for (let i = 0; i < height.length; i++) height[i] += lift[i];
}

/** All the ranges are lifted from the same ground, so that where they meet is a valley and not their sum. */
function raiseRanges(grid: Grid, height: Field, sightlines: Sightlines, roughness: number): void {
  const ridges = sightlines.zones.flatMap((zone) => {
    const site: Site = { ground: { grid, height }, sightlines, zone };
    const knots = crestKnots(site, BODY_STRIDE);
    return [...crestRidges(site, knots), ...spursOf(site, knots)];
  });
  const tallest = ridges.reduce((most, [{ lift }]) => Math.max(most, lift), 0);
  if (tallest === 0) return;
  const lift = liftOf(grid, ridges);
  if (roughness > 0) roughen(grid, lift, tallest, roughness, sightlines.zones[0].key);
  raise(height, lift);
}

function trueUp(grid: Grid, height: Field, sightlines: Sightlines, ceiling: Field): void {
  lowerUnder(grid, height, ceiling, sightlines.floor, PIVOT_DEPTH.edge);
  const ridges = sightlines.zones.flatMap((zone) => {
    const site: Site = { ground: { grid, height }, sightlines, zone };
    return crestRidges(site, crestKnots(site, EDGE_STRIDE));
  });
  raise(height, liftOf(grid, ridges));
  cutOff(height, ceiling);
  for (const zone of sightlines.zones) fitSilhouette(grid, height, zone);
}

/** New ground, with a range under each outline. */
export function matchOutlines(grid: Grid, below: Field, ranges: readonly Range[], roughness: number): Field {
  const height = below.slice();
  const [floor] = rangeOf(below);
  for (const view of byEye(ranges)) {
    const sightlines = sightlinesOf(view, floor);
    for (const zone of sightlines.zones) markTraced(grid, height, zone);
    const ceiling = ceilingOver(grid, height, sightlines);
    lowerUnder(grid, height, ceiling, floor, PIVOT_DEPTH.body);
    raiseRanges(grid, height, sightlines, roughness);
    trueUp(grid, height, sightlines, ceiling);
  }
  return height;
}

/** Makes room in a zone for whatever stands above its outline. */
function allowFor(grid: Grid, height: Field, zone: Zone): void {
  const { front, behind, slack } = zone;
  for (let ray = 0; ray < front.length; ray++) {
    const slope = summitAlong(grid, height, zone, ray)?.slope ?? -Infinity;
    if (slope < front[ray] + INTRUSION * slack[ray]) continue;
    front[ray] = slope;
    behind[ray] = Math.max(behind[ray], slope);
  }
}

/** Puts back the outlines that a change of the ground has disturbed. What rose above them before that may stay. */
export function restoreOutlines(grid: Grid, before: Field, after: Field, ranges: readonly Range[]): Field {
  const height = after.slice();
  const [floor] = rangeOf(after);
  for (const view of byEye(ranges)) {
    const sightlines = sightlinesOf(view, floor);
    for (const zone of sightlines.zones) allowFor(grid, before, zone);
    const ceiling = ceilingOver(grid, height, sightlines);
    lowerUnder(grid, height, ceiling, floor, PIVOT_DEPTH.body);
    trueUp(grid, height, sightlines, ceiling);
  }
  return height;
}
