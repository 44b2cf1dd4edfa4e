// A river's line, from a chain of samples to a meandering course.
import { xOf, yOf, type Field } from '../../shared/landscape/grid';
import { DRY } from '../../shared/landscape/landscape';
import { groundAt } from '../../shared/landscape/sampling';
import { valueNoise } from '../../shared/math/noise';
import { clamp, mix, smoothstep } from '../../shared/math/scalar';
import {
  between,
  chordAt,
  depthOf,
  distance,
  isInside,
  levelAt,
  NONE,
  slopeBetween,
  smoothed,
  widthOf,
  type Course,
  type Place,
  type Site,
  type Station,
} from './riverCourse';
import { neighboursOf, placeOf } from './samples';

/** The places in a chain that are left when it cuts across its hairpins into hollows. */
function withoutDetours(site: Site, samples: number[], from = 0): number[] {
  const { grid, height } = site;
  if (from >= samples.length) return [];
  const beside = new Set(neighboursOf(grid, samples[from]).map(({ sample }) => sample));
  const shortcut = samples.findLastIndex(
    (sample, at) =>
      at > from + 2 && at <= from + 24 && beside.has(sample) && height[samples[at - 1]] <= height[sample],
  );
  return [from, ...withoutDetours(site, samples, Math.max(from + 1, shortcut))];
}

function thinned(line: Station[]) {
  const [kept, mouth] = [[line[0]], line.at(-1)!];
  for (const station of line.slice(1, -1))
    if (Math.min(distance(station, kept.at(-1)!), 2 * distance(station, mouth)) >= 0.6 * station.width)
      kept.push(station);
  return [...kept, mouth];
}

type Tracing = Record<'widening' | 'greatestWidth' | 'key', number> & { flow: Field; spring?: Place };

export function centreline(site: Site, samples: number[], { flow, key, spring, ...rules }: Tracing) {
  const { grid } = site;
  const onSamples = thinned(
    withoutDetours(site, samples).map((at) => {
      const [column, row] = placeOf(grid, samples[at]);
      const own = Math.min(at, samples.length - 2);
      const discharge = Math.min(flow[samples[own]], flow[samples[own + 1]]);
      const surface = Math.max(site.height[samples[at]], site.level[samples[at]]);
      const width = Math.min(rules.greatestWidth, rules.widening * widthOf(discharge));
      return { x: xOf(grid, column), y: yOf(grid, row), surface, width, discharge };
    }),
  );
  Object.assign(onSamples[0], spring);
  const isEnd = (index: number) => index === 0 || index === onSamples.length - 1;
  const wandering = onSamples.map((station, index) => {
    const push = (own: number) =>
      0.45 * grid.cell * valueNoise(station.x / (3.5 * grid.cell), station.y / (3.5 * grid.cell), own);
    return isEnd(index) ? station : { ...station, x: station.x + push(key), y: station.y + push(key + 1) };
  });
  const confined = smoothed(wandering, 4).map((station, index) => {
    const allowed = 0.04 * grid.cell + 0.3 * station.width;
    const climb = groundAt(site, station.x, station.y) - station.surface;
    const share = levelAt(site, station) === DRY ? allowed / Math.max(allowed, climb) : 0;
    const { x, y } = between(onSamples[index], station, share);
    return { ...station, x, y };
  });
  return smoothed(confined, 1);
}

/** How far a station may swing to each side: over level, dry floor, and no more than its valley's gradient wants. */
function beltAt(site: Site, valley: Station[], index: number, vigour: number) {
  const { x, y, width, surface } = valley[index];
  const span = Math.max(2, Math.round((3 * width) / Math.max(site.grid.cell, 0.7 * width)));
  const { before, after, left } = chordAt(valley, index, span);
  const wanted =
    6.5 *
    width *
    vigour *
    smoothstep(0.14, 0.035, slopeBetween(before, after)) *
    smoothstep(1.2, 2.2, (12 * width) / site.grid.cell) *
    smoothstep(0, 2 * span, Math.min(index, valley.length - 1 - index));
  const isFloor = (side: number, probe: number) => {
    const bank = (wanted * probe) / 6 + width / 2;
    const place = { x: x + side * bank * left.x, y: y + side * bank * left.y };
    const isLevel = Math.abs(groundAt(site, place.x, place.y) - surface) <= 2 * depthOf(width) + 0.07 * bank;
    return isLevel && isInside(site, place) && levelAt(site, place) === DRY;
  };
  const roomTo = (side: number) =>
    (wanted / 6) * [1, 2, 3, 4, 5, 6, 7].findIndex((probe) => probe > 6 || !isFloor(side, probe));
  return { across: left, left: roomTo(1), right: roomTo(-1) };
}

