import { describe, expect, test } from 'vitest';
import { blendLevels } from '../../main/kernels/built/cellular';
import { inWorkspace } from '../../main/kernels/workspace';
import { nearestTwo } from '../../main/solvers/patterns/cellular';
import { juliaDistance, mandelbrotDistance } from '../../main/solvers/patterns/escapeTime';
import { FIGURES } from '../../main/solvers/patterns/figures';
import { attractorDistance } from '../../main/solvers/patterns/iterated';
import { octavesFor, sumAt } from '../../main/solvers/patterns/perlin';
import { displacedPyramid } from '../../main/solvers/patterns/pyramid';
import { advance, REACTIONS } from '../../main/solvers/patterns/reaction';
import { rangeOf } from '../../shared/math/scalar';
import { pointsAround, referenceLevel, referenceStep, referenceSum } from '../reference/patterns';
import { AWKWARD_SIZES, greatestGap, gridOf, scattered } from '../support/agreement';

const placesOn = (columns: number, rows: number, reach: number, key = 1) => ({
  us: scattered(gridOf(columns, rows), -reach, reach, key),
  vs: scattered(gridOf(columns, rows), -reach, reach, key + 1),
});

test.each(['fbm', 'turbulence', 'ridged', 'billow'] as const)('the %s sum matches its reference', (fold) => {
  const octaves = octavesFor(fold, { roughness: 0.5, finest: 1 / 16, key: 3 });
  for (const [columns, rows] of AWKWARD_SIZES) {
    const [{ us, vs }, pushes] = [placesOn(columns, rows, 5), placesOn(columns, rows, 0.3, 7)];
    const expected = us.map((u, i) => referenceSum(fold, octaves, [u, vs[i]], [pushes.us[i], pushes.vs[i]]));
    const gap = inWorkspace(() => greatestGap(sumAt({ us, vs }, fold, octaves, pushes), expected));
    expect(gap).toBeLessThan(1e-4);
  }
});

describe.each([0, 0.5, 1])('cells with a jitter of %f', (jitter) => {
  const places = placesOn(40, 50, 30);
  const found = Array.from(places.us, (u, i) => pointsAround(u, places.vs[i], jitter, 9));
  const distances = (rank: number) => found.map((points) => points[rank].distance);

  test('have the two nearest points that brute force finds', () => {
    inWorkspace(() => {
      const { nearest, second } = nearestTwo(places, { jitter, key: 9 });
      expect(greatestGap(nearest, distances(0))).toBeLessThan(1e-5);
      expect(greatestGap(second, distances(1))).toBeLessThan(1e-5);
    });
  });

  test('blend their levels as the reference does', () => {
    const [nearest, levels] = [Float32Array.from(distances(0)), new Float32Array(found.length)];
    blendLevels(found.length / 4, { ...places, jitter, key: 9, nearest, edgeWidth: 0.4, levels });
    expect(
      greatestGap(
        levels,
        found.map((points) => referenceLevel(points, 0.4)),
      ),
    ).toBeLessThan(1e-4);
  });
});

describe('the Gray-Scott reaction', () => {
  const side = 16;
  const mixtureOf = (food: number, product: number, spread = 0) => ({
    side,
    food: scattered(gridOf(side, side), food - spread, food + spread, 1),
    product: scattered(gridOf(side, side), product - spread, product + spread, 2),
  });

  test('steps as its reference does', () => {
    const mixture = mixtureOf(0.6, 0.25, 0.2);
    let expected = referenceStep(mixture, REACTIONS.stripes);
    for (let step = 1; step < 5; step++) expected = referenceStep(expected, REACTIONS.stripes);
    advance(mixture, REACTIONS.stripes, 5);
    expect(greatestGap(mixture.food, expected.food)).toBeLessThan(1e-5);
    expect(greatestGap(mixture.product, expected.product)).toBeLessThan(1e-5);
  });

  test('settles on the fixed points of its equations', () => {
    const [feed, kill] = [0.06, 0.05];
    const food = (1 - Math.sqrt(1 - (4 * (feed + kill) ** 2) / feed)) / 2;
    for (const [mixture, u, v] of [
      [mixtureOf(0.35, 0.35, 0.05), food, (feed + kill) / food],
      [mixtureOf(0.9, 0.02, 0.01), 1, 0],
    ] as const) {
      advance(mixture, { feed, kill, grain: 0 }, 2000);
      for (const value of rangeOf(mixture.food)) expect(value).toBeCloseTo(u, 4);
      for (const value of rangeOf(mixture.product)) expect(value).toBeCloseTo(v, 4);
    }
  });
});

