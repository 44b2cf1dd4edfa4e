// A rigid capsule that is part of a flow. It moves as the flow within it does on average, and the flow there is then made to
// move as it does. In the air, where that flow would be far too heavy, it falls freely.
import { clamp, smoothstep } from '../../../shared/math/scalar';
import {
  add,
  cross,
  dot,
  length,
  normalise,
  rotate,
  scale,
  subtract,
  type Vec3,
} from '../../../shared/math/vector';
import { floats } from '../../kernels/workspace';
import { floorAt, RIM, slopeOfFloor, type Tank } from './tank';

/** In cells and seconds. Its density is against water's. */
export interface Drop {
  readonly place: Vec3;
  readonly heading: number;
  readonly reach: number;
  readonly radius: number;
  readonly density: number;
  readonly start: number;
}

/** Its outline is blurred over this many cells each way. */
const BLUR = 0.7;
/** With so much of it under the surface, it has landed. */
const LANDED = 0.3;
/** What is left of its sliding and turning, after a step on the ground. */
const SLIDING = 0.8;
/** Coulomb's coefficient, between it and the ground. */
const FRICTION = 0.8;
const VECTORS = ['place', 'along', 'aside', 'velocity', 'spin'] as const;

export class Floater {
  readonly state = floats(3 * VECTORS.length + 1);

  constructor(
    private readonly tank: Tank,
    readonly drop: Drop,
  ) {}

  get(name: (typeof VECTORS)[number]): Vec3 {
    const at = 3 * VECTORS.indexOf(name);
    return [this.state[at], this.state[at + 1], this.state[at + 2]];
  }

  begin(): void {
    const { place, heading } = this.drop;
    this.set('place', place);
    this.set('along', [Math.cos(heading), Math.sin(heading), 0]);
    this.set('aside', [-Math.sin(heading), Math.cos(heading), 0]);
  }

  /** Visits the samples within it, with their share of being so. `axis` is that of their faces, or −1 for cells. */
  forEachSample(
    axis: number,
    visit: (at: number, share: number, x: number, y: number, z: number) => void,
  ): void {
    const {
      tank: { nx, ny, nz },
      drop: { reach, radius },
    } = this;
    const [place, along] = [this.get('place'), this.get('along')];
    const middle = place.map((part, each) => part - (each === axis ? 0 : 0.5));
    const [is, js, ks] = [nx, ny, nz].map((count, each) => {
      const half = reach * Math.abs(along[each]) + radius + BLUR;
      return [Math.max(1, Math.ceil(middle[each] - half)), Math.min(count - 2, middle[each] + half)];
    });
    for (let k = ks[0]; k <= ks[1]; k++) {
      for (let j = js[0]; j <= js[1]; j++) {
        for (let i = is[0]; i <= is[1]; i++) {
          const [x, y, z] = [i - middle[0], j - middle[1], k - middle[2]];
          const out = clamp(x * along[0] + y * along[1] + z * along[2], -reach, reach);
          const gap =
            Math.sqrt((x - out * along[0]) ** 2 + (y - out * along[1]) ** 2 + (z - out * along[2]) ** 2) -
            radius;
          if (gap < BLUR) visit(i + nx * (j + ny * k), smoothstep(BLUR, -BLUR, gap), x, y, z);
        }
      }
    }
  }

  /** Takes its motion from the flow, and adds the weight that it has beyond that of the fluids in its place. */
  follow(flow: readonly Float32Array[], wetness: Float32Array, gravity: number, seconds: number): void {
    let [volume, wet] = [1e-9, 0];
    this.forEachSample(-1, (at, share) => {
      volume += share;
      wet += share * wetness[at];
    });
    const wasAloft = this.state.at(-1) === 0;
    const hasLanded = !wasAloft || wet > LANDED * volume;
    this.state[3 * VECTORS.length] = Number(hasLanded);
    if (!wasAloft) this.takeMotion(flow);
    const weight = hasLanded ? this.drop.density - wet / volume : 1;
    this.set('velocity', add(this.get('velocity'), [0, 0, -gravity * weight * seconds]));
  }

