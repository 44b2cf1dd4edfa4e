// How a river finds and enters an earlier one.
import { columnOf, rowOf } from '../../shared/landscape/grid';
import { DRY } from '../../shared/landscape/landscape';
import { clamp } from '../../shared/math/scalar';
import {
  between,
  depthOf,
  distance,
  levelAt,
  NONE,
  smoothed,
  type Course,
  type Place,
  type Site,
  type Station,
} from './riverCourse';

type Contact = Record<'host' | 'junction', number>;
/** For each square of four cells, the first station that could capture a river there. */
export type Claims = Map<number, Contact>;

const reachOf = (site: Site, { width }: Station) => 2.2 * width + 0.7 * site.grid.cell;
const squaresAcross = (site: Site) => Math.ceil(site.grid.columns / 2);

function squareOf({ grid }: Site, { x, y }: Place) {
  const places = [clamp(columnOf(grid, x), 0, grid.columns - 1), clamp(rowOf(grid, y), 0, grid.rows - 1)];
  return places.map((place) => Math.floor(place / 2));
}

export function claim(site: Site, claims: Claims, { stations }: Course, host: number) {
  for (const [junction, station] of stations.entries()) {
    const reach = reachOf(site, station);
    const [left, top] = squareOf(site, { x: station.x - reach, y: station.y + reach });
    const [right, bottom] = squareOf(site, { x: station.x + reach, y: station.y - reach });
    for (let row = top; row <= bottom; row++)
      for (
        let square = row * squaresAcross(site) + left;
        square <= row * squaresAcross(site) + right;
        square++
      )
        if (!claims.has(square)) claims.set(square, { host, junction });
  }
}

const contactsOn = (courses: Course[], host: number) =>
  courses[host].stations.map((station, junction) => ({ host, junction, station }));

const nearestOf = (contacts: ReturnType<typeof contactsOn>, place: Place) =>
  contacts.toSorted((a, b) => distance(a.station, place) - distance(b.station, place))[0];

function captorOf(site: Site, courses: Course[], claims: Claims, course: Course, station: Station) {
  const [column, row] = squareOf(site, station);
  const claimed = claims.get(row * squaresAcross(site) + column);
  if (!claimed) return undefined;
  const searched = contactsOn(courses, claimed.host).slice(
    Math.max(0, claimed.junction - 12),
    claimed.junction + 25,
  );
  const contact = nearestOf(searched, station);
  const { width, surface } = contact.station;
  const { mouthLevel } = courses[claimed.host];
  const canCapture =
    distance(contact.station, station) < reachOf(site, contact.station) &&
    2 * width > station.width &&
    surface < station.surface + 4 * depthOf(width) &&
    (course.sourceLevel === DRY || mouthLevel !== course.sourceLevel) &&
    (mouthLevel === course.mouthLevel || surface >= course.mouthLevel);
  return canCapture ? contact : undefined;
}

const contactsDownstream = (courses: Course[], host: number): ReturnType<typeof contactsOn> =>
  host === NONE ? [] : [...contactsOn(courses, host), ...contactsDownstream(courses, courses[host].host)];

export function joined(
  site: Site,
  courses: Course[],
  claims: Claims,
  course: Course,
  { parent, mostParts }: Record<'parent' | 'mostParts', number>,
): Course {
  const captors = course.stations.map((station, index) =>
    index > 0 ? captorOf(site, courses, claims, course, station) : undefined,
  );
  // At -1, for a river that nothing captures, only its last station is dropped.
  const captured = captors.findIndex(Boolean);
  const contact =
    captors[captured] ?? nearestOf(contactsDownstream(courses, parent), course.stations.at(-1)!);
  if (!contact) return course;
  const kept = course.stations.slice(0, captured);
  const from = kept.at(-1)!;
  const { stations } = courses[contact.host];
  const isEntry = (station: Station) =>
    distance(contact.station, station) >= 0.7 * distance(contact.station, from) &&
    levelAt(site, station) === DRY;
  const junction = stations.findIndex(
    (station, at) => at === stations.length - 1 || (at >= contact.junction && isEntry(station)),
  );
  const mouth = { ...stations[junction], width: from.width, discharge: from.discharge };
  const parts = clamp(
    Math.ceil((2 * distance(from, mouth)) / Math.max(site.grid.cell, from.width)),
    1,
    mostParts - 1,
  );
  const lead = Array.from({ length: parts }, (_, part) => between(from, mouth, (part + 1) / parts));
  return {
    ...course,
    host: contact.host,
    junction,
    stations: [...kept.slice(0, -4), ...smoothed([...kept.slice(-4), ...lead], 3)],
  };
}

export const isStub = (site: Site, { stations }: Course) =>
  distance(stations[0], stations.at(-1)!) < Math.max(5 * site.grid.cell, 16 * stations.at(-1)!.width);