const distancesAlong = (line: Station[], sum = 0) =>
  line.map((station, index) => (sum += distance(station, line[Math.max(0, index - 1)])));

/** No belt widens by more than 0.4 m for each metre along the valley. */
function beltsOf(site: Site, valley: Station[], vigour: number) {
  const along = distancesAlong(valley);
  return valley
    .map((_, index) => beltAt(site, valley, index, vigour))
    .map(({ across }, index, belts) => {
      const eased = (side: 'left' | 'right') =>
        Math.min(...belts.map((belt, other) => belt[side] + 0.4 * Math.abs(along[other] - along[index])));
      return { across, left: eased('left'), right: eased('right') };
    });
}

function swung(
  station: Station,
  belts: ReturnType<typeof beltsOf>,
  share: number,
  phase: number,
  key: number,
) {
  const [from, to] = belts;
  const [left, right] = [mix(from.left, to.left, share), mix(from.right, to.right, share)];
  const [room, widest] = [(left + right) / 2, 3.2 * station.width];
  const bend = Math.min(room, widest) * mix(0.2, 1, smoothstep(-0.7, 0.6, valueNoise(phase / 3.7, 0, key)));
  const turn = phase + 1.3 * valueNoise(phase / 4.3, 3, key);
  const sweep = (room - bend) * clamp(1.2 * valueNoise(phase / 9, 9, key), -1, 1);
  const across = left - room + sweep + bend * Math.sin(turn + 0.22 * Math.sin(turn));
  const along = ((0.38 * bend ** 2) / widest) * Math.sin(2 * turn);
  const [x, y] = [mix(from.across.x, to.across.x, share), mix(from.across.y, to.across.y, share)];
  return { ...station, x: station.x + across * x + along * y, y: station.y + across * y - along * x };
}

function turnsAt(line: Station[], index: number) {
  if (index === 0 || index === line.length - 1) return false;
  const bearing = (at: number) => Math.atan2(line[at + 1].y - line[at].y, line[at + 1].x - line[at].x);
  return Math.cos(bearing(index) - bearing(index - 1)) < Math.cos(Math.atan(0.14));
}

export function meandered(
  site: Site,
  valley: Station[],
  { vigour, mostParts, key }: Record<'vigour' | 'mostParts' | 'key', number>,
) {
  const belts = beltsOf(site, valley, vigour);
  const line = valley.slice(-1);
  let phase = Math.PI * valueNoise(line[0].x / 97, line[0].y / 97, key);
  const ownKey = key + Math.trunc(1000 * phase);
  for (let index = valley.length - 1; index > 0; index--) {
    const [from, to] = [valley[index], valley[index - 1]];
    const widths = belts[index].left + belts[index].right > 0 ? distance(from, to) / from.width : 0;
    const fewest = turnsAt(valley, index) || turnsAt(valley, index - 1) ? 2 : 1;
    const parts = clamp(Math.ceil(widths / 0.7), fewest, mostParts);
    const waves = widths / (12 + clamp(4 * valueNoise(phase / 4, 5, ownKey), -2, 2));
    for (let part = 1; part <= parts; part++) {
      phase += (2 * Math.PI * waves) / parts;
      line.unshift(
        swung(between(from, to, part / parts), [belts[index], belts[index - 1]], part / parts, phase, ownKey),
      );
    }
  }
  return smoothed(line, 1);
}

/** Holds a line within the world, and tapers it unless it leaves a lake. */
export function opened(
  site: Site,
  line: Station[],
  { source, mouth, taperWidths }: Record<'source' | 'mouth' | 'taperWidths', number>,
): Course {
  const [east, north] = site.size.map((side) => side / 2);
  const stations = line.map((each) => ({
    ...each,
    x: clamp(each.x, -east, east),
    y: clamp(each.y, -north, north),
  }));
  if (site.level[source] === DRY)
    for (const [index, along] of distancesAlong(stations).entries())
      stations[index].width *= mix(0.25, 1, smoothstep(0, taperWidths * line[0].width, along));
  return {
    stations,
    sourceLevel: site.level[source],
    mouthLevel: site.level[mouth],
    host: NONE,
    junction: 0,
    hasPlume: false,
  };
}
