// Where spray, foam, bubbles and sand are born, into a fixed ring of slots.
import { random, signedRandom } from '../../../shared/math/random';
import { mix, smoothstep } from '../../../shared/math/scalar';
import type { Vec3 } from '../../../shared/math/vector';
import { GRAVITY } from '../../../shared/motion/ocean';
import { floats } from '../../kernels/workspace';
import { insetOf, RIM, stridesOf, type Survey, type Tank } from './tank';

export const [SPRAY, FOAM, BUBBLE, SAND] = [0, 1, 2, 3];

const LIFE_SECONDS = { least: 0.5, most: 3.2 };
/** Births are thinned so that the ring takes about this long to come round. */
const TURNOVER_SECONDS = 3;
/** From a cell that churns fully, in a second. */
const BIRTHS = { air: 55, sand: 5, crown: 520, eddy: 3.5 };
/** In metres a second: the speeds over which a fall whitens, and a bed is stirred. */
const WHITENING = [3.5, 8] as const;
const STIRRING = [1, 3.5] as const;
/** A crown's drops leave at up to this many times the speed at which the surface is torn, and lean this far outwards. */
const CROWN = { pace: 2.2, calmPace: 4.2, lean: 0.38 };
/** On calm water, this share of the specks lasts up to so many times as long. */
const LINGERING = { share: 0.2, times: 3 };
/** Nearer the sides than this many columns, calm water is sheared by the box itself. */
const CALM_INSET = RIM + 5;
/** In radians a second: the vorticity over which an eddy gathers foam. */
const SWIRLING = [0.3, 1.5] as const;

export interface Froth {
  readonly capacity: number;
  /** How readily the liquid churns. */
  readonly churn: number;
  /** Its surface is too calm to splash or break, so its spray is thrown harder, and lasting foam shows its eddies. */
  readonly isCalm: boolean;
  /** For each sort, whether it is shown. */
  readonly shows: readonly boolean[];
}

/** A column for each property. A speck with no life left is an empty slot. */
export interface Specks {
  readonly places: readonly Float32Array[];
  readonly velocity: readonly Float32Array[];
  readonly life: Float32Array;
  readonly sorts: Float32Array;
}

export class Churning {
  /** The slot that is filled next. The oldest makes way. */
  private readonly next = floats(1);
  /** How many births have been called for lately, before thinning. */
  private readonly demand = floats(1);
  readonly state = [this.next, this.demand];

  constructor(
    private readonly tank: Tank,
    private readonly froth: Froth,
    private readonly specks: Specks,
  ) {}

  get keptShare(): number {
    return Math.min(1, this.froth.capacity / this.demand[0]);
  }

  /** The liquid churns where its velocity differs from one cell to the next by more than gravity can smooth, and where it is fast. */
  emit(liquid: Survey, white: Float32Array, turn: number, seconds: number): void {
    const { tank, froth } = this;
    const { nx, ny, nz, cell, floor } = tank;
    const { phi } = liquid;
    const [u, v, w] = liquid.velocity;
    this.demand[0] *= Math.exp(-seconds / TURNOVER_SECONDS);
    const [strides, ripple] = [stridesOf(tank), Math.sqrt(GRAVITY / cell)];
    for (let k = 1; k < nz - 1; k++) {
      for (let column = 0, at = k * nx * ny; column < nx * ny; column++, at++) {
        const height = k + 0.5 - floor[column];
        const isAtSurface = phi[at] > -1.3;
        if (phi[at] > 0.4 || height < 0 || (!isAtSurface && height > 1)) continue;
        const inset = insetOf(tank, column % nx, Math.floor(column / nx));
        if (inset < RIM) continue;
        let shear = 0;
        for (const stride of strides) {
          const other = phi[at + stride] < phi[at - stride] ? at + stride : at - stride;
          shear += (u[other] - u[at]) ** 2 + (v[other] - v[at]) ** 2 + (w[other] - w[at]) ** 2;
        }
        const speed = Math.sqrt(u[at] ** 2 + v[at] ** 2 + w[at] ** 2);
        const churn =
          smoothstep(0.45, 1.3, (froth.churn * Math.sqrt(shear)) / ripple) +
          0.5 * smoothstep(...WHITENING, -froth.churn * w[at] * cell * 2);
        if (isAtSurface) white[at] += (froth.isCalm ? 0.9 : 2) * churn;
        const rate = isAtSurface
          ? BIRTHS.air * churn
          : BIRTHS.sand * smoothstep(...STIRRING, froth.churn * speed * cell);
        const scatter = 0.3 * ripple * churn + 0.12 * speed;
        for (let n = this.thinned(rate * seconds, random(at, 0, turn)); n > 0; n--)
          this.bear(isAtSurface ? SPRAY : SAND, at, [u[at], v[at], w[at] + 0.6 * scatter], scatter, turn);
        if (!isAtSurface || (froth.isCalm && inset <= CALM_INSET)) continue;
        this.throwCrown(w, at, turn, seconds);
        if (froth.isCalm) this.gatherFoam(liquid, at, turn, seconds);
      }
    }
  }

