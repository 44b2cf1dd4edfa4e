// How far away a drawn outline stands, ray by ray. On open ground the crest wanders about one distance that leaves
// room for its slopes. Where the ground's own silhouette is nearly the one drawn, it follows that instead, from ridge
// to ridge. The balance between the two is a shortest path through a lattice of rays and depths.
import type { Size } from '../landscape/grid';
import { groundAt, type Ground } from '../landscape/sampling';
import { perlin } from '../math/noise';
import { clamp, mix } from '../math/scalar';
import {
  bearingOf,
  boundsOf,
  NEAREST,
  distanceDownTo,
  isBreak,
  pointOn,
  stretchWithin,
  type Outline,
} from './outline';

export interface Land extends Ground {
  readonly size: Size;
  readonly heightRange: readonly [number, number];
}

export type Stretch = readonly [near: number, far: number];

/** In long sides of the world. */
const TALLEST = 0.17;
/** Where a range would best stand along the ground in view, and its foot's reach against its height. */
const BEST_DEPTH = 0.6;
const FOOT = 1.5;
const TRIED_DISTANCES = 96;

const RAYS_PER_COLUMN = 6;
const MOST_DEPTHS = 700;
/** How many depths the path may move from one column to the next, short of a jump. */
const WIDEST_BEND = 4;
const COST = { bend: 0.012, jump: 3.5, stray: 0.45, astray: 8 };
/** The logarithm of the factor by which a crest strays from its distance at half the full cost. */
const STRAY = 0.3;
/** Silhouettes this many pixels apart are as good as the same. */
const ALIKE_PIXELS = 3;
/** A ridge is the less worth following the more its cells span over this many pixels. */
const COARSEST_PIXELS = 10;

/** The distances at which a ray passes over the world. */
export const stretchOver = (land: Land, outline: Outline, ray: number): Stretch =>
  stretchWithin(boundsOf(land.size), outline.eye, bearingOf(outline, ray));

/** The distances at which a ray's line of sight is over the world and above its lowest ground. */
export function roomAlong(land: Land, outline: Outline, ray: number): Stretch {
  const [near, far] = stretchOver(land, outline, ray);
  const sunk = distanceDownTo(land.heightRange[0], outline.eye, outline.slopes[ray]);
  return [Math.max(near, NEAREST * Math.max(...land.size)), Math.min(far, sunk)];
}

function columnsOf({ slopes }: Outline): number[] {
  const spans = Math.max(1, Math.round((slopes.length - 1) / RAYS_PER_COLUMN));
  return Array.from({ length: spans + 1 }, (_, column) => Math.round((column * (slopes.length - 1)) / spans));
}

/** The one distance at which an outline makes the likeliest range. */
export function bestDistance(land: Land, outline: Outline): number {
  const rays = columnsOf(outline).map((ray) => ({
    slope: outline.slopes[ray],
    room: roomAlong(land, outline, ray),
    over: stretchOver(land, outline, ray),
  }));
  const near = Math.min(...rays.map(({ room }) => room[0]));
  const far = Math.max(...rays.map(({ room }) => room[1]));
  const side = Math.max(...land.size);
  const costOf = (distance: number): number => {
    let [misfit, tallest] = [0, 0];
    for (const { slope, room, over } of rays) {
      const height = Math.max(0, outline.eye[2] + slope * distance - land.heightRange[0]);
      const overhang = FOOT * height - Math.min(distance - over[0], over[1] - distance);
      misfit += distance < room[0] || distance > room[1] ? 3 : clamp(overhang / (FOOT * height || 1));
      tallest = Math.max(tallest, height);
    }
    const excess = Math.max(
      0,
      tallest / Math.max(TALLEST * side, land.heightRange[1] - land.heightRange[0]) - 1,
    );
    return misfit / rays.length + excess ** 2 + ((distance - near) / (far - near) - BEST_DEPTH) ** 2;
  };
  const tried = Array.from({ length: TRIED_DISTANCES }, (_, i) =>
    mix(near, far, (i + 0.5) / TRIED_DISTANCES),
  );
  const costs = tried.map(costOf);
  return tried[costs.indexOf(Math.min(...costs))];
}

/** The factor by which a crest on open ground is nearer or farther than its distance. */
function wanderOf({ slopes, step }: Outline, key: number): (ray: number) => number {
  const bend = clamp(0.3 * slopes.length, 60, 260);
  const swing = Math.min(0.2, 0.8 * bend * step);
  return (ray) =>
    Math.exp(swing * (perlin(ray / bend, 0.37, key) + 0.3 * perlin((2.7 * ray) / bend, 5.61, key)));
}

