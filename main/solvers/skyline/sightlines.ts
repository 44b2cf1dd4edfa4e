// What the ranges seen from one eye ask of the ground: how high it may stand at each place, and which stretch of
// each ray belongs to which range.
import { xOf, yOf, type Field, type Grid } from '../../../shared/landscape/grid';
import {
  bearingOf,
  between,
  covers,
  distanceDownTo,
  rayAt,
  type Range,
} from '../../../shared/skyline/outline';
import type { Vec3 } from '../../../shared/math/vector';
import { checkpoint } from '../checkpoint';

/** A range's own ground ends at this many times the distance of its crest. */
const BACK = 1.06;
/** Past its ends, a range is taken to fall away at this slope in the picture. */
const FLANK = 0.6;
/** How many pixels from its line the ground may be and yet be left alone. */
const SLACK_PIXELS = 0.9;

/** A range with, for each ray, its limits among the others. All but `near` and `far` are slopes from the eye. */
export interface Zone extends Range {
  /** The highest that ground may stand as far as the range's back, which is its outline unless that is hidden. */
  readonly front: Float64Array;
  readonly behind: Float64Array;
  readonly slack: Float64Array;
  /** The distances between which the highest ground should lie on the outline. */
  readonly near: Float64Array;
  readonly far: Float64Array;
  /** The distance at which the line of sight sinks to the floor. */
  readonly sunk: Float64Array;
  /** 1 where the line was drawn along the silhouette that the ground has already. */
  readonly traced: Uint8Array;
}

export interface Sightlines {
  readonly eye: Vec3;
  /** Nothing is lowered below this. */
  readonly floor: number;
  readonly zones: readonly Zone[];
}

function zoneOf(range: Range, others: readonly Range[], floor: number): Zone {
  const { outline, clearsSky } = range;
  const { slopes, distances, step, eye } = outline;
  const [front, behind, slack, near, far, sunk] = Array.from({ length: 6 }, () => slopes.slice());
  slopes.forEach((slope, ray) => {
    const steepness = (between(slopes, ray + 2) - between(slopes, ray - 2)) / (4 * step);
    slack[ray] = SLACK_PIXELS * step * Math.min(3, Math.hypot(1, steepness));
    near[ray] = 0;
    for (const { outline: other } of others) {
      const there = rayAt(other, bearingOf(outline, ray));
      const pastEnd = Math.max(0, -there, there - other.slopes.length + 1);
      const top = between(other.slopes, there) - FLANK * pastEnd * other.step;
      const distance = between(other.distances, there);
      behind[ray] = Math.max(behind[ray], top);
      if (distance >= distances[ray]) continue;
      front[ray] = Math.max(front[ray], top);
      if (covers(other, there))
        near[ray] = Math.max(near[ray], Math.min(BACK * distance, (distance + distances[ray]) / 2));
    }
    // A line of sight that sinks into level ground meets it, but finds no crest there.
    sunk[ray] = distanceDownTo(floor, eye, slope);
    const afloat = (distances[ray] + sunk[ray]) / 2;
    far[ray] = Math.min(afloat, clearsSky && behind[ray] === slope ? Infinity : BACK * distances[ray]);
  });
  return { ...range, front, behind, slack, near, far, sunk, traced: new Uint8Array(slopes.length) };
}

export function sightlinesOf(ranges: readonly Range[], floor: number): Sightlines {
  const zones = ranges.map((range) =>
    zoneOf(
      range,
      ranges.filter((other) => other !== range),
      floor,
    ),
  );
  return { eye: ranges[0].outline.eye, floor, zones };
}

/** How far along a ray the ground makes a range's silhouette: all the way, if only sky should be behind it. */
export const depthOf = ({ outline, clearsSky, behind, far }: Zone, ray: number): number =>
  clearsSky && behind[ray] === outline.slopes[ray] ? Infinity : far[ray];

const isTraced = (zone: Zone, ray: number, distance: number): boolean =>
  zone.traced[ray] === 1 && distance >= zone.near[ray] && distance <= depthOf(zone, ray);

/**
 * The greatest height that the ground may have at a place, which is infinite out of all the ranges' sight.
 * Behind a range that does not clear the sky, ground that is `standing` may stay but not rise, as may any under a
 * line that traces it.
 */
export function ceilingAt({ eye, floor, zones }: Sightlines, x: number, y: number, standing: number): number {
  const east = x - eye[0];
  const north = y - eye[1];
  const bearing = Math.atan2(east, north);
  const distance = Math.sqrt(east * east + north * north);
  let ceiling = Infinity;
  for (const zone of zones) {
    const ray = rayAt(zone.outline, bearing);
    if (!covers(zone.outline, ray)) continue;
    const nearest = Math.round(ray);
    const isBehind = distance > BACK * zone.outline.distances[nearest];
    const slope = between(isBehind ? zone.behind : zone.front, ray) + zone.slack[nearest];
    const mayStay = (isBehind && !zone.clearsSky) || isTraced(zone, nearest, distance);
    const least = mayStay ? standing : floor;
    ceiling = Math.min(ceiling, Math.max(least, eye[2] + slope * distance));
  }
  return ceiling;
}

export function ceilingOver(grid: Grid, height: Field, sightlines: Sightlines): Field {
  const ceiling = new Float32Array(height.length);
  for (let row = 0, i = 0; row < grid.rows; row++) {
    checkpoint();
    for (let column = 0; column < grid.columns; column++, i++)
      ceiling[i] = ceilingAt(sightlines, xOf(grid, column), yOf(grid, row), height[i]);
  }
  return ceiling;
}
