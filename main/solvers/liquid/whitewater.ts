// Spray, foam, bubbles and sand, after Ihmsen, Akinci, Akinci and Teschner 2012. They are born where the liquid churns, and
// whether one is spray, foam or a bubble follows from where it is. They only read the liquid.
import { random, signedRandom } from '../../../shared/math/random';
import { clamp, mix, smoothstep } from '../../../shared/math/scalar';
import type { Vec3 } from '../../../shared/math/vector';
import { BOX_STEPS, SPECK_SIZES } from '../../../shared/motion/liquid';
import { GRAVITY } from '../../../shared/motion/ocean';
import { sampleCells } from '../../kernels/built/liquidTransport';
import { floats, inWorkspace } from '../../kernels/workspace';
import { blur, deposit } from './splat';
import { floorAt, insetOf, RIM, stridesOf, type Survey, type Tank } from './tank';

const [SPRAY, FOAM, BUBBLE, SAND] = [0, 1, 2, 3];
/** Foam is what lies within this many cells of the surface. */
const FOAM_DEPTH = 0.7;
const LIFE_SECONDS = { least: 0.5, most: 3.2 };
/** From a cell that churns fully, in a second. */
const BIRTHS = { air: 55, sand: 5, crown: 520, eddy: 3.5 };
/** In metres a second: how fast bubbles rise and sand sinks, and the speeds over which a fall whitens and a bed is stirred. */
const [RISING, SINKING, WHITENING, STIRRING] = [0.5, 0.18, [3.5, 8], [1, 3.5]] as const;

/** A crown's drops leave at up to this many times the speed at which the surface is torn, and lean this far outwards. */
const CROWN = { pace: 4.2, lean: 0.38 };
/** On calm water this share of the specks lasts up to so many times as long, and each whitens it less. */
const LINGERING = { share: 0.2, times: 3, whiteness: 0.075 };
/** Nearer the sides than this many columns, the flow is sheared by the box itself. */
const CALM_INSET = RIM + 5;
/** In radians a second: the vorticity over which an eddy gathers foam. */
const SWIRLING = [0.3, 1.5] as const;

export interface Froth {
  readonly capacity: number;
  /** How readily the liquid churns. */
  readonly churn: number;
  /** Its surface is too calm to splash or break, so spray is thrown for it, and lasting foam shows its eddies. */
  readonly isCalm: boolean;
  /** For each sort, whether it is shown. */
  readonly shows: readonly boolean[];
}

export class Whitewater {
  readonly state: readonly Float32Array[];
  private readonly places: readonly Float32Array[];
  private readonly velocity: readonly Float32Array[];
  private readonly life: Float32Array;
  private readonly sorts: Float32Array;
  /** The slot that is filled next. The oldest makes way. */
  private readonly next = floats(1);

  constructor(
    private readonly tank: Tank,
    private readonly froth: Froth,
  ) {
    const columns = Array.from({ length: 8 }, () => floats(froth.capacity));
    [this.places, this.velocity] = [columns.slice(0, 3), columns.slice(3, 6)];
    [this.life, this.sorts] = columns.slice(6);
    this.state = [...columns, this.next];
  }

  /** Also fills `white` with how white the liquid is at each cell. */
  advance(liquid: Survey, white: Float32Array, turn: number, seconds: number): void {
    const {
      tank,
      life,
      sorts,
      places: [x, y, z],
    } = this;
    white.fill(0);
    this.drift(liquid, seconds);
    this.emit(liquid, white, turn, seconds);
    if (!this.froth.shows[FOAM]) return void white.fill(0);
    const whiteness = this.froth.isCalm ? LINGERING.whiteness : 0.5;
    for (let p = 0; p < life.length; p++)
      if (life[p] > 0 && sorts[p] !== SAND)
        deposit(tank, white, x[p], y[p], z[p], whiteness * Math.min(1, life[p]));
    blur(tank, white, 1, 1 / 10, 1 / (10 * tank.rowCells));
  }

  specks(): Uint16Array {
    const {
      life,
      sorts,
      places,
      tank: { nx, ny, nz },
    } = this;
    const specks = new Uint16Array(4 * life.length);
    let at = 0;
    for (let p = 0; p < life.length; p++) {
      if (life[p] <= 0 || !this.froth.shows[sorts[p]]) continue;
      specks[at++] = BOX_STEPS * clamp(places[0][p] / nx);
      specks[at++] = BOX_STEPS * clamp(places[1][p] / ny);
      specks[at++] = BOX_STEPS * clamp(places[2][p] / nz);
      specks[at++] =
        SPECK_SIZES * sorts[p] +
        (SPECK_SIZES - 1) * Math.min(1, 2 * life[p]) * mix(0.35, 1, random(p, 0, 9) ** 2);
    }
    return specks.slice(0, at);
  }

