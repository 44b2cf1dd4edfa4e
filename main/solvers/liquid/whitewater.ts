// Spray, foam, bubbles and sand, after Ihmsen, Akinci, Akinci and Teschner 2012. They are born where the liquid churns, and
// whether one is spray, foam or a bubble follows from where it is. They only read the liquid.
import { random } from '../../../shared/math/random';
import { clamp, mix } from '../../../shared/math/scalar';
import { BOX_STEPS, SPECK_SIZES } from '../../../shared/motion/liquid';
import { GRAVITY } from '../../../shared/motion/ocean';
import { sampleCells } from '../../kernels/built/liquidTransport';
import { floats, inWorkspace } from '../../kernels/workspace';
import { BUBBLE, Churning, FOAM, SAND, SPRAY, type Froth, type Specks } from './churning';
import { blur, deposit } from './splat';
import { floorAt, insetOf, RIM, type Survey, type Tank } from './tank';

/** Foam is what lies within this many cells of the surface. */
const FOAM_DEPTH = 0.7;
/** In metres a second: how fast a plume of bubbles rises, and sand sinks. */
const [RISING, SINKING] = [1.1, 0.18];
/** A bubble ages at this share of the pace, so that it lives to be foam. */
const BUBBLE_AGEING = 0.35;
/** What a speck adds to its cell. Where births are thinned each adds more, up to so many times. */
const WHITENESS = { rough: 0.3, calm: 0.075, mostGain: 5 };

export class Whitewater {
  readonly state: readonly Float32Array[];
  private readonly columns: Specks;
  private readonly churning: Churning;

  constructor(
    private readonly tank: Tank,
    private readonly froth: Froth,
  ) {
    const all = Array.from({ length: 8 }, () => floats(froth.capacity));
    this.columns = { places: all.slice(0, 3), velocity: all.slice(3, 6), life: all[6], sorts: all[7] };
    this.churning = new Churning(tank, froth, this.columns);
    this.state = [...all, ...this.churning.state];
  }

  /** Also fills `white` with how white the liquid is at each cell. */
  advance(liquid: Survey, white: Float32Array, turn: number, seconds: number): void {
    const { tank, churning } = this;
    const { life, sorts, places } = this.columns;
    const [x, y, z] = places;
    white.fill(0);
    this.drift(liquid, seconds);
    churning.emit(liquid, white, turn, seconds);
    if (!this.froth.shows[FOAM]) return void white.fill(0);
    const whiteness =
      (this.froth.isCalm ? WHITENESS.calm : WHITENESS.rough) *
      Math.min(WHITENESS.mostGain, 1 / churning.keptShare);
    for (let p = 0; p < life.length; p++)
      if (life[p] > 0 && sorts[p] !== SAND)
        deposit(tank, white, x[p], y[p], z[p], whiteness * Math.min(1, life[p]));
    blur(tank, white, 1, 1 / 10, 1 / (10 * tank.rowCells));
  }

  specks(): Uint16Array {
    const { life, sorts, places } = this.columns;
    const { nx, ny, nz } = this.tank;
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
    const { tank } = this;
    const { life, sorts, places, velocity } = this.columns;
    const [[x, y, z], [east, north, up]] = [places, velocity];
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
        life[p] = isLost ? 0 : life[p] - seconds * (sort === BUBBLE ? BUBBLE_AGEING : 1);
      }
    });
  }
}
