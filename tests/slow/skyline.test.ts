import { expect, test } from 'vitest';
import { fractalNoise } from '../../main/solvers/fractalNoise';
import { matchOutlines } from '../../main/solvers/skyline/matchOutlines';
import { gridCovering } from '../../shared/landscape/grid';
import { groundAt } from '../../shared/landscape/sampling';
import { randomSequence } from '../../shared/math/random';
import { rangeOf } from '../../shared/math/scalar';
import type { Land } from '../../shared/skyline/crest';
import { drawSkyline } from '../../shared/skyline/drawing';
import { outlineOf } from '../../shared/skyline/skyline';
import type { Camera } from '../../shared/world/camera';
import { drawingOf, missesOf, silhouetteOf, through, type Line } from '../support/skyline';

const SIDES = [500, 4000, 50_000];
const LENSES = [20, 35, 50, 120];
const EYE_HEIGHT = 1.7;

/** Square or oblong, level or mountainous, at the sea or high above it. */
function randomLand(seed: number, samples: number, next: () => number): Land {
  const side = SIDES[seed % SIDES.length];
  const size = [side, side * (next() < 0.3 ? 0.6 : 1)] as const;
  const grid = gridCovering(size, side / (samples - 1));
  const relief = next() < 0.3 ? 0 : 0.15 * side * next();
  const base = next() < 0.5 ? 0 : 1000;
  const height = fractalNoise(
    grid,
    { style: 'ridged', featureSize: side / 3, smallestFeature: side / 200, roughness: 0.45, warp: 0.2 },
    seed,
  ).map((value) => base + value * relief);
  return { grid, size, height, heightRange: rangeOf(height) };
}

/** Within the world or beyond it, mostly near the ground, and looking towards its middle. */
function randomCamera(land: Land, next: () => number): Camera {
  const [width, length] = land.size;
  const bearing = 6.28 * next();
  const distance = width * (0.2 + 0.6 * next());
  const [x, y] = [distance * Math.sin(bearing), (distance * Math.cos(bearing) * length) / width];
  const z = groundAt(land, x, y) + EYE_HEIGHT + 0.15 * width * next() ** 3;
  return {
    name: 'Camera',
    position: [x, y, z],
    target: [0, 0, z + distance * (0.2 * next() - 0.08)],
    focalLength: LENSES[Math.floor(LENSES.length * next())],
  };
}

const randomLine = (next: () => number): Line =>
  through(
    ...Array.from({ length: 8 }, (_, i): Line[number] => [200 + 110 * i, Math.round(340 - 110 * next())]),
  );

function worstMiss(seed: number, samples: number): number {
  const next = randomSequence(seed + 100);
  const land = randomLand(seed, samples, next);
  const camera = randomCamera(land, next);
  const line = randomLine(next);
  const ranges = drawSkyline(land, [], drawingOf(camera, line)).skylines.map((skyline) => ({
    outline: outlineOf(skyline),
    clearsSky: skyline.clearsSky,
    breadth: 1,
    key: 5,
  }));
  const height = matchOutlines(land.grid, land.height, ranges, 0.5);
  return Math.max(...missesOf(line, silhouetteOf({ grid: land.grid, height }, camera)));
}

// In world 35 a cell spans 35 pixels at this resolution, and no sample is near enough to a peak. It is drawn below.
test.each(Array.from({ length: 35 }, (_, seed) => seed))(
  'a line drawn from a random camera is met within 3 pixels, in world %i',
  (seed) => expect(worstMiss(seed, 385)).toBeLessThan(3),
);

test.each([
  ['a cell spans 36 pixels', 36, 385],
  ['the eye is 1.7 m above cells 130 m wide', 122, 385],
  ['far ground would bridge a notch', 159, 385],
  ['the grid carries a peak only at the default resolution', 35, 1025],
])('a line drawn through a long lens is met within 3 pixels where %s', (_, seed, samples) =>
  expect(worstMiss(seed, samples)).toBeLessThan(3),
);