  /** Spray rises round whatever pushes the surface down: a thing that is dropped, a fall or a wave's lip. */
  private throwCrown(w: Float32Array, at: number, turn: number, seconds: number): void {
    const { nx, cell, rowCells } = this.tank;
    const { churn, isCalm } = this.froth;
    const [east, north] = [(w[at + 1] - w[at - 1]) / 2, (w[at + nx] - w[at - nx]) / (2 * rowCells)];
    const tear = w[at] < 0 ? Math.hypot(east, north) : 0;
    const drops = BIRTHS.crown * smoothstep(0.7, 1.8, (churn * tear) / Math.sqrt(GRAVITY / cell));
    for (let n = this.thinned(drops * seconds, random(at, 1, turn)); n > 0; n--) {
      const pace = (isCalm ? CROWN.calmPace : CROWN.pace) * mix(0.3, 1, random(at, 3 + n, turn) ** 2);
      const [outEast, outNorth] = [CROWN.lean * pace * east, CROWN.lean * pace * north];
      this.bear(SPRAY, at, [outEast, outNorth, pace * tear], 0.25 * tear, turn);
    }
  }

  private gatherFoam({ velocity: [u, v, w] }: Survey, at: number, turn: number, seconds: number): void {
    const [{ nx }, { churn }] = [this.tank, this.froth];
    const swirl = Math.abs(v[at + 1] - v[at - 1] - u[at + nx] + u[at - nx]) / 2;
    if (this.thinned(BIRTHS.eddy * smoothstep(...SWIRLING, churn * swirl) * seconds, random(at, 2, turn)) > 0)
      this.bear(FOAM, at, [u[at], v[at], w[at]], 0, turn);
  }

  /** How many are born where some number is called for. `chance` rounds it. */
  private thinned(count: number, chance: number): number {
    this.demand[0] += count;
    return Math.floor(count * this.keptShare + chance);
  }

  /** Somewhere in a cell, in the next slot. */
  private bear(sort: number, at: number, velocity: Vec3, scatter: number, turn: number): void {
    const { nx, ny } = this.tank;
    const p = this.next[0];
    this.next[0] = (p + 1) % this.froth.capacity;
    for (const [axis, start] of [at % nx, Math.floor(at / nx) % ny, Math.floor(at / (nx * ny))].entries()) {
      this.specks.places[axis][p] = start + random(p, 1 + axis, turn);
      this.specks.velocity[axis][p] = velocity[axis] + scatter * signedRandom(p, 4 + axis, turn);
    }
    const lingers = sort === FOAM || (this.froth.isCalm && random(p, 8, turn) < LINGERING.share);
    const lasting = lingers ? LINGERING.times * random(p, 7, turn) : random(p, 7, turn) ** 2;
    this.specks.life[p] = mix(LIFE_SECONDS.least, LIFE_SECONDS.most, lasting);
    this.specks.sorts[p] = sort;
  }
}
