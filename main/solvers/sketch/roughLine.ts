// A curve as a polyline, roughened sideways and in height by midpoint displacement between its points. Each
// displacement is noise at the midpoint's own place. So the points stay put, a span is unchanged by edits elsewhere
// and changes smoothly as it is dragged, and a finer grid only adds smaller wiggles.
import type { Curve } from '../../../shared/curves/curve';
import { distanceBetween, heightsAlong, isLoop, traceCurve, type Place } from '../../../shared/curves/spline';
import { valueNoise } from '../../../shared/math/noise';
import { clamp, mix } from '../../../shared/math/scalar';
import { checkpoint } from '../checkpoint';
import type { Line } from './line';
import { bytesOfLists, Memory } from './memory';

export interface Roughening {
  /** How far a midpoint may move, against the length that it halves. */
  readonly sideways: number;
  readonly upward: number;
  /** In metres. A longer span is displaced no more than one of this length. */
  readonly longest: number;
  readonly key: number;
}

export const SMOOTH: Roughening = { sideways: 0, upward: 0, longest: 1, key: 0 };

const MOST_HALVINGS = 12;
/** Against the longest span. Shorter rises and falls would be beads on a rounded crest. */
const SHORTEST_SWELL = 0.06;
/** Displacements shrink as the length to this power, a little slower than the length itself. */
const HURST = 0.9;

/** Offsets at even steps along a span, from 0 at one end to 0 at the other. */
function displacementsOf(
  from: Place,
  to: Place,
  spacing: number,
  longest: number,
  key: number,
): Float64Array {
  const length = distanceBetween(from, to);
  const steps = 2 ** clamp(Math.floor(Math.log2(length / spacing)), 0, MOST_HALVINGS);
  const offsets = new Float64Array(steps + 1);
  for (let half = steps / 2; half >= 1; half /= 2) {
    const halved = (2 * half * length) / steps;
    const amplitude = longest * Math.min(halved / longest, longest / halved) ** HURST;
    // Two fixed scales are faded into each other, as one that followed the length would race through the noise.
    const octave = Math.floor(Math.log2(halved));
    const [fade, frequency] = [Math.log2(halved) - octave, 2 ** -octave];
    for (let i = half; i < steps; i += 2 * half) {
      const [u, v] = [frequency * mix(from.x, to.x, i / steps), frequency * mix(from.y, to.y, i / steps)];
      const noise = mix(valueNoise(u, v, key + octave), valueNoise(u / 2, v / 2, key + octave + 1), fade);
      offsets[i] = (offsets[i - half] + offsets[i + half]) / 2 + amplitude * noise;
    }
  }
  return offsets;
}

/** The displacement at a knot. Knots must be asked for in order. */
function displacerOf(
  { points }: Curve,
  spacing: number,
  longest: number,
  key: number,
): (knot: number) => number {
  let span = -1;
  let offsets: Float64Array;
  return (knot) => {
    if (Number.isInteger(knot)) return 0;
    if (Math.floor(knot) !== span) {
      checkpoint();
      span = Math.floor(knot);
      offsets = displacementsOf(points[span], points[(span + 1) % points.length], spacing, longest, key);
    }
    const place = (knot - span) * (offsets.length - 1);
    return mix(offsets[Math.floor(place)], offsets[Math.ceil(place)], place % 1);
  };
}

/** All of a line that does not depend on the ground: its place, any heights that are given, and what is added to them. */
interface Course extends Pick<Line, 'x' | 'y'> {
  readonly given: readonly number[] | null;
  readonly swell: readonly number[] | null;
}

function courseOf(curve: Curve, spacing: number, { sideways, upward, longest, key }: Roughening): Course {
  const samples = traceCurve(curve, spacing);
  const [x, y] = [samples.map((sample) => sample.x), samples.map((sample) => sample.y)];
  if (sideways > 0) {
    const aside = displacerOf(curve, spacing, longest, key);
    for (let i = 1; i < samples.length - 1; i++) {
      const [before, after] = [samples[i - 1], samples[i + 1]];
      const shift = (sideways * aside(samples[i].knot)) / (after.distance - before.distance) || 0;
      x[i] += shift * (before.y - after.y);
      y[i] += shift * (after.x - before.x);
    }
  }
  const up = displacerOf(curve, Math.max(spacing, SHORTEST_SWELL * longest), longest, ~key);
  const swell = upward > 0 ? samples.map(({ knot }) => upward * up(knot)) : null;
  return { x, y, given: heightsAlong(curve, samples), swell };
}

const courses = new Memory<Course>(({ x }) => bytesOfLists(4, x.length));

/** `heightAt` is asked only if none of the curve's points has a height. */
export function roughLine(
  curve: Curve,
  spacing: number,
  roughening: Roughening,
  heightAt: (x: number, y: number) => number,
): Line {
  const { sideways, upward, longest, key } = roughening;
  const points: number[] = [];
  for (const { x, y, z } of curve.points) points.push(x, y, z ?? NaN);
  const { x, y, given, swell } = courses.recall(
    [points, Number(curve.closed), spacing, sideways, upward, longest, key],
    () => courseOf(curve, spacing, roughening),
  );
  const z = given ?? x.map((east, i) => heightAt(east, y[i]));
  return { x, y, z: swell ? z.map((height, i) => height + swell[i]) : z, isLoop: isLoop(curve) };
}
