import { describe, expect, it } from 'vitest';
import { inWorkspace } from '../../main/kernels/workspace';
import type { Drop } from '../../main/solvers/liquid/floater';
import { Pool } from '../../main/solvers/liquid/pool';
import { VortexFlow } from '../../main/solvers/liquid/vortexFlow';
import { play, tankOf } from '../support/liquids';

const CELLS = { nx: 64, ny: 64, nz: 7 };
const gaussian = (circulation: number, spread: number, squared: number) =>
  (circulation / (Math.PI * spread)) * Math.exp(-squared / spread);

/** The upright vorticity of the middle layer, after some steps. */
function spun(omegaAt: (x: number, y: number) => number, steps: number, seconds: number, viscosity: number) {
  return inWorkspace(() => {
    const flow = new VortexFlow(CELLS);
    const upright = flow.vorticity[2];
    upright.set(upright.map((_, at) => omegaAt((at % 64) - 32, (Math.floor(at / 64) % 64) - 32)));
    flow.findVelocity();
    for (let step = 0; step < steps; step++) {
      flow.transport(seconds, viscosity);
      flow.findVelocity();
    }
    return upright.slice(3 * 64 * 64, 4 * 64 * 64);
  });
}

function dropped(drop: Partial<Drop>, seconds: number, current = 0) {
  return inWorkspace(() => {
    const tank = { ...tankOf([28, 24, 28], 0.2), hasWalls: false };
    const ball = {
      place: [14, 12, 11],
      heading: 0,
      reach: 0,
      radius: 2.5,
      density: 1,
      start: 0,
      ...drop,
    } as const;
    const pool = new Pool({ tank, level: 20, current, drops: [ball] });
    play(pool, seconds);
    return { place: pool.floaters[0].get('place'), upright: pool.flow.vorticity[2].slice() };
  });
}

describe('a vortex', () => {
  it('decays as Lamb and Oseen’s does', () => {
    const omega = spun((x, y) => gaussian(60, 4 * 0.5 * 8, x * x + y * y), 60, 0.2, 0.5);
    const exact = (radius: number) => gaussian(60, 4 * 0.5 * 20, radius ** 2);
    for (const radius of [0, 3, 6, 10])
      expect(Math.abs(omega[32 * 65 + radius] - exact(radius)) / exact(0)).toBeLessThan(0.02);
  });

  it('orbits its twin at Γ / πd²', () => {
    const omega = spun((x, y) => gaussian(100, 6, (Math.abs(x) - 6) ** 2 + y * y), 80, 0.02, 0);
    const [east, north] = [(at: number) => (at % 64) - 32, (at: number) => Math.floor(at / 64) - 32];
    const [x, y] = [east, north].map((axis) =>
      omega.reduce(
        (sum, value, at) => sum + (Math.hypot(east(at) - 6, north(at) - 2) < 6.5 ? value * axis(at) : 0),
        0,
      ),
    );
    expect(Math.abs(Math.atan2(y, x) / ((1.6 * 100) / (Math.PI * 144)) - 1)).toBeLessThan(0.03);
  });
});

describe('a body in a pool', () => {
  it('stays where it is if it is as dense as water', () => {
    for (const [axis, part] of dropped({}, 2).place.entries())
      expect(part).toBeCloseTo([14, 12, 11][axis], 2);
  });

  it('rises if it is light, and floats half out at half the density', () => {
    expect(Math.abs(dropped({ density: 0.5 }, 7).place[2] - 20)).toBeLessThan(0.6);
  });

  it('sinks to the bed if it is heavy, even from the air', () => {
    expect(dropped({ density: 2.6, place: [14, 12, 26] }, 2.5).place[2]).toBeCloseTo(4.5, 1);
  });

  it('stays on the bed in a current if it is heavy, and is carried along it if it is barely so', () => {
    const moved = (density: number) => dropped({ density, place: [9, 12, 4.5] }, 1.5, 5).place[0] - 9;
    expect(moved(5)).toBeLessThan(0.3);
    expect(moved(1.05)).toBeGreaterThan(2);
  });

  it('leaves a wake that swirls, one way on each side', () => {
    const { place, upright } = dropped({ density: 8, place: [9, 12, 4.5] }, 2, 5);
    const behind = (aside: number) =>
      upright[Math.round(place[0] + 4) + 28 * (Math.round(place[1]) + aside + 24 * 5)];
    expect(behind(-2)).toBeGreaterThan(0.5);
    expect(behind(2)).toBeLessThan(-0.5);
  });
});
