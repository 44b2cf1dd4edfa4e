// Water by the Navier-Stokes equations without viscosity, ∂u/∂t + u·∇u = g − ∇p/ρ and ∇·u = 0, on a staggered grid, after
// Foster and Fedkiw 2001. Its surface is a level set that markers correct. What volume it still loses is given back where it
// moves fastest. Limits: nothing thinner than a cell lasts, the air has no pressure, and tracing back damps small eddies.
import { clamp } from '../../../shared/math/scalar';
import { GRAVITY } from '../../../shared/motion/ocean';
import { floats } from '../../kernels/workspace';
import { Bed, SIDE } from './bed';
import { carry, restoreDistance } from './levelSet';
import { Markers } from './markers';
import { Projection } from './projection';
import {
  addFill,
  BAND,
  centreVelocities,
  countOf,
  fastestIn,
  fillToLevel,
  stridesOf,
  type Fill,
  type Liquid,
  type Pour,
  type Survey,
  type Tank,
} from './tank';

/** The most cells that water crosses in a step, and the most steps in a frame. Water that is faster still is slowed. */
const COURANT = 2;
const MOST_STEPS = 8;
/** Of the bed, as a drag coefficient. */
const ROUGHNESS = 0.012;
/** The most that the surface is moved in a step, in cells, to keep the volume. */
const MOST_MENDING = 0.25;
const NARROWEST_SPOUT = 1.1;
/** Water counts as falling at the speed of a drop through so many cells. */
const FALLING_AFTER = 1.2;

export interface WaterRecipe {
  readonly tank: Tank;
  readonly pours: readonly Pour[];
  readonly fills: readonly Fill[];
}

export class Water implements Liquid {
  readonly state: readonly Float32Array[];
  readonly phi: Float32Array;
  readonly velocity: readonly Float32Array[];
  readonly projection: Projection;
  private readonly tank: Tank;
  private readonly gravity: number;
  private readonly bed: Bed;
  private readonly markers: Markers;
  /** The volume that is still to be given back. */
  private readonly owed = floats(1);

  constructor(private readonly recipe: WaterRecipe) {
    const tank = (this.tank = recipe.tank);
    this.gravity = GRAVITY / tank.cell;
    this.phi = floats(countOf(tank));
    this.velocity = [0, 1, 2].map(() => floats(countOf(tank)));
    this.bed = new Bed(tank);
    const [upward, falling] = [this.velocity[2], -Math.sqrt(2 * this.gravity * FALLING_AFTER)];
    this.markers = new Markers(tank, this.bed.isOpen, (at) => upward[at] < falling);
    this.projection = new Projection(tank, this.bed, this.gravity);
    this.state = [this.phi, ...this.velocity, this.projection.pressure, this.owed, ...this.markers.state];
  }

  /** In cubic cells. */
  get volume(): number {
    const {
      phi,
      bed: { room },
    } = this;
    let volume = 0;
    for (let at = 0; at < phi.length; at++)
      if (phi[at] < 0.5) volume += room[at] * Math.min(1, 0.5 - phi[at]);
    return volume;
  }

  begin(): void {
    const { tank, phi, velocity } = this;
    fillToLevel(tank, phi);
    for (const [axis, flow] of [tank.flowX, tank.flowY].entries())
      for (let at = 0; at < phi.length; at += flow.length) velocity[axis].set(flow, at);
    this.bed.soak(phi);
    restoreDistance(tank, phi);
  }

  advance(from: number, to: number): void {
    const { tank, phi, velocity, recipe } = this;
    for (const fill of recipe.fills) {
      if (fill.start < from || fill.start >= to) continue;
      addFill(tank, phi, fill);
      this.markers.clear((x, y) => fill.gaps[(x | 0) + tank.nx * (y | 0)] < 1);
    }
    this.markers.reseed(phi, Math.round(1000 * from));
    // The second term is how far gravity alone would move it, which also keeps ripples stable.
    const pace = fastestIn(velocity) / COURANT + Math.sqrt(2 * this.gravity);
    const steps = clamp(Math.ceil((to - from) * pace), 1, MOST_STEPS);
    for (let step = 0; step < steps; step++)
      this.step(from + (step * (to - from)) / steps, (to - from) / steps);
  }

  survey({ phi, velocity }: Survey): void {
    phi.set(this.phi);
    centreVelocities(this.tank, this.velocity, velocity);
  }

