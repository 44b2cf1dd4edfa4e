import { describe, expect, test } from 'vitest';
import { surveyClimate, type ClimateRules } from '../../main/solvers/climate/climate';
import { beamsAt, CLEARNESS, SKY_SHARE } from '../../main/solvers/climate/sunshine';
import { bearingOf, castShadow, meanUpstream } from '../../main/solvers/climate/sweep';
import { gridCovering, type Field } from '../../shared/landscape/grid';
import { valueAt } from '../../shared/landscape/sampling';
import { RADIANS_PER_DEGREE, rangeOf, slopeOf } from '../../shared/math/scalar';
import { worldOf } from '../support/engine';
import { everyOther, fieldOf, landscapeOf, meanOf, rmsDifference } from '../support/terrain';

type Shape = (x: number, y: number) => number;

const grid = gridCovering([20_400, 14_200], 100);
const air = { from: bearingOf(270), lowlandRainfall: 1.2, contrast: 0.5, cloudReach: 2000 };
const RULES: ClimateRules = { freezingLevel: 2000, risePerDegree: 154, sunWarming: 2, latitudeDeg: 46, air };

const climateOf = (shape: Shape, rules: Partial<ClimateRules> = {}) =>
  surveyClimate({ grid, height: fieldOf(grid, shape) }, { ...RULES, ...rules }).climate;
const at = (field: Field, x = 0, y = 0) => valueAt(grid, field, x, y);

/** Metres downstream of the centre, for something that comes from a bearing. */
function downstream(fromDeg: number): Shape {
  const [east, north] = bearingOf(fromDeg);
  return (x, y) => -x * east - y * north;
}

function alongStream(field: Field, fromDeg: number, metres: number) {
  const [east, north] = bearingOf(fromDeg);
  return at(field, -metres * east, -metres * north);
}

describe('warmth', () => {
  test('level ground has the lapse rate, full sun and the world’s rainfall', () => {
    const { warmth, sun, rainfall } = climateOf(() => 460);
    for (const value of rangeOf(warmth)) expect(value).toBeCloseTo(10, 4);
    for (const value of rangeOf(sun)) expect(value).toBeCloseTo(1, 5);
    for (const value of rangeOf(rainfall)) expect(value).toBeCloseTo(1.2, 4);
  });

  test('at the freezing level, a slope is as warm as its sunshine makes it', () => {
    for (const rise of [0.5, -0.5]) {
      const { warmth, sun } = climateOf((_, y) => 2000 + rise * y);
      expect(Math.sign(at(warmth))).toBe(Math.sign(rise));
      expect(at(warmth)).toBeCloseTo(2 * (at(sun) - 1), 3);
    }
  });
});

describe('sunshine', () => {
  /** A plane that is tilted southwards lies parallel to level ground that much further south. */
  function yearOnPlane(latitudeDeg: number, tiltDeg: number) {
    const sineOfHeight = (degrees: number, declination: number, hour: number) =>
      Math.sin(degrees * RADIANS_PER_DEGREE) * Math.sin(declination) +
      Math.cos(degrees * RADIANS_PER_DEGREE) * Math.cos(declination) * Math.cos(hour);
    let [tilted, level] = [0, 0];
    for (let day = 0; day < 365; day += 5) {
      const declination = 23.44 * RADIANS_PER_DEGREE * Math.sin((2 * Math.PI * day) / 365);
      for (let hour = -Math.PI; hour < Math.PI; hour += 0.02) {
        const up = sineOfHeight(latitudeDeg, declination, hour);
        if (up <= 0) continue;
        level += CLEARNESS ** (1 / up) * up;
        tilted += CLEARNESS ** (1 / up) * Math.max(0, sineOfHeight(latitudeDeg - tiltDeg, declination, hour));
      }
    }
    return (
      ((1 - SKY_SHARE) * tilted) / level + (SKY_SHARE * (1 + Math.cos(tiltDeg * RADIANS_PER_DEGREE))) / 2
    );
  }

  test.each([
    [46, 30],
    [46, -30],
    [46, -60],
    [-35, 25],
    [0, 40],
    [70, 45],
    [90, 20],
  ])('at latitude %d°, a plane tilted %d° to the south gets the year’s integral', (latitudeDeg, tiltDeg) => {
    const { sun } = climateOf((_, y) => slopeOf(tiltDeg) * y, { latitudeDeg });
    expect(Math.abs(at(sun) - yearOnPlane(latitudeDeg, tiltDeg))).toBeLessThan(0.03);
  });

  test.each([0, 90, 135, 180, 200, 250, 270])(
    'a wall lit from %d° casts a shadow of height over slope',
    (fromDeg) => {
      const height = fieldOf(grid, (x, y) => (downstream(fromDeg)(x, y) < 1 ? 1000 : 0));
      const top = new Float32Array(height.length);
      castShadow(grid, height, bearingOf(fromDeg), 0.25, top);
      expect(Math.abs(alongStream(top, fromDeg, 2000) - 500)).toBeLessThan(0.25 * grid.cell);
      expect(alongStream(top, fromDeg, 3750)).toBeGreaterThan(0);
      expect(alongStream(top, fromDeg, 4250)).toBe(0);
    },
  );

  test('level ground is shaded on the poleward side of a wall', () => {
    for (const poleward of [1, -1]) {
      const { sun } = climateOf((_, y) => (Math.abs(y) < 200 ? 1500 : 0), { latitudeDeg: 46 * poleward });
      const passing = beamsAt(46).filter(([, north, up]) => -north * 1500 < up * 400);
      const direct = passing.reduce((sum, [, , up]) => sum + up, 0);
      expect(direct).toBeLessThan(0.5);
      expect(at(sun, 0, 500 * poleward)).toBeCloseTo(SKY_SHARE + (1 - SKY_SHARE) * direct, 1);
      expect(at(sun, 0, -1500 * poleward)).toBeGreaterThan(0.97);
    }
  });
});

