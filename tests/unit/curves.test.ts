import { describe, expect, it } from 'vitest';
import type { Curve } from '../../shared/curves/curve';
import { fitCurve } from '../../shared/curves/fit';
import { heightsAlong, nearestOnSegment, traceCurve, type Place } from '../../shared/curves/spline';

const curveOf = (points: [number, number, number?][], closed = false): Curve => ({
  points: points.map(([x, y, z]) => ({ x, y, z: z ?? null })),
  closed,
});
const arc = (turns: number, count: number, radius = 100): Place[] =>
  Array.from({ length: count + 1 }, (_, i) => {
    const angle = (2 * Math.PI * turns * i) / count;
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });

function farthestFrom(curve: Curve, places: Place[]) {
  const line = traceCurve(curve, 1);
  const gapOf = (place: Place) =>
    Math.min(...line.slice(1).map((to, i) => nearestOnSegment(line[i], to, place).gap));
  return Math.max(...places.map(gapOf));
}

describe('splines', () => {
  it('through points on a circle is that circle, and ends where it began', () => {
    const line = traceCurve(
      curveOf(
        arc(1, 12)
          .slice(1)
          .map(({ x, y }) => [x, y]),
        true,
      ),
      1,
    );
    for (const { x, y } of line) expect(Math.abs(Math.hypot(x, y) - 100)).toBeLessThan(0.25);
    expect(line.at(-1)!.distance / (200 * Math.PI)).toBeCloseTo(1, 2);
    expect(line.at(-1)!.x).toBeCloseTo(line[0].x, 9);
  });

  it('never doubles back between points that are unevenly spaced', () => {
    const xs = traceCurve(
      curveOf([
        [0, 0],
        [500, 0],
        [501, 0],
        [1000, 0],
      ]),
      0.1,
    ).map(({ x }) => x);
    expect(xs).toEqual(xs.toSorted((a, b) => a - b));
  });

  it.each([true, false])('is finite through points in one place (closed: %s)', (closed) => {
    const curve = curveOf(
      [
        [5, 5, 1],
        [5, 5, 9],
        [5, 5, 3],
      ],
      closed,
    );
    const line = traceCurve(curve, 1);
    for (const { x, y } of line) expect([x, y]).toEqual([5, 5]);
    expect(heightsAlong(curve, line)).toEqual(line.map(() => 1));
  });

  it('meets the heights given, fills in the rest, and overshoots none', () => {
    const curve = curveOf([
      [0, 0],
      [100, 0, 10],
      [200, 0],
      [300, 0, 500],
      [320, 0, 500],
      [900, 0, 0],
    ]);
    const line = traceCurve(curve, 5);
    const heights = heightsAlong(curve, line)!;
    const atPoints = heights.filter((_, i) => Number.isInteger(line[i].knot));
    expect(atPoints.toSpliced(2, 1)).toEqual([10, 10, 500, 500, 0].map((z) => expect.closeTo(z, 6)));
    expect(atPoints[2]).toBeGreaterThan(200);
    expect([Math.min(...heights), Math.max(...heights)]).toEqual([
      expect.closeTo(0, 6),
      expect.closeTo(500, 6),
    ]);
    expect(
      heightsAlong(
        curveOf([
          [0, 0],
          [9, 9],
        ]),
        line,
      ),
    ).toBeNull();
  });

  it('carries a loop’s heights smoothly over its seam', () => {
    const curve = curveOf(
      [
        [100, 0],
        [0, 100, 0],
        [-100, 0],
        [0, -100, 80],
      ],
      true,
    );
    const heights = heightsAlong(curve, traceCurve(curve, 1))!;
    expect([heights[0], heights.at(-1)]).toEqual([expect.closeTo(40, 6), expect.closeTo(40, 6)]);
  });
});

describe('fitting a freehand stroke', () => {
  const wave = (count: number) =>
    Array.from({ length: count + 1 }, (_, i) => ({
      x: (1000 * i) / count,
      y: 80 * Math.sin((12 * i) / count),
    }));

  it('follows it within the tolerance with few points, however often the pointer reported', () => {
    const [sparse, dense] = [100, 3000].map((count) => fitCurve(wave(count), 3, 'if its ends meet'));
    for (const curve of [sparse, dense]) {
      expect(curve.closed).toBe(false);
      expect(curve.points.length).toBeLessThan(18);
      expect(farthestFrom(curve, wave(500))).toBeLessThan(3.5);
    }
  });

  it.each([0.93, 1, 1.15])('closes a loop of %s turns without a kink', (turns) => {
    const curve = fitCurve(arc(turns, 200), 2, 'if its ends meet');
    expect(curve.closed).toBe(true);
    expect(farthestFrom(curve, arc(1, 100))).toBeLessThan(4.5);
    expect(traceCurve(curve, 1).at(-1)!.distance / (200 * Math.PI)).toBeCloseTo(1, 1);
  });

  it('leaves a bay open unless it must be a loop', () => {
    expect(fitCurve(arc(0.7, 100), 2, 'if its ends meet').closed).toBe(false);
    expect(fitCurve(arc(0.7, 100), 2, 'always').closed).toBe(true);
    expect(fitCurve(arc(1, 100), 2, 'never').closed).toBe(false);
  });

  it('bounds the points of a scribble', () => {
    expect(fitCurve(arc(40, 3000), 0.1, 'never').points).toHaveLength(48);
  });
});
