// Rivers as smooth lines with a surface: traced, smoothed, set meandering, joined and graded. None splits or braids.
import type { Bounds } from '../../../shared/landscape/grid';
import {
  DRY,
  RIVER_POINT,
  RIVER_STRIDE,
  type River,
  type Waterfall,
} from '../../../shared/landscape/landscape';
import type { Ground } from '../../../shared/landscape/sampling';
import { clamp, mix, smoothstep } from '../../../shared/math/scalar';
import { inWorkspace } from '../../kernels/workspace';
import { checkpoint } from '../checkpoint';
import { centreline, type LineRules } from './centreline';
import { traceChannels, type Channel } from './channels';
import { distanceBetween, type Course, type Station } from './course';
import type { Drainage } from './drainage';
import { depthOf, speedOf } from './hydraulics';
import { Network } from './junctions';
import { meandering, type MeanderRules } from './meanders';
import { addPlume } from './mouths';
import { gradeCourses } from './profile';
import { whiteWater } from './waterfalls';

export interface RiverRules extends LineRules, MeanderRules {
  /** In m³/s. */
  readonly smallestDischarge: number;
  /** The places of the springs, by the samples that they feed. */
  readonly springs: ReadonlyMap<number, { x: number; y: number }>;
}

/** A river starts at this share of its width, and has all of it after this many widths, or one for a spring's. */
const SOURCE_WIDTH = 0.25;
const TAPER_WIDTHS = 25;
/** A river shorter than this many cells or widths is only a stub. */
const SHORTEST_CELLS = 5;
const SHORTEST_WIDTHS = 16;
/** White water runs this many times as fast as calm. */
const WHITE_WATER_SPEED = 4;

function taper(stations: readonly Station[], widths: number): void {
  const length = widths * stations[0].width;
  for (let index = 0, distance = 0; index < stations.length && distance < length; index++) {
    stations[index].width *= mix(SOURCE_WIDTH, 1, smoothstep(0, length, distance));
    if (index + 1 < stations.length) distance += distanceBetween(stations[index], stations[index + 1]);
  }
}

function courseOf(ground: Ground, drainage: Drainage, { samples }: Channel, rules: RiverRules): Course {
  const levelAt = (sample: number): number | undefined =>
    drainage.level[sample] === DRY ? undefined : drainage.level[sample];
  const spring = rules.springs.get(samples[0]);
  const stations = meandering(ground, centreline(ground, drainage, samples, spring, rules), rules);
  const [east, north] = [rules.size[0] / 2, rules.size[1] / 2];
  for (const station of stations) {
    station.x = clamp(station.x, -east, east);
    station.y = clamp(station.y, -north, north);
  }
  const sourceLevel = levelAt(samples[0]);
  if (sourceLevel === undefined) taper(stations, spring ? 1 : TAPER_WIDTHS);
  return { stations, sourceLevel, mouthLevel: levelAt(samples[samples.length - 1]) };
}

function boundsOf(stations: readonly Station[]): Bounds {
  const bounds = { west: Infinity, east: -Infinity, south: Infinity, north: -Infinity };
  for (const { x, y, width } of stations) {
    bounds.west = Math.min(bounds.west, x - width / 2);
    bounds.east = Math.max(bounds.east, x + width / 2);
    bounds.south = Math.min(bounds.south, y - width / 2);
    bounds.north = Math.max(bounds.north, y + width / 2);
  }
  return bounds;
}

function packed(stations: readonly Station[], foam: Float32Array): Float32Array {
  const points = new Float32Array(stations.length * RIVER_STRIDE);
  for (let index = 0, p = 0; index < stations.length; index++, p += RIVER_STRIDE) {
    const { x, y, width, surface, discharge } = stations[index];
    points[p + RIVER_POINT.x] = x;
    points[p + RIVER_POINT.y] = y;
    points[p + RIVER_POINT.width] = width;
    points[p + RIVER_POINT.surface] = surface;
    points[p + RIVER_POINT.depth] = depthOf(width);
    points[p + RIVER_POINT.speed] = speedOf(discharge) * mix(1, WHITE_WATER_SPEED, foam[index]);
    points[p + RIVER_POINT.foam] = foam[index];
  }
  return points;
}

function isStub({ stations }: Course, cell: number): boolean {
  const mouth = stations[stations.length - 1];
  return distanceBetween(stations[0], mouth) < Math.max(SHORTEST_CELLS * cell, SHORTEST_WIDTHS * mouth.width);
}

function layCourses(ground: Ground, drainage: Drainage, rules: RiverRules): Course[] {
  const network = new Network(ground.grid);
  const laid = new Map<Channel | undefined, Course | undefined>();
  const channels = traceChannels(drainage, rules.smallestDischarge, new Set(rules.springs.keys()));
  const parents = new Set(channels.map(({ parent }) => parent));
  for (const channel of channels) {
    checkpoint();
    const course = courseOf(ground, drainage, channel, rules);
    network.join(course, laid.get(channel.parent));
    const isNeeded =
      course.sourceLevel !== undefined ||
      channel.samples.some((sample) => rules.springs.has(sample)) ||
      (parents.has(channel) && !course.junction);
    const isKept = isNeeded || !isStub(course, ground.grid.cell);
    if (isKept) network.add(course);
    laid.set(channel, isKept ? course : course.junction?.course);
  }
  return network.courses;
}

/** The rivers outside standing water, each after the one that it joins. */
export function traceRivers(
  ground: Ground,
  drainage: Drainage,
  rules: RiverRules,
): { rivers: River[]; waterfalls: Waterfall[] } {
  const courses = inWorkspace(() => layCourses(ground, drainage, rules));
  gradeCourses(ground, courses);

  const waterfalls: Waterfall[] = [];
  const rivers = courses.map((course) => {
    checkpoint();
    const { stations } = course;
    const hasPlume = addPlume(ground.grid, rules.size, drainage.level, course);
    const { falls, foam } = whiteWater(stations);
    waterfalls.push(...falls);
    const points = packed(stations, foam);
    if (hasPlume) points[points.length - RIVER_STRIDE + RIVER_POINT.depth] = 0;
    return { points, bounds: boundsOf(stations) };
  });
  return { rivers, waterfalls };
}
