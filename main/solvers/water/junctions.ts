// Joins each river to the first larger one that it meets, wherever their meanders have taken them.
import { columnOf, rowOf, type Grid } from '../../../shared/landscape/grid';
import { clamp } from '../../../shared/math/scalar';
import { ints } from '../../kernels/workspace';
import { between, distanceBetween, smoothLine, type Course, type Junction, type Station } from './course';
import { depthOf } from './hydraulics';

/** A river captures any that comes within this many of its widths, plus this many cells, of its centre. */
const CAPTURE_WIDTHS = 2.2;
const CAPTURE_CELLS = 0.7;
/** A river does not climb into one that lies more than this many depths above it. */
const CAPTURE_DEPTHS = 4;
const BUCKET_CELLS = 2;
/** How many stations up and down a river are searched from the one that a bucket names. */
const SEARCH_STATIONS = 12;
const BLENDED_STATIONS = 4;

function nearestOn(course: Course, { x, y }: Station, first = 0, last = Infinity): Junction {
  const { stations } = course;
  let nearest = 0;
  let least = Infinity;
  for (let index = Math.max(0, first); index <= Math.min(last, stations.length - 1); index++) {
    const squared = (stations[index].x - x) ** 2 + (stations[index].y - y) ** 2;
    if (squared >= least) continue;
    least = squared;
    nearest = index;
  }
  return { course, index: nearest };
}

const stationAt = ({ course, index }: Junction): Station => course.stations[index];

/** The parent may itself have been captured above this junction, in which case its captor is nearer. */
function nearestDownstream(parent: Course, mouth: Station): Junction {
  const own = nearestOn(parent, mouth);
  if (!parent.junction) return own;
  const other = nearestDownstream(parent.junction.course, mouth);
  return distanceBetween(stationAt(other), mouth) < distanceBetween(stationAt(own), mouth) ? other : own;
}

/** Keeps a course's first stations, and leads it on to a little downstream of where it touches the other. */
function leadInto(course: Course, kept: number, contact: Junction, cell: number): void {
  const stations = course.stations.slice(0, Math.max(1, kept));
  const from = stations[stations.length - 1];
  const host = contact.course.stations;
  const lead = 0.7 * distanceBetween(from, stationAt(contact));
  let { index } = contact;
  while (index < host.length - 1 && distanceBetween(stationAt(contact), host[index]) < lead) index++;

  const { x, y, surface } = host[index];
  const mouth = { x, y, surface, width: from.width, discharge: from.discharge };
  const parts = Math.ceil((2 * distanceBetween(from, mouth)) / Math.max(cell, from.width));
  for (let part = 1; part < parts; part++) stations.push(between(from, mouth, part / parts));
  stations.push(mouth);
  smoothLine(stations, 3, Math.max(0, kept - BLENDED_STATIONS));
  course.stations = stations;
  course.junction = { course: contact.course, index };
}

/** The rivers laid so far, with a map of where they run. It lives in the workspace. */
export class Network {
  readonly courses: Course[] = [];
  private readonly bucketsAcross: number;
  /** For each bucket, one more than the number of a course that reaches it, and a station of that course. */
  private readonly buckets: Int32Array;

  constructor(private readonly grid: Grid) {
    this.bucketsAcross = Math.ceil(grid.columns / BUCKET_CELLS);
    this.buckets = ints(2 * this.bucketsAcross * Math.ceil(grid.rows / BUCKET_CELLS));
  }

  add(course: Course): void {
    const number = this.courses.push(course);
    course.stations.forEach((station, index) => {
      const reach = this.reachOf(station);
      const right = this.bucketColumn(station.x + reach);
      const bottom = this.bucketRow(station.y - reach);
      for (let row = this.bucketRow(station.y + reach); row <= bottom; row++) {
        for (let column = this.bucketColumn(station.x - reach); column <= right; column++) {
          const slot = 2 * (row * this.bucketsAcross + column);
          if (this.buckets[slot] !== 0) continue;
          this.buckets[slot] = number;
          this.buckets[slot + 1] = index;
        }
      }
    });
  }

  /** Ends a course in the first river to capture it. If none does, it ends in `parent`, or where it did. */
  join(course: Course, parent: Course | undefined): void {
    const { stations } = course;
    for (let index = 1; index < stations.length; index++) {
      const contact = this.captorOf(stations[index]);
      if (contact && (course.sourceLevel === undefined || contact.course.mouthLevel !== course.sourceLevel))
        return leadInto(course, index, contact, this.grid.cell);
    }
    if (parent)
      leadInto(
        course,
        stations.length - 1,
        nearestDownstream(parent, stations[stations.length - 1]),
        this.grid.cell,
      );
  }

  private captorOf(station: Station): Junction | null {
    const slot = 2 * (this.bucketRow(station.y) * this.bucketsAcross + this.bucketColumn(station.x));
    if (this.buckets[slot] === 0) return null;
    const near = this.buckets[slot + 1];
    const contact = nearestOn(
      this.courses[this.buckets[slot] - 1],
      station,
      near - SEARCH_STATIONS,
      near + 2 * SEARCH_STATIONS,
    );
    const host = stationAt(contact);
    const canEnter =
      host.width > station.width / 2 && host.surface - station.surface < CAPTURE_DEPTHS * depthOf(host.width);
    return canEnter && distanceBetween(host, station) < this.reachOf(host) ? contact : null;
  }

  private reachOf({ width }: Station): number {
    return CAPTURE_WIDTHS * width + CAPTURE_CELLS * this.grid.cell;
  }

  private bucketColumn(x: number): number {
    return (clamp(columnOf(this.grid, x), 0, this.grid.columns - 1) / BUCKET_CELLS) | 0;
  }

  private bucketRow(y: number): number {
    return (clamp(rowOf(this.grid, y), 0, this.grid.rows - 1) / BUCKET_CELLS) | 0;
  }
}