describe('escape-time sets', () => {
  const toMandelbrot = mandelbrotDistance({ real: 0, imaginary: 0, width: 1 });

  test('the Mandelbrot set holds its known members, and no known outsiders', () => {
    const members = [
      [0, 0],
      [0.25, 0],
      [-1, 0],
      [-2, 0],
      [0, 1],
      [-1.7549, 0],
      [-0.1226, 0.7449],
    ];
    for (const [x, y] of members) expect(toMandelbrot(x, y)).toBe(0);
    for (const [x, y] of [
      [0.26, 0],
      [-2.01, 0],
      [1, 0],
      [-0.75, 0.1],
      [0, 1.1],
    ])
      expect(toMandelbrot(x, y)).toBeGreaterThan(0);
  });

  test('the Mandelbrot set has its area of 1.507', () => {
    const { us, vs } = placesOn(500, 400, 1.25);
    const inside = us.filter((u, i) => toMandelbrot(u - 0.75, vs[i]) === 0);
    expect(Math.abs((2.5 ** 2 * inside.length) / us.length - 1.507)).toBeLessThan(0.03);
  });

  test('the Julia set of zero is the unit circle', () => {
    const toJulia = juliaDistance({ real: 0, imaginary: 0 });
    for (const angle of [0, 1, 2.5, 4]) {
      const at = (radius: number) =>
        toJulia((radius / 3.2) * Math.cos(angle), (radius / 3.2) * Math.sin(angle));
      expect(at(0.99)).toBe(0);
      expect(at(1.2)).toBeCloseTo((1.2 * Math.log(1.2)) / (2 * 3.2), 6);
    }
  });
});

test.each([
  ['sierpinski', Math.log(3) / Math.log(2), [16, 64]],
  ['carpet', Math.log(8) / Math.log(3), [9, 27]],
] as const)('the %s figure has its box dimension', (figure, dimension, [few, many]) => {
  const distanceAt = attractorDistance(FIGURES[figure]);
  // Each box is probed short of its sides, so that one which the figure only touches does not count.
  const probes = [0.2, 0.35, 0.5, 0.65, 0.8].flatMap((x, _, all) => all.map((y) => [x, y]));
  const boxesHit = (count: number) =>
    Array.from({ length: count ** 2 }, (_, i) => [i % count, Math.floor(i / count)]).filter(([column, row]) =>
      probes.some(([x, y]) => distanceAt((column + x) / count - 0.5, (row + y) / count - 0.5) < 0.05 / count),
    ).length;
  expect(Math.log(boxesHit(many) / boxesHit(few)) / Math.log(many / few)).toBeCloseTo(dimension, 1);
});

describe('midpoint displacement', () => {
  const { us, vs } = placesOn(50, 50, 0.499);

  test('of nothing leaves the pyramid', () => {
    const heightAt = displacedPyramid([0, 0, 0, 0], 1);
    const expected = us.map((u, i) => 1 - 2 * Math.max(Math.abs(u), Math.abs(vs[i])));
    expect(
      greatestGap(
        us.map((u, i) => heightAt(u, vs[i])),
        expected,
      ),
    ).toBeLessThan(1e-6);
  });

  test('leaves no cracks between triangles', () => {
    const heightAt = displacedPyramid([0.3, 0.15, 0.08, 0.04], 1);
    const hair = 1e-7;
    for (const v of vs)
      for (const u of [v, -v, 0, 0.25, -0.125])
        expect(Math.abs(heightAt(u + hair, v) - heightAt(u - hair, v))).toBeLessThan(1e-4);
  });
});