/** What it costs for the crest to cross one ray at each of some distances, for being off the silhouette there. */
function silhouetteCosts(
  land: Land,
  outline: Outline,
  ray: number,
  distances: number[],
  [near, far]: Stretch,
): number[] {
  const slopes = distances.map((distance) => {
    const [x, y] = pointOn(outline, ray, distance);
    return distance < near || distance > far ? -Infinity : (groundAt(land, x, y) - outline.eye[2]) / distance;
  });
  const highest = Math.max(...slopes);
  const summit = slopes.indexOf(highest);
  // Ground that is still rising where the room ends is no ridge.
  const isRidge = slopes[summit - 1] > -Infinity && slopes[summit + 1] > -Infinity;
  const relief = Math.max(0, highest - (land.heightRange[0] - outline.eye[2]) / distances[summit]);
  const change = Math.abs(outline.slopes[ray] - highest) + ALIKE_PIXELS * outline.step;
  // A bank at the artist's feet has too few samples to carry an outline.
  const fineness = clamp((COARSEST_PIXELS * outline.step * distances[summit]) / land.grid.cell);
  const worth = isRidge ? ((fineness * relief) / (relief + 2 * change)) ** 2 : 0;
  return slopes.map((slope, depth) =>
    slope === -Infinity
      ? COST.astray *
        (1 + Math.abs(Math.log(distances[depth] / clamp(distances[depth], near, Math.max(near, far)))))
      : (worth * (highest - slope)) / (highest - slope + change),
  );
}

/** One depth for each column, by dynamic programming. */
function cheapestPath(costs: readonly number[][]): number[] {
  let totals = costs[0];
  const cheapest = (): number => totals.indexOf(Math.min(...totals));
  const sources = costs.slice(1).map((column) => {
    const best = cheapest();
    const from = column.map(() => best);
    totals = column.map((cost, depth) => {
      let least = totals[best] + COST.jump;
      for (let bend = -WIDEST_BEND; bend <= WIDEST_BEND; bend++) {
        const total = (totals[depth + bend] ?? Infinity) + COST.bend * bend * bend;
        if (total < least) [least, from[depth]] = [total, depth + bend];
      }
      return cost + least;
    });
    return from;
  });
  return sources.reduceRight((path, from) => [from[path[0]], ...path], [cheapest()]);
}

/** The outline with a crest about some distance away, and within the stretch that other ranges leave on each ray. */
export function withCrest(
  land: Land,
  outline: Outline,
  distance: number,
  leftFree: (ray: number) => Stretch,
  key: number,
): Outline {
  const columns = columnsOf(outline);
  const wander = wanderOf(outline, key);
  const rooms = columns.map((ray): Stretch => {
    const [room, free] = [roomAlong(land, outline, ray), leftFree(ray)];
    const shared = [Math.max(room[0], free[0]), Math.min(room[1], free[1])] as const;
    // Where the line dips into the ground, the crest stays with its neighbours and lies buried.
    return shared[0] < shared[1] && shared[1] > distance / 2 ? shared : stretchOver(land, outline, ray);
  });
  const lowest =
    Math.log(
      Math.max(NEAREST * Math.max(...land.size), Math.min(...rooms.map(([near]) => near))) / distance,
    ) - STRAY;
  const highest = Math.log(Math.max(distance, ...rooms.map(([, far]) => far)) / distance) + STRAY;
  const stride = Math.max(RAYS_PER_COLUMN * outline.step, (highest - lowest) / MOST_DEPTHS);
  const strays = Array.from(
    { length: Math.ceil((highest - lowest) / stride) + 1 },
    (_, i) => lowest + i * stride,
  );
  const distanceAt = (ray: number, stray: number): number => distance * wander(ray) * Math.exp(stray);

  const costs = columns.map((ray, column) =>
    silhouetteCosts(
      land,
      outline,
      ray,
      strays.map((stray) => distanceAt(ray, stray)),
      rooms[column],
    ).map((cost, depth) => cost + (COST.stray * strays[depth] ** 2) / (strays[depth] ** 2 + STRAY ** 2)),
  );
  const path = cheapestPath(costs).map((depth, column) => distanceAt(columns[column], strays[depth]));
  const distances = outline.distances.map((_, ray) => {
    const at = (ray * (columns.length - 1)) / (outline.slopes.length - 1);
    const [from, to] = [path[Math.floor(at)], path[Math.ceil(at)]];
    const broken = isBreak(from, to, RAYS_PER_COLUMN * outline.step);
    return mix(from, to, broken ? Math.round(at % 1) : at % 1);
  });
  return { ...outline, distances };
}
