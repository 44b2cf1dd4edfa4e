// Water, the air over it, the ground and some rigid bodies as one vortex flow, after Coquerelle and Cottet 2008. Buoyancy
// makes vorticity, by ∇ρ × g / ρ₀, and so does holding the flow to each solid. Limits: that buoyancy is Boussinesq's, which gives the
// air and every body water's inertia. Things float at their true draught, but ripples are slow, and nothing splashes high.
import { clamp, mix, smoothstep } from '../../../shared/math/scalar';
import { GRAVITY } from '../../../shared/motion/ocean';
import { floats, inWorkspace } from '../../kernels/workspace';
import { Floater, type Drop } from './floater';
import { carry, restoreDistance } from './levelSet';
import {
  BAND,
  centreVelocities,
  countOf,
  fastestIn,
  insetOf,
  RIM,
  type Liquid,
  type Survey,
  type Tank,
} from './tank';
import { VortexFlow } from './vortexFlow';

const COURANT = 1;
const MOST_STEPS = 8;
/** For eddies smaller than a cell, as a share of a cell times the speed of a ripple one cell long. */
const VISCOSITY = 0.012;
/** Waves die away over this many columns from the rim. */
const SPONGE = 5;
/** How long the surface takes to return to its level within a solid or the sponge, and anywhere, in the time of a fall through one cell. */
const SETTLING = { held: 0.6, free: 60 };

export interface PoolRecipe {
  readonly tank: Tank;
  readonly level: number;
  /** In cells a second, along x. */
  readonly current: number;
  readonly drops: readonly Drop[];
}

export class Pool implements Liquid {
  readonly state: readonly Float32Array[];
  readonly floaters: readonly Floater[];
  readonly flow: VortexFlow;
  private readonly phi: Float32Array;
  private readonly gravity: number;
  /** For each column, how far it belongs to the sponge. */
  private readonly sponge: Float32Array;

  constructor(private readonly recipe: PoolRecipe) {
    const { tank, drops, current } = recipe;
    this.gravity = GRAVITY / tank.cell;
    this.phi = floats(countOf(tank));
    this.flow = new VortexFlow(tank, current);
    this.floaters = drops.map((drop) => new Floater(tank, drop));
    this.sponge = tank.floor.map((_, column) =>
      smoothstep(RIM + SPONGE, RIM, insetOf(tank, column % tank.nx, Math.floor(column / tank.nx))),
    );
    this.state = [this.phi, ...this.flow.state, ...this.floaters.map(({ state }) => state)];
  }

  begin(): void {
    this.settle(Infinity, []);
    for (const floater of this.floaters) floater.begin();
    this.flow.findVelocity();
  }

  advance(from: number, to: number): void {
    const falling = this.floaters.map((floater) => Math.hypot(...floater.get('velocity')));
    const pace = Math.max(fastestIn(this.flow.velocity), ...falling) / COURANT + Math.sqrt(this.gravity);
    const steps = clamp(Math.ceil((to - from) * pace), 1, MOST_STEPS);
    for (let step = 0; step < steps; step++)
      this.step(from + (step * (to - from)) / steps, (to - from) / steps);
  }

  survey({ phi, velocity }: Survey): void {
    phi.set(this.phi);
    centreVelocities(this.recipe.tank, this.flow.velocity, velocity);
  }

  /** The bodies and the surface move with the velocity that the step ends with, which keeps waves from growing. */
  private step(now: number, seconds: number): void {
    const {
      flow,
      phi,
      gravity,
      recipe: { tank },
    } = this;
    const loose = this.floaters.filter(({ drop }) => now >= drop.start);
    const viscosity = VISCOSITY * Math.sqrt(gravity) + 0.02 * fastestIn(flow.velocity);
    inWorkspace(() => {
      const wetness = floats(phi.length);
      for (let at = 0; at < phi.length; at++) wetness[at] = clamp(0.5 - 0.5 * phi[at]);
      const change = this.buoyancy(wetness, seconds);
      const pushed = flow.velocity.map((field, axis) => {
        const sum = floats(field.length);
        for (let at = 0; at < sum.length; at++) sum[at] = field[at] + change[axis][at];
        return sum;
      });
      for (const floater of loose) floater.follow(pushed, wetness, gravity, seconds);
      for (const floater of loose)
        floater.move(
          loose.filter((other) => other !== floater),
          seconds,
        );
      for (const floater of loose) floater.impose(flow.velocity, change);
      this.holdGround(change, seconds);
      flow.stir(change);
    });
    flow.transport(seconds, viscosity);
    flow.findVelocity();
    carry(tank, [[phi, -1]], flow.velocity, phi, seconds);
    this.settle(seconds * Math.sqrt(gravity), loose);
    restoreDistance(tank, phi, 2);
  }

  /** Only what differs from still water counts, as the pressure bears the rest. */
  private buoyancy(wetness: Float32Array, seconds: number): Float32Array[] {
    const {
      tank: { nx, ny, nz },
      level,
    } = this.recipe;
    const change = [0, 1, 2].map(() => floats(wetness.length));
    const stillAt = (k: number): number => clamp(0.5 - 0.5 * (k + 0.5 - level));
    for (let k = 1; k < nz; k++) {
      const still = stillAt(k) + stillAt(k - 1);
      for (let at = k * nx * ny; at < (k + 1) * nx * ny; at++)
        change[2][at] = -0.5 * this.gravity * seconds * (wetness[at] + wetness[at - nx * ny] - still);
    }
    return change;
  }

  private holdGround(change: readonly Float32Array[], seconds: number): void {
    const {
      tank: { floor, nz },
      current,
    } = this.recipe;
    const damping = Math.min(0.5, seconds * Math.sqrt(this.gravity));
    for (const [axis, field] of this.flow.velocity.entries()) {
      const [own, calm] = [change[axis], axis === 0 ? current : 0];
      for (let k = 0, at = 0; k < nz; k++) {
        for (let column = 0; column < floor.length; column++, at++) {
          const solid = clamp(floor[column] - k + (axis === 2 ? 0.5 : 0));
          if (solid > 0) own[at] -= solid * (field[at] + own[at]);
          else own[at] += damping * this.sponge[column] * (calm - field[at]);
        }
      }
    }
  }

  /** Draws the surface towards its level, over some time in falls through a cell. */
  private settle(time: number, floaters: readonly Floater[]): void {
    const {
      phi,
      recipe: {
        tank: { floor, nz },
        level,
      },
    } = this;
    const stillAt = (k: number): number => clamp(k + 0.5 - level, -BAND, BAND);
    const [held, free] = [SETTLING.held, SETTLING.free].map((span) => 1 - Math.exp(-time / span));
    for (let k = 0, at = 0; k < nz; k++) {
      for (let column = 0; column < floor.length; column++, at++)
        phi[at] = mix(
          phi[at],
          stillAt(k),
          mix(free, held, Math.max(this.sponge[column], Number(floor[column] > level))),
        );
    }
    for (const floater of floaters)
      floater.forEachSample(
        -1,
        (at, share) => (phi[at] = mix(phi[at], stillAt(Math.floor(at / floor.length)), held * share * share)),
      );
  }
}
