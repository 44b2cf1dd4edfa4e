// The heights of rivers' surfaces, their plumes and their white water.
import { DRY } from '../../shared/landscape/landscape';
import { groundAt } from '../../shared/landscape/sampling';
import { clamp, smoothstep } from '../../shared/math/scalar';
import {
  between,
  chordAt,
  depthOf,
  distance,
  FALL_SLOPE,
  isInside,
  levelAt,
  NONE,
  sampleNear,
  slopeBetween,
  speedOf,
  type Course,
  type Site,
  type Station,
} from './riverCourse';
import { greatestAround } from './samples';

const RIM_CELLS = 1.4143;

/** Half a depth under the lowest ground so far, but at a lake's level until one station past its rim. */
function descend(site: Site, { stations, sourceLevel }: Course) {
  const isPastRim = (station: Station) => distance(station, stations[0]) > RIM_CELLS * site.grid.cell;
  let [lowest, isFree] = sourceLevel === DRY ? [Infinity, true] : [sourceLevel, false];
  for (const station of stations) {
    const floor = Math.min(station.surface, groundAt(site, station.x, station.y));
    if (isFree) lowest = Math.min(lowest, floor - depthOf(station.width) / 2);
    station.surface = lowest;
    isFree ||= isPastRim(station);
  }
}

function evenOut(stations: Station[]) {
  const evened = stations.map((here, index) => {
    const { before, after } = chordAt(stations, index, 1);
    const isFall = Math.max(slopeBetween(before, here), slopeBetween(here, after)) > FALL_SLOPE;
    const stays = isFall || here === after || here.surface === stations[0].surface;
    return stays ? here.surface : (before.surface + 2 * here.surface + after.surface) / 4;
  });
  for (const [index, surface] of evened.entries()) stations[index].surface = surface;
}

function holdOverRims(site: Site, stations: Station[]) {
  for (const [index, station] of stations.slice(1, -1).entries()) {
    const before = stations[index];
    const rim = greatestAround(site.grid, site.level, sampleNear(site, before));
    if (station.surface >= rim || groundAt(site, before.x, before.y) < rim - depthOf(before.width)) continue;
    station.surface = Math.min(before.surface, rim);
    station.isPinned = before.isPinned = true;
  }
}

/** The cut is full within the host's banks, and dies away upstream at one in four. */
function rampDown(stations: Station[], host: Station) {
  const drop =
    stations.find((each) => distance(each, stations.at(-1)!) <= host.width / 2)!.surface - host.surface;
  for (let index = stations.length - 1, run = 0; stations[index].surface < stations[0].surface; index--) {
    stations[index].surface -= Math.max(0, drop - Math.max(0, run - host.width / 2) / 4);
    run += distance(stations[index], stations[index - 1]);
  }
}

function meet(stations: Station[], level: number, reach: number) {
  const lastFree = stations.findLastIndex(
    (each, index) => index === 0 || distance(each, stations.at(-1)!) > reach,
  );
  for (const [index, station] of stations.entries())
    station.surface = index > lastFree ? level : Math.max(level, station.surface);
}

export function graded(site: Site, given: Course[]) {
  const courses = structuredClone(given);
  for (const course of courses) descend(site, course);
  for (const { stations, host, junction } of courses.toReversed()) {
    for (let pass = 0; pass < 3; pass++) evenOut(stations);
    holdOverRims(site, stations);
    for (const below of host === NONE ? [] : courses[host].stations.slice(junction))
      below.surface = Math.min(below.surface, stations.at(-1)!.surface);
  }
  for (const { stations, host, junction, mouthLevel } of courses) {
    if (host !== NONE) {
      const entry = Object.assign(courses[host].stations[junction], { isPinned: true });
      rampDown(stations, entry);
      meet(stations, entry.surface, entry.width / 2);
    } else if (mouthLevel !== DRY) meet(stations, mouthLevel, site.grid.cell / 2);
  }
  return courses;
}

/** From the mouth up, each free station seeks 0.06 to 0.6 depths over the ground at its higher edge. */
export function settled(site: Site, given: Course[]) {
  const courses = structuredClone(given);
  for (const { stations, host, junction, sourceLevel } of courses) {
    const entry = courses[host]?.stations[junction];
    if (entry) meet(stations, entry.surface, entry.width / 2);
    for (let index = stations.length - 2; index >= 0; index--) {
      const { x, y, width, surface, isPinned } = stations[index];
      const isNearSource = distance({ x, y }, stations[0]) < 2 * RIM_CELLS * site.grid.cell + width;
      if (sourceLevel !== DRY && (isNearSource || surface === sourceLevel)) break;
      if (isPinned) continue;
      const { before, after, left } = chordAt(stations, index, 1);
      const edge = Math.max(
        ...[width / 2, -width / 2].map((out) => groundAt(site, x + out * left.x, y + out * left.y)),
      );
      const seated = edge + clamp(surface - edge, 0.06 * depthOf(width), 0.6 * depthOf(width));
      stations[index].surface = Math.max(after.surface, Math.min(seated, (surface + before.surface) / 2));
    }
  }
  return courses;
}

/** The longest of three plumes that stays in the water which the river enters. */
export function withPlume(site: Site, course: Course): Course {
  if (course.host !== NONE || course.mouthLevel === DRY) return course;
  const [before, mouth] = course.stations.slice(-2);
  const plume = [5, 2.5, 1.25]
    .map((widths) => {
      const { x, y } = between(before, mouth, 1 + (widths * mouth.width) / distance(before, mouth));
      return { ...mouth, x, y, width: mouth.width * (1 + 0.4 * widths), isPinned: false };
    })
    .find((end) => isInside(site, end) && levelAt(site, end) === course.mouthLevel);
  return plume ? { ...course, hasPlume: true, stations: [...course.stations, plume] } : course;
}

/** The numbers of a river's points, of its bounds and of its waterfalls. */
export function packed({ stations, hasPlume }: Course) {
  const slopes = stations.map((station, index) => slopeBetween(stations[Math.max(0, index - 1)], station));
  const isSteep = (index: number) => slopes[index] >= FALL_SLOPE;
  const falls = [...stations.keys()]
    .filter((index) => !isSteep(index))
    .map((lip) => ({ lip, foot: stations.findIndex((_, index) => index >= lip && !isSteep(index + 1)) }))
    .map(({ lip, foot }) => ({
      ...stations[lip],
      lip,
      foot,
      drop: stations[lip].surface - stations[foot].surface,
    }))
    .filter(({ drop, width }) => drop >= Math.max(1, width / 2));
  let foam = 0;
  const points = stations.flatMap(({ x, y, width, surface, discharge }, index) => {
    const carried = foam * Math.exp(-distance({ x, y }, stations[Math.max(0, index - 1)]) / (1.5 * width));
    const rapids = 0.55 * Math.sqrt(smoothstep(0.04, FALL_SLOPE, slopes[index]));
    foam = falls.some(({ lip, foot }) => index >= lip && index <= foot) ? 1 : Math.max(carried, rapids);
    const depth = hasPlume && index === stations.length - 1 ? 0 : depthOf(width);
    return [x, y, width, surface, depth, speedOf(discharge) * (1 + 3 * foam), foam];
  });
  const box = (['x', 'y'] as const).flatMap((axis) => [
    Math.min(...stations.map((each) => each[axis] - each.width / 2)),
    Math.max(...stations.map((each) => each[axis] + each.width / 2)),
  ]);
  return {
    points,
    box,
    falls: falls.flatMap(({ x, y, surface, drop, width, discharge }) => [
      x,
      y,
      surface,
      drop,
      width,
      discharge,
    ]),
  };
}