  private drift({ phi, velocity: flow }: Survey, seconds: number): void {
    const {
      tank,
      life,
      sorts,
      places: [x, y, z],
      velocity: [east, north, up],
    } = this;
    const { nx, ny, nz, cell, rowCells } = tank;
    inWorkspace(() => {
      const [gap, u, v, w] = [phi, ...flow].map((field) => {
        const out = floats(life.length);
        sampleCells(life.length / 4, { x, y, z, field, out, nx, ny, nz });
        return out;
      });
      for (let p = 0; p < life.length; p++) {
        if (life[p] <= 0) continue;
        const sort =
          sorts[p] === SAND
            ? SAND
            : gap[p] > FOAM_DEPTH || (sorts[p] === SPRAY && up[p] > w[p] && gap[p] > -2 * FOAM_DEPTH)
              ? SPRAY
              : gap[p] < -FOAM_DEPTH
                ? BUBBLE
                : FOAM;
        sorts[p] = sort;
        if (sort === SPRAY) up[p] -= (GRAVITY / cell) * seconds;
        else {
          east[p] = u[p];
          north[p] = v[p];
          up[p] =
            w[p] + (sort === FOAM ? (-0.5 * gap[p]) / seconds : (sort === SAND ? -SINKING : RISING) / cell);
        }
        x[p] += east[p] * seconds;
        y[p] += (north[p] * seconds) / rowCells;
        z[p] += up[p] * seconds;
        const isLost =
          insetOf(tank, x[p] - 0.5, y[p] - 0.5) < RIM - 1 ||
          z[p] > nz ||
          z[p] < floorAt(tank, x[p], y[p]) - 0.2 ||
          (sort === SAND && gap[p] > 0);
        life[p] = isLost ? 0 : life[p] - seconds;
      }
    });
  }

  /** The liquid churns where its velocity differs from one cell to the next by more than gravity can smooth, and where it is fast. */
  private emit(liquid: Survey, white: Float32Array, turn: number, seconds: number): void {
    const { tank, froth } = this;
    const { nx, ny, nz, cell, floor } = tank;
    const { phi } = liquid;
    const [u, v, w] = liquid.velocity;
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
        for (let n = Math.floor(rate * seconds + random(at, 0, turn)); n > 0; n--)
          this.bear(isAtSurface ? SPRAY : SAND, at, [u[at], v[at], w[at] + 0.6 * scatter], scatter, turn);
        if (isAtSurface && froth.isCalm && inset > CALM_INSET) this.emitFromCalm(liquid, at, turn, seconds);
      }
    }
  }

  /** A crown rises round whatever pushes the surface down, and foam gathers where it turns. */
  private emitFromCalm({ velocity: [u, v, w] }: Survey, at: number, turn: number, seconds: number): void {
    const { nx, cell } = this.tank;
    const { churn } = this.froth;
    const [east, north] = [(w[at + 1] - w[at - 1]) / 2, (w[at + nx] - w[at - nx]) / 2];
    const tear = w[at] < 0 ? Math.hypot(east, north) : 0;
    const drops = BIRTHS.crown * smoothstep(0.7, 1.8, (churn * tear) / Math.sqrt(GRAVITY / cell));
    for (let n = Math.floor(drops * seconds + random(at, 1, turn)); n > 0; n--) {
      const pace = CROWN.pace * mix(0.3, 1, random(at, 3 + n, turn) ** 2);
      const [outEast, outNorth] = [CROWN.lean * pace * east, CROWN.lean * pace * north];
      this.bear(SPRAY, at, [outEast, outNorth, pace * tear], 0.25 * tear, turn);
    }
    const swirl = Math.abs(v[at + 1] - v[at - 1] - u[at + nx] + u[at - nx]) / 2;
    if (random(at, 2, turn) < BIRTHS.eddy * smoothstep(...SWIRLING, churn * swirl) * seconds)
      this.bear(FOAM, at, [u[at], v[at], w[at]], 0, turn);
  }

  /** Somewhere in a cell, in the next slot. */
  private bear(sort: number, at: number, velocity: Vec3, scatter: number, turn: number): void {
    const { nx, ny } = this.tank;
    const p = this.next[0];
    this.next[0] = (p + 1) % this.froth.capacity;
    for (const [axis, start] of [at % nx, Math.floor(at / nx) % ny, Math.floor(at / (nx * ny))].entries()) {
      this.places[axis][p] = start + random(p, 1 + axis, turn);
      this.velocity[axis][p] = velocity[axis] + scatter * signedRandom(p, 4 + axis, turn);
    }
    const lingers = sort === FOAM || (this.froth.isCalm && random(p, 8, turn) < LINGERING.share);
    const lasting = lingers ? LINGERING.times * random(p, 7, turn) : random(p, 7, turn) ** 2;
    this.life[p] = mix(LIFE_SECONDS.least, LIFE_SECONDS.most, lasting);
    this.sorts[p] = sort;
  }
}