  private step(now: number, seconds: number): void {
    const { tank, phi, velocity, bed, markers } = this;
    const wanted = this.volume + this.owed[0] + this.inflow * seconds;
    markers.move(velocity, seconds);
    markers.keepOff(tank);
    carry(
      tank,
      [[phi, -1], ...velocity.map((field, axis) => [field, axis] as const)],
      velocity,
      phi,
      seconds,
    );
    markers.correct(phi);
    bed.holdRim(phi, velocity);
    bed.soak(phi);
    restoreDistance(tank, phi);
    markers.correct(phi);
    this.mendVolume(wanted);

    const upward = velocity[2];
    for (let at = 0; at < upward.length; at++) upward[at] -= this.gravity * seconds;
    for (const pour of this.recipe.pours) if (now >= pour.start && now < pour.end) this.pour(pour);
    bed.holdRim(phi, velocity);
    this.projection.apply(phi, velocity, seconds);
    const fastest = (COURANT * 1.5) / seconds;
    for (const field of velocity)
      for (let at = 0; at < field.length; at++) field[at] = clamp(field[at], -fastest, fastest);
    bed.slide(velocity, Math.min(0.5, ROUGHNESS * Math.sqrt(2 * this.gravity) * seconds));
    bed.holdRim(phi, velocity);
  }

  /** Through the rim, in cubic cells a second. */
  private get inflow(): number {
    const {
      phi,
      velocity,
      tank,
      bed: { sides, openings },
    } = this;
    let inflow = 0;
    for (const axis of [0, 1]) {
      const stride = stridesOf(tank)[axis];
      for (let column = stride; column < sides.length; column++) {
        const inward = Number(sides[column] === SIDE.inside) - Number(sides[column - stride] === SIDE.inside);
        for (let at = column; inward !== 0 && at < phi.length; at += sides.length) {
          const speed = velocity[axis][at];
          inflow += inward * speed * openings[axis][at] * clamp(0.5 - phi[speed > 0 ? at - stride : at]);
        }
      }
    }
    return inflow;
  }

  /** Still water is left as it is. */
  private mendVolume(wanted: number): void {
    const {
      phi,
      bed: { room },
    } = this;
    const [u, v, w] = this.velocity;
    const restlessness = (at: number): number =>
      Math.min(1, (u[at] ** 2 + v[at] ** 2 + w[at] ** 2) / (8 * this.gravity)) ** 0.5;
    let area = 0;
    for (let at = 0; at < phi.length; at++) if (Math.abs(phi[at]) < 0.5) area += room[at] * restlessness(at);
    const most = MOST_MENDING * area;
    const shift = area > 0 ? clamp(wanted - this.volume, -most, most) / area : 0;
    for (let at = 0; shift !== 0 && at < phi.length; at++)
      if (Math.abs(phi[at]) < BAND - 1) phi[at] -= shift * restlessness(at);
    this.owed[0] = clamp(wanted - this.volume, -4 * most, 4 * most);
  }

  /** A ball of water whose width gives the rate at its speed. If that is too narrow for the grid, it is slower. */
  private pour({ place, velocity: jet, rate }: Pour): void {
    const {
      tank: { nx, ny, nz },
      phi,
      velocity,
    } = this;
    const needed = Math.sqrt(rate / (Math.PI * Math.hypot(...jet)));
    const radius = Math.max(NARROWEST_SPOUT, needed);
    const [is, js, ks] = [nx, ny, nz].map((count, axis) => [
      Math.max(1, Math.floor(place[axis] - radius - 2)),
      Math.min(count - 1, Math.ceil(place[axis] + radius + 2)),
    ]);
    const gapAt = (x: number, y: number, z: number): number =>
      Math.hypot(x - place[0], y - place[1], z - place[2]) - radius;
    for (let k = ks[0]; k < ks[1]; k++) {
      for (let j = js[0]; j < js[1]; j++) {
        for (let i = is[0], at = i + nx * (j + ny * k); i < is[1]; i++, at++) {
          const gap = gapAt(i + 0.5, j + 0.5, k + 0.5);
          phi[at] = Math.min(phi[at], gap);
          for (let axis = 0; axis < 3 && gap < 1; axis++)
            velocity[axis][at] = jet[axis] * (needed / radius) ** 2;
        }
      }
    }
    this.markers.clear((x, y, z) => Math.abs(x - place[0]) < radius + 1 && gapAt(x, y, z) < 1);
  }
}
