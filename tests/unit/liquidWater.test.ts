import { describe, expect, it } from 'vitest';
import { floats, inWorkspace } from '../../main/kernels/workspace';
import { carry, restoreDistance } from '../../main/solvers/liquid/levelSet';
import { Markers } from '../../main/solvers/liquid/markers';
import { meshOf } from '../../main/solvers/liquid/mesher';
import { BAND, countOf, fastestIn, RIM, type Cells } from '../../main/solvers/liquid/tank';
import { Water } from '../../main/solvers/liquid/water';
import { clamp } from '../../shared/math/scalar';
import { cross, dot, type Vec3 } from '../../shared/math/vector';
import { BOX_STEPS } from '../../shared/motion/liquid';
import { GRAVITY } from '../../shared/motion/ocean';
import { fillOf, FLOOR, play, tankOf } from '../support/liquids';

const everywhere = () => -BAND;
function fieldOf(cells: Cells, valueAt: (x: number, y: number, z: number) => number) {
  const [field, { nx, ny }] = [floats(countOf(cells)), cells];
  for (const at of field.keys())
    field[at] = valueAt((at % nx) + 0.5, (Math.floor(at / nx) % ny) + 0.5, Math.floor(at / (nx * ny)) + 0.5);
  return field;
}

describe('water', () => {
  it.each([
    ['a level', () => FLOOR],
    ['a sloping', (x: number) => FLOOR + 0.55 * x],
  ])('stays still at hydrostatic pressure over %s bed', (_, floorAt) =>
    inWorkspace(() => {
      const [tank, top] = [tankOf([24, 10, 18], 0.1, floorAt), 12.3];
      const water = new Water({ tank, pours: [], fills: [fillOf(tank, everywhere, () => top)] });
      play(water, 2);
      expect(fastestIn(water.velocity) * tank.cell).toBeLessThan(0.002);
      for (const k of [5, 8, 11]) {
        const pressure = water.projection.pressure[3 + tank.nx * (5 + tank.ny * k)] * tank.cell ** 2;
        expect(pressure / (GRAVITY * (top - k - 0.5) * tank.cell)).toBeCloseTo(1, 2);
      }
    }),
  );

  it('sloshes in a 1 m tank, half a metre deep, within 5% of 1.18 s', () =>
    inWorkspace(() => {
      const tank = tankOf([28, 8, 20], 1 / 24);
      const topAt = (x: number) => FLOOR + 12 + Math.cos((Math.PI * (x - RIM)) / 24);
      const water = new Water({ tank, pours: [], fills: [fillOf(tank, everywhere, topAt)] });
      const crossings: number[] = [];
      let before = 1;
      const watch = (now: number) => {
        const tilt = water.phi.reduce(
          (sum, phi, at) => sum + water.projection.pressure[at] * Number(phi < 0) * (13.5 - (at % 28)),
          0,
        );
        if (tilt * before < 0) crossings.push(now - tilt / (tilt - before) / 48);
        before = tilt;
      };
      play(water, 3, watch, 48);
      const analytic = (2 * Math.PI) / Math.sqrt(GRAVITY * Math.PI * Math.tanh(Math.PI / 2));
      expect(crossings).toHaveLength(5);
      expect(Math.abs((crossings[4] - crossings[0]) / 2 / analytic - 1)).toBeLessThan(0.05);
    }));

  it('keeps its volume within 3% all through a dam break, and ends up spread over the floor', () =>
    inWorkspace(() => {
      const tank = tankOf([44, 14, 32], 0.1);
      const fill = fillOf(
        tank,
        (x) => x - RIM - 12,
        () => FLOOR + 16,
      );
      const water = new Water({ tank, pours: [], fills: [fill] });
      const errors: number[] = [];
      play(water, 5, () => errors.push(Math.abs(water.volume / (12 * 10 * 16) - 1)));
      expect(Math.max(...errors)).toBeLessThan(0.03);
      for (const i of [6, 22, 38]) expect(water.phi[i + 44 * (7 + 14 * FLOOR)]).toBeLessThan(0);
    }));

  it('is poured at the rate that is asked for', () =>
    inWorkspace(() => {
      const pour = { place: [10, 12, 14], velocity: [8, 0, -25], rate: 500, start: 0, end: 2 } as const;
      const water = new Water({ tank: tankOf([24, 24, 20], 0.1), pours: [pour], fills: [] });
      play(water, 3);
      expect(Math.abs(water.volume / 1000 - 1)).toBeLessThan(0.1);
    }));

  it('stays a sheet where a fall stretches it thinner than a cell', () =>
    inWorkspace(() => {
      const pour = { place: [6, 8, 56], velocity: [4, 0, -10], rate: 60, start: 0, end: 9 } as const;
      const tank = { ...tankOf([20, 16, 60], 0.1), hasWalls: false };
      const water = new Water({ tank, pours: [pour], fills: [] });
      play(water, 2);
      const layers = Array.from({ length: 45 }, (_, k) => water.phi.subarray(320 * (k + 8), 320 * (k + 9)));
      expect(layers.filter((layer) => layer.some((phi) => phi < 0)).length).toBeGreaterThan(36);
    }));
});