describe('rainfall', () => {
  test.each([0, 110, 225, 270])(
    'up a ramp from %d°, the mean upwind lags by slope times reach',
    (fromDeg) => {
      const height = fieldOf(grid, (x, y) => 0.1 * downstream(fromDeg)(x, y));
      const mean = new Float32Array(height.length);
      meanUpstream(grid, height, bearingOf(fromDeg), 700, mean);
      expect(at(mean)).toBeCloseTo(-70, 1);
    },
  );

  test.each([270, 160])('across a range at %d°, the lee is drier, whichever side that is', (acrossDeg) => {
    const range: Shape = (x, y) => 1500 * Math.exp(-((downstream(acrossDeg)(x, y) / 2000) ** 2));
    for (const fromDeg of [acrossDeg, acrossDeg - 180]) {
      const { rainfall } = climateOf(range, { air: { ...air, from: bearingOf(fromDeg) } });
      expect(alongStream(rainfall, fromDeg, -1000)).toBeGreaterThan(1.3 * 1.2);
      expect(alongStream(rainfall, fromDeg, 4000)).toBeLessThan(0.6 * 1.2);
    }
  });
});

describe('the layer', () => {
  const mountains = { kind: 'noise', params: { style: 'ridged', height: 900, smallestFeature: 120 } };

  test('a calm casts no rain shadow, and half strength casts half of one', async () => {
    const rainfallOf = async (strength: number, speed: number) =>
      (await landscapeOf(worldOf([mountains, { kind: 'climate', strength }], { wind: { speed } }), 0)).parts
        .rainfall;
    expect(rangeOf(await rainfallOf(1, 0))).toEqual([1, 1]);
    const [full, half] = [await rainfallOf(1, 8), await rainfallOf(0.5, 8)];
    expect(rangeOf(full)[0]).toBeLessThan(0.95);
    expect(
      rmsDifference(
        half,
        full.map((value) => (1 + value) / 2),
      ),
    ).toBeLessThan(1e-6);
  });

  const warmthOf = async (below: Record<string, unknown>[], params: object) => {
    const climate = { kind: 'climate', params: { sunWarming: 0, ...params } };
    return (await landscapeOf(worldOf([...below, climate]), 0)).parts;
  };

  test('on Auto, the lowest ground is at 10 °C, and the year freezes three fifths of the way up', async () => {
    const [coldest, warmest] = rangeOf((await warmthOf([mountains], {})).warmth);
    expect(warmest).toBeCloseTo(10, 3);
    expect(coldest).toBeCloseTo(10 - 10 / 0.6, 3);
    for (const value of rangeOf((await warmthOf([], {})).warmth)) expect(value).toBeCloseTo(10, 3);
  });

  test('a freezing level that is set has the standard lapse rate, unless that is set too', async () => {
    expect((await warmthOf([], { freezingLevel: 770 })).warmth[0]).toBeCloseTo(5, 4);
    expect((await warmthOf([], { freezingLevel: 770, risePerDegree: 77 })).warmth[0]).toBeCloseTo(10, 4);
  });

  test('on Auto, it lets snow lie on a low range but not on the plain around it', async () => {
    const layers = [{ kind: 'uplift', params: { peakHeight: 600 } }, { kind: 'climate' }, { kind: 'snow' }];
    const { height, snow } = (await landscapeOf(worldOf(layers), 1)).parts;
    expect(meanOf(snow.filter((_, i) => height[i] > 400))).toBeGreaterThan(0.5);
    expect(meanOf(snow.filter((_, i) => height[i] < 20))).toBe(0);
  });

  test('interpolating a sharp rain shadow leaves at least an eighth of the rain', async () => {
    const crags = { kind: 'noise', params: { height: 4000, featureSize: 100, smallestFeature: 10 } };
    const climate = { kind: 'climate', params: { rainShadow: 1, cloudReach: 1 } };
    const { parts } = await landscapeOf(worldOf([crags, climate], { size: [4000, 500] }), 3);
    expect(rangeOf(parts.rainfall)[0]).toBe(1 / 8);
  });

  test('rungs agree', async () => {
    const world = worldOf([mountains, { kind: 'climate' }], { size: [4000, 1500] });
    const [coarse, fine] = [await landscapeOf(world, 2), await landscapeOf(world, 3)];
    const differenceIn = (name: 'sun' | 'rainfall') =>
      rmsDifference(everyOther(fine.grid, fine.parts[name]), coarse.parts[name]);
    expect(differenceIn('sun')).toBeLessThan(0.05);
    expect(differenceIn('rainfall')).toBe(0);
  });
});
