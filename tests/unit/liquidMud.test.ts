import { describe, expect, it } from 'vitest';
import { inWorkspace } from '../../main/kernels/workspace';
import { consistencyOf, Mud, type MudRecipe } from '../../main/solvers/liquid/mud';
import { Relaxation } from '../../main/solvers/liquid/relaxation';
import { Springs } from '../../main/solvers/liquid/springs';
import { random, signedRandom } from '../../shared/math/random';
import { fillOf, FLOOR, play, tankOf } from '../support/liquids';

const sum = (values: Float32Array) => values.reduce((total, value) => total + value, 0);

/** Where a block's middle is before and after four seconds, in the kernel's radius. */
function slump(recipe: Partial<MudRecipe>, slope = 0) {
  return inWorkspace(() => {
    const floorAt = (x: number) => FLOOR + slope * (48 - x);
    const tank = tankOf([48, 40, 44], 0.1, floorAt);
    const fill = fillOf(
      tank,
      (x, y) => Math.max(Math.abs(x - 16), Math.abs(y - 20)) - 4,
      (x) => floorAt(x) + (slope ? 3 : 8),
    );
    const mud = new Mud({
      tank,
      pours: [],
      fills: [fill],
      elasticity: 0.35,
      thickness: 0.35,
      stickiness: 0.5,
      ...recipe,
    });
    const { x, z, alive } = mud.particles;
    const middles: { x: number; z: number }[] = [];
    play(mud, 4, () => middles.push({ x: sum(x) / x.length, z: sum(z) / z.length - 0.58 * FLOOR }));
    expect(sum(alive)).toBe(alive.length);
    return {
      kept: middles.at(-1)!.z / middles[0].z,
      early: middles[23].z / middles[0].z,
      slid: middles.at(-1)!.x - middles[0].x,
    };
  });
}

describe('mud', () => {
  it('conserves momentum, through pressure, viscosity and springs', () =>
    inWorkspace(() => {
      const particles = new Relaxation(600);
      const { x, y, z, east, north, up } = particles;
      for (const [axis, column] of [x, y, z].entries())
        column.set(
          column.map((_, i) => 5 + 0.58 * ((Math.floor(i / 9 ** axis) % 9) + 0.3 * random(i, axis, 1))),
        );
      for (const [axis, column] of [east, north, up].entries())
        column.set(column.map((_, i) => 0.02 + 0.1 * signedRandom(i, axis, 2)));
      particles.alive.fill(1);
      const [springs, before, first] = [new Springs(particles), [east, north, up].map(sum), east.slice()];
      const consistency = consistencyOf({ elasticity: 0.6, thickness: 0.5 }, 0.7);
      for (let step = 0; step < 100; step++) {
        springs.join();
        particles.fly(0);
        springs.pull(consistency.springs);
        particles.relax(consistency.fluid);
      }
      for (const [axis, column] of [east, north, up].entries())
        expect(sum(column) / before[axis]).toBeCloseTo(1, 3);
      expect(sum(east.map((speed, i) => Math.abs(speed - first[i])))).toBeGreaterThan(10);
    }));

  it('balances two particles at 0.293 of the radius', () =>
    inWorkspace(() => {
      const particles = new Relaxation(2);
      particles.alive.fill(1);
      particles.x.set([1, 1.5]);
      for (let step = 0; step < 600; step++) {
        particles.fly(0);
        particles.relax({
          restDensity: 0.75,
          stiffness: 0.05,
          nearStiffness: 0.05,
          tension: 1,
          sigma: 0.2,
          beta: 0,
        });
      }
      expect(particles.x[1] - particles.x[0]).toBeCloseTo(0.293, 3);
    }));

  it('runs flat at one end of its slider, piles and sags halfway, and keeps its shape at the other', () => {
    const [runny, plastic, elastic] = [0, 0.6, 1].map((elasticity) => slump({ elasticity }));
    expect(runny.kept).toBeLessThan(0.3);
    expect(plastic.kept).toBeGreaterThan(1.5 * runny.kept);
    expect(plastic.kept).toBeLessThan(0.9 * plastic.early);
    expect(elastic.kept).toBeGreaterThan(0.8);
    expect(elastic.kept).toBeCloseTo(elastic.early, 1);
  });

  it('sticks to a slope that it otherwise slides down', () => {
    const [slippery, sticky] = [0, 1].map((stickiness) => slump({ stickiness, elasticity: 0.7 }, 0.6).slid);
    expect(slippery).toBeGreaterThan(12);
    expect(sticky).toBeLessThan(2);
  });
});