describe('a level set', () => {
  const areaAfterATurn = (hasMarkers: boolean) =>
    inWorkspace(() => {
      const cells = { nx: 100, ny: 100, nz: 5 };
      const phi = fieldOf(cells, (x, y) =>
        clamp(
          Math.max(Math.hypot(x - 50, y - 75) - 15, -Math.max(Math.abs(x - 50) - 2.5, y - 85)),
          -BAND,
          BAND,
        ),
      );
      const flow = [fieldOf(cells, (_, y) => 50 - y), fieldOf(cells, (x) => x - 50), fieldOf(cells, () => 0)];
      const markers = new Markers(cells, new Uint8Array(phi.length).fill(1, 10_000, 40_000));
      for (let step = 0; step < 200; step++) {
        if (hasMarkers && step % 4 === 0) markers.reseed(phi, step);
        markers.move(flow, Math.PI / 100);
        carry(cells, [[phi, -1]], flow, phi, Math.PI / 100);
        markers.correct(phi);
        restoreDistance(cells, phi);
        markers.correct(phi);
      }
      const middle = phi.subarray(20_000, 30_000);
      return {
        area: middle.reduce((sum, value) => sum + clamp(0.5 - value), 0),
        slot: middle[50 + 100 * 72],
      };
    });

  it('keeps Zalesak’s disc and its slot through a turn, which it loses without markers', () => {
    const [corrected, bare] = [areaAfterATurn(true), areaAfterATurn(false)];
    expect(Math.abs(corrected.area / 582.2 - 1)).toBeLessThan(0.02);
    expect(corrected.slot).toBeGreaterThan(1);
    expect(bare.area).toBeLessThan(0.85 * 582.2);
  });

  it('is meshed as a closed surface that faces outwards, and holds the right volume', () =>
    inWorkspace(() => {
      const tank = tankOf([24, 24, 24], 1);
      const phi = fieldOf(tank, (x, y, z) => Math.hypot(x - 12, y - 12, z - 13) - 8);
      const { places, triangles } = meshOf(tank, phi, floats(phi.length));
      const placeOf = (corner: number) =>
        [0, 1, 2].map((axis) => (24 * places[3 * triangles[corner] + axis]) / BOX_STEPS) as unknown as Vec3;
      let volume = 0;
      for (let at = 0; at < triangles.length; at += 3)
        volume += dot(placeOf(at), cross(placeOf(at + 1), placeOf(at + 2))) / 6;
      expect(places.length / 3 - triangles.length / 6).toBe(2);
      expect(Math.abs(volume / ((4 / 3) * Math.PI * 8 ** 3) - 1)).toBeLessThan(0.02);
    }));
});