  /** Moves on, and stops against the ground, the sides and the others. */
  move(others: readonly Floater[], seconds: number): void {
    const { tank, drop } = this;
    this.set('place', add(this.get('place'), scale(this.get('velocity'), seconds)));
    for (const offset of this.beads()) {
      const bead = add(this.get('place'), offset);
      const [riseX, riseY] = slopeOfFloor(tank, bead[0], bead[1]);
      const normal = normalise([-riseX, -riseY, 1]);
      const pressing = -dot(this.get('velocity'), normal);
      if (this.strike(offset, normal, drop.radius - (bead[2] - floorAt(tank, bead[0], bead[1])) * normal[2]))
        this.rub(normal, pressing, seconds);
      for (const [axis, count] of [tank.nx, tank.ny, tank.nz].entries()) {
        const inward = [0, 0, 0].with(axis, bead[axis] < count / 2 ? 1 : -1) as unknown as Vec3;
        this.strike(
          offset,
          inward,
          (axis < 2 ? RIM + drop.radius : -Infinity) - Math.min(bead[axis], count - bead[axis]),
        );
      }
      for (const other of others) {
        const apart = subtract(bead, other.get('place'));
        const away = subtract(
          apart,
          scale(
            other.get('along'),
            clamp(dot(apart, other.get('along')), -other.drop.reach, other.drop.reach),
          ),
        );
        this.strike(offset, normalise(away), (drop.radius + other.drop.radius - length(away)) / 2);
      }
    }
    const spin = this.get('spin');
    for (const name of ['along', 'aside'] as const)
      this.set(name, normalise(rotate(this.get(name), normalise(spin), length(spin) * seconds)));
  }

  /** Adds to a change of the flow what makes it move as this does. */
  impose(flow: readonly Float32Array[], change: readonly Float32Array[]): void {
    if (this.state.at(-1) === 0) return;
    const [velocity, spin] = [this.get('velocity'), this.get('spin')];
    for (const axis of [0, 1, 2])
      this.forEachSample(axis, (at, share, x, y, z) => {
        change[axis][at] +=
          share * (velocity[axis] + cross(spin, [x, y, z])[axis] - flow[axis][at] - change[axis][at]);
      });
  }

  private set(name: (typeof VECTORS)[number], value: Vec3): void {
    this.state.set(value, 3 * VECTORS.indexOf(name));
  }

  /** The balls that stand for it in a collision. */
  private beads(): Vec3[] {
    const { reach, radius } = this.drop;
    return (reach > radius ? [-1, -0.5, 0, 0.5, 1] : [0]).map((share) =>
      scale(this.get('along'), share * reach),
    );
  }

  /** The flow's momentum within it, and its angular momentum over the capsule's moments of inertia. */
  private takeMotion(flow: readonly Float32Array[]): void {
    const along = this.get('along');
    let [turning, axial, spread, samples]: [Vec3, number, number, number] = [[0, 0, 0], 1e-9, 1e-9, 0];
    const mean = flow.map((field, axis) => {
      let [sum, volume] = [0, 1e-9];
      this.forEachSample(axis, (at, share) => {
        sum += share * field[at];
        volume += share;
      });
      return sum / volume;
    });
    for (const [axis, field] of flow.entries())
      this.forEachSample(axis, (at, share, x, y, z) => {
        turning = add(
          turning,
          cross([x, y, z], [0, 0, 0].with(axis, share * (field[at] - mean[axis])) as unknown as Vec3),
        );
        const out = dot([x, y, z], along) ** 2;
        axial += (share * (x * x + y * y + z * z - out)) / 3;
        spread += (share * out) / 3;
        samples++;
      });
    if (samples === 0) return;
    const rolling = scale(along, dot(turning, along));
    this.set('velocity', [mean[0], mean[1], mean[2]]);
    this.set(
      'spin',
      add(scale(rolling, 1 / axial), scale(subtract(turning, rolling), 1 / (spread + axial / 2))),
    );
  }

  /** Friction takes back sliding, and the way that it slid, in proportion to the speed that the ground has just stopped. */
  private rub(normal: Vec3, pressing: number, seconds: number): void {
    const velocity = this.get('velocity');
    const slip = subtract(velocity, scale(normal, dot(velocity, normal)));
    const grip = clamp((FRICTION * pressing) / (length(slip) + 1e-9));
    const lost = scale(slip, grip);
    this.set('place', subtract(this.get('place'), scale(lost, seconds)));
    this.set('velocity', scale(subtract(velocity, lost), SLIDING));
    // A log that is held at one end must still be able to topple.
    this.set('spin', scale(this.get('spin'), SLIDING * (this.drop.reach > this.drop.radius ? 1 : 1 - grip)));
  }

  /** Without a bounce. Says whether it touches. */
  private strike(offset: Vec3, normal: Vec3, depth: number): boolean {
    if (!(depth > 0)) return false;
    const inertia = this.drop.reach ** 2 / 3 + 0.4 * this.drop.radius ** 2;
    const lever = cross(offset, normal);
    const closing = -dot(add(this.get('velocity'), cross(this.get('spin'), offset)), normal);
    const impulse = Math.max(0, closing) / (1 + dot(lever, lever) / inertia);
    this.set('place', add(this.get('place'), scale(normal, depth)));
    this.set('velocity', add(this.get('velocity'), scale(normal, impulse)));
    this.set('spin', add(this.get('spin'), scale(lever, impulse / inertia)));
    return true;
  }
}
