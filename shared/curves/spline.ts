// The smooth line through a curve's points: a centripetal Catmull-Rom spline, which has no cusps or loops
// between two points (Yuksel, Schaefer and Keyser 2011).
import { clamp, mix } from '../math/scalar';
import type { Curve } from './curve';

export interface Place {
  readonly x: number;
  readonly y: number;
}

export interface CurveSample extends Place {
  /** Metres from the start, along the line. */
  readonly distance: number;
  /** Its place among the curve's points: 2.5 is half way from the third to the fourth. */
  readonly knot: number;
}

const MOST_STEPS_PER_SPAN = 4096;
/** Keeps two points in one place from dividing by zero. */
const SHORTEST_CHORD = 1e-9;

export const distanceBetween = (a: Place, b: Place): number => Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);

/** Fewer than three points enclose nothing. */
export const isLoop = ({ closed, points }: Curve): boolean => closed && points.length > 2;

/** An open curve is continued past each end by its reflection there. */
function pointAt(curve: Curve, index: number): Place {
  const { points } = curve;
  if (isLoop(curve)) return points[(index + points.length) % points.length];
  const end = clamp(index, 0, points.length - 1);
  const inner = points[2 * end - index];
  return { x: 2 * points[end].x - inner.x, y: 2 * points[end].y - inner.y };
}

function hermite(from: number, to: number, leaving: number, arriving: number, t: number): number {
  const rise = to - from;
  return from + t * (leaving + t * (3 * rise - 2 * leaving - arriving + t * (leaving + arriving - 2 * rise)));
}

/** The line from one point to the next, by its share of the way. */
function spanOf(curve: Curve, index: number): (share: number) => Place {
  const places = [-1, 0, 1, 2].map((offset) => pointAt(curve, index + offset));
  const [before, own, after] = [0, 1, 2].map((i) =>
    Math.sqrt(Math.max(SHORTEST_CHORD, distanceBetween(places[i], places[i + 1]))),
  );
  const along = (axis: 'x' | 'y'): ((share: number) => number) => {
    const [a, b, c, d] = places.map((place) => place[axis]);
    const leaving = c - b + own * ((b - a) / before - (c - a) / (before + own));
    const arriving = c - b + own * ((d - c) / after - (d - b) / (own + after));
    return (share) => hermite(b, c, leaving, arriving, share);
  };
  const [x, y] = [along('x'), along('y')];
  return (share) => ({ x: x(share), y: y(share) });
}

/** Samples about `spacing` apart, the curve's own points among them. A loop ends where it began. */
export function traceCurve(curve: Curve, spacing: number): CurveSample[] {
  const { points } = curve;
  const samples: CurveSample[] = [{ x: points[0].x, y: points[0].y, distance: 0, knot: 0 }];
  const spans = isLoop(curve) ? points.length : points.length - 1;
  for (let index = 0; index < spans; index++) {
    const placeAt = spanOf(curve, index);
    const chord = distanceBetween(points[index], pointAt(curve, index + 1));
    const steps = clamp(Math.ceil(chord / spacing), 1, MOST_STEPS_PER_SPAN);
    for (let step = 1; step <= steps; step++) {
      const last = samples[samples.length - 1];
      const place = placeAt(step / steps);
      samples.push({
        x: place.x,
        y: place.y,
        distance: last.distance + distanceBetween(last, place),
        knot: index + step / steps,
      });
    }
  }
  return samples;
}

interface Station {
  readonly distance: number;
  readonly z: number;
}

/** The heights that are given, by distance. A loop's repeat on either side, so that its seam is smooth. */
function stationsOf(curve: Curve, samples: readonly CurveSample[]): Station[] {
  const atPoints = samples.filter(({ knot }) => Number.isInteger(knot));
  const given = atPoints.flatMap(({ knot, distance }) => {
    const z = curve.points[knot]?.z ?? null;
    return z === null ? [] : [{ distance, z }];
  });
  const lap = samples[samples.length - 1].distance;
  const laps = isLoop(curve) ? [-2, -1, 0, 1, 2] : [0];
  return laps
    .flatMap((turn) => given.map(({ distance, z }) => ({ distance: distance + turn * lap, z })))
    .filter(({ distance }, i, all) => i === 0 || distance > all[i - 1].distance);
}

/** The harmonic mean of the grades on either side, which never overshoots (Fritsch and Butland 1984). */
function gradeAt(stations: readonly Station[], index: number): number {
  const grade = (i: number): number =>
    (stations[i + 1].z - stations[i].z) / (stations[i + 1].distance - stations[i].distance);
  const [before, after] = [index - 1, index].map((i) => grade(clamp(i, 0, stations.length - 2)));
  return before * after > 0 ? (2 * before * after) / (before + after) : 0;
}

/** The height at each sample, smooth through those given and level beyond them. Null if none is given. */
export function heightsAlong(curve: Curve, samples: readonly CurveSample[]): number[] | null {
  const stations = stationsOf(curve, samples);
  if (stations.length < 2) return stations.length === 0 ? null : samples.map(() => stations[0].z);
  const grades = stations.map((_, i) => gradeAt(stations, i));
  let index = 0;
  return samples.map(({ distance }) => {
    while (index < stations.length - 2 && stations[index + 1].distance < distance) index++;
    const [from, to] = [stations[index], stations[index + 1]];
    const run = to.distance - from.distance;
    const share = clamp((distance - from.distance) / run);
    return hermite(from.z, to.z, run * grades[index], run * grades[index + 1], share);
  });
}

/** Where on a segment a place is nearest, as a share of the way along, and how far off it is. */
export function nearestOnSegment(from: Place, to: Place, place: Place): { share: number; gap: number } {
  const [east, north] = [to.x - from.x, to.y - from.y];
  const share = clamp(
    ((place.x - from.x) * east + (place.y - from.y) * north) / (east ** 2 + north ** 2) || 0,
  );
  return { share, gap: distanceBetween(place, { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) }) };
}
