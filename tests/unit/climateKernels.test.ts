import { describe, expect, test } from 'vitest';
import {
  addBeam,
  gatherSunshine,
  measureRises,
  measureWarmth,
  shareLight,
  wringAir,
} from '../../main/kernels/built/climate';
import { dropSnow, measureCover } from '../../main/kernels/built/snowfall';
import * as reference from '../reference/climate';
import { AWKWARD_SIZES, greatestGap, gridOf, scattered, unwritten } from '../support/agreement';

/** East, north and up. Some slopes face away from each of the low ones, but none from the first. */
const BEAMS = [
  [0, 0, 0.3],
  [0.5, -0.2, 0.1],
  [-0.3, -0.4, 0.2],
];

describe.each(AWKWARD_SIZES)('on %i × %i samples, the kernels agree with plain loops', (columns, rows) => {
  const grid = gridOf(columns, rows);
  const height = scattered(grid, -4, 4, 1);

  test('the light that gets past shadows', () => {
    const beams = BEAMS.map((towards, key) => ({
      towards,
      shadowTop: scattered(grid, -0.5, 1, key + 2).map((depth, i) => height[i] + Math.max(0, depth)),
    }));
    const rises = unwritten(grid, 'east', 'south');
    const light = { possible: height.map(() => 0), received: height.map(() => 0) };
    measureRises(rows, { ...grid, ...rises, height });
    for (const { towards, shadowTop } of beams) {
      const [beamEast, beamNorth, beamUp] = towards;
      addBeam(rows, { ...grid, ...rises, ...light, height, shadowTop, beamEast, beamNorth, beamUp });
    }
    shareLight(rows, { ...light, columns });
    expect(greatestGap(light.received, reference.unshadowed(grid, height, beams))).toBeLessThan(1e-5);
  });

  test('sunshine', () => {
    const unshadowed = scattered(grid, -0.1, 1, 2);
    const sky = { beams: Float32Array.from(BEAMS.flat()), beamCount: BEAMS.length, skyShare: 0.3 };
    const { sun } = unwritten(grid, 'sun');
    gatherSunshine(rows, { ...grid, ...sky, height, unshadowed, sun });
    expect(greatestGap(sun, reference.sunshine(grid, height, unshadowed, BEAMS, 0.3))).toBeLessThan(1e-5);
  });

  test('warmth', () => {
    const sun = scattered(grid, 0, 1.5, 2);
    const lapse = { freezingLevel: 2, risePerDegree: 0.4, sunWarming: 3 };
    const { warmth } = unwritten(grid, 'warmth');
    measureWarmth(rows, { ...lapse, height, sun, warmth, columns });
    expect(greatestGap(warmth, reference.warmth(height, sun, lapse))).toBeLessThan(1e-5);
  });

  test('rain', () => {
    const upwind = { upwindMean: scattered(grid, -4, 4, 2), barrier: scattered(grid, 4, 8, 3) };
    const air = {
      ...upwind,
      height,
      lowlandRainfall: 1.2,
      liftGain: 0.7,
      barrierGain: 0.3,
      mostDoublings: 3,
    };
    const { rainfall } = unwritten(grid, 'rainfall');
    wringAir(rows, { ...air, rainfall, columns });
    expect(greatestGap(rainfall, reference.rainfall(air))).toBeLessThan(1e-5);
  });

  test('falling snow', () => {
    const weather = { warmth: scattered(grid, -4, 12, 2), rainfall: scattered(grid, 0, 3, 3) };
    const fall = { ...weather, fallen: scattered(grid, 0, 1, 4), lastsBelow: 1, fullFall: 2 };
    const expected = reference.snowfall(fall);
    dropSnow(rows, { ...fall, columns });
    expect(greatestGap(fall.fallen, expected)).toBeLessThan(1e-5);
  });

  test('the ground that snow hides', () => {
    const [depth, slope] = [scattered(grid, 0, 2, 2), scattered(grid, 0, 2, 3)];
    const { cover } = unwritten(grid, 'cover');
    measureCover(rows, { depth, slope, cover, columns, fullFall: 2, slideSlope: 0.9 });
    expect(greatestGap(cover, reference.snowCover(depth, slope, 2, 0.9))).toBeLessThan(1e-5);
  });
});
