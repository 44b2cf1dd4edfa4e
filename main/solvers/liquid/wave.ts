// A breaking wave, in the spirit of Brousset and others 2016: particles of water, driven by a force that travels. The force
// is a substitute for the paper's. Within a crest η = H·sech²(k·(x − c·t)) it draws the water's speed towards c·η / (d + η),
// which is what carries that shape along. Near the line where it is to break, the top is drawn past c, and then let go.
// Limits: each row of the grid is an upright slice of its own, so no water moves along the shore.
import { random, signedRandom } from '../../../shared/math/random';
import { clamp, mix, smoothstep } from '../../../shared/math/scalar';
import { GRAVITY } from '../../../shared/motion/ocean';
import { Relaxation, restDensityOf } from './relaxation';
import { blur, deposit } from './splat';
import { insetOf, RIM, type Liquid, type Survey, type Tank } from './tank';

/** Particles are a cell apart, which is this share of the kernel's radius. */
const SPACING = 0.45;
const [STIFFNESS, NEAR_SHARE] = [0.19, 0.3];
/** The crest moves by this share of the radius in a step, which is well under the speed of sound. */
const CREST_PER_STEP = 0.11;
const MOST_STEPS = 40;
/** How long the force takes to act, in the time that the crest takes to pass its own width. */
const GRIP = 0.05;
/** In widths of the crest: how far it grows over, and how far before the line its lip is thrown. */
const [GROWING, THROWING] = [1.1, 0.75];
/** How fast the lip is thrown at the fullest curl, against the crest. */
const THROWN = 1.8;
/** Over so many columns from the sides, the surface eases into the sea's. */
const EASED = { columns: 10, rows: 2.5 };

/** In cells and seconds. The wave runs along x. */
export interface WaveRecipe {
  readonly tank: Tank;
  readonly level: number;
  /** The particles go no deeper than this. */
  readonly depth: number;
  readonly width: number;
  readonly speed: number;
  readonly curl: number;
  readonly period: number;
  /** For each row: the crest's height, where it breaks, and how long after the first row it sets out. */
  readonly heights: Float32Array;
  readonly breaks: Float32Array;
  readonly delays: Float32Array;
}

export class Wave implements Liquid {
  readonly state: readonly Float32Array[];
  readonly particles: Relaxation;
  private readonly bed: Float32Array;
  private stepSeconds = 1;

  constructor(private readonly recipe: WaveRecipe) {
    const { tank, level, depth } = recipe;
    this.bed = tank.floor.map((ground) => Math.max(ground, level - depth));
    this.particles = new Relaxation(
      Math.max(
        1,
        this.bed.reduce((sum, _, column) => sum + this.layersIn(column), 0),
      ),
    );
    this.state = this.particles.state;
  }

  begin(): void {
    const { x, y, z, alive } = this.particles;
    const { nx } = this.recipe.tank;
    for (let column = 0, i = 0; column < this.bed.length; column++) {
      for (let layer = 0; layer < this.layersIn(column); layer++, i++) {
        // Every row begins alike, so that they break alike.
        x[i] = SPACING * ((column % nx) + 0.5 + 0.1 * signedRandom(column % nx, layer, 1));
        y[i] = 2 * Math.floor(column / nx) + 0.5;
        z[i] = SPACING * (this.bed[column] + layer + 0.5);
        alive[i] = 1;
      }
    }
  }

  advance(from: number, to: number): void {
    const { particles, recipe } = this;
    const gravity = (GRAVITY * SPACING) / recipe.tank.cell;
    const pace =
      Math.max(recipe.speed * SPACING, Math.sqrt(gravity * SPACING * 1.5 * recipe.depth)) / CREST_PER_STEP;
    const steps = clamp(Math.ceil((to - from) * pace), 1, MOST_STEPS);
    const seconds = (this.stepSeconds = (to - from) / steps);
    const fluid = {
      restDensity: restDensityOf(SPACING, NEAR_SHARE, true),
      stiffness: STIFFNESS,
      nearStiffness: NEAR_SHARE * STIFFNESS,
      tension: 0.03,
      sigma: 0.045,
      beta: 0.5,
      isFlat: true,
    };
    for (let step = 0; step < steps; step++) {
      this.drive(from + step * seconds, seconds);
      particles.fly(gravity * seconds * seconds);
      particles.relax(fluid);
      this.touchBed();
    }
  }

  survey({ phi, velocity: [along, , upward] }: Survey): void {
    const { x, y, z, east, up } = this.particles;
    const { tank, level } = this.recipe;
    const { nx, ny, nz } = tank;
    for (const field of [phi, along, upward]) field.fill(0);
    const perSecond = 1 / (SPACING * this.stepSeconds);
    for (let i = 0; i < x.length; i++) {
      const row = (y[i] >> 1) + 0.5;
      deposit(tank, phi, x[i] / SPACING, row, z[i] / SPACING, 1);
      deposit(tank, along, x[i] / SPACING, row, z[i] / SPACING, east[i] * perSecond);
      deposit(tank, upward, x[i] / SPACING, row, z[i] / SPACING, up[i] * perSecond);
    }
    for (const field of [phi, along, upward]) blur(tank, field, 1, 1 / 7, 1 / 10);
    for (let column = 0; column < nx * ny; column++) {
      const [i, j] = [column % nx, Math.floor(column / nx)];
      const isWet = this.bed[column] < level;
      const own = isWet
        ? smoothstep(RIM, RIM + EASED.columns, Math.min(i, nx - 1 - i)) *
          smoothstep(0.5, 0.5 + EASED.rows, Math.min(j, ny - 1 - j))
        : 1;
      for (let k = nz - 1, at = column + k * nx * ny, filled = 0; k >= 0; k--, at -= nx * ny) {
        // The water goes on down into the bed, or it would have an underside.
        filled = k < this.bed[column] + 0.5 ? Math.max(filled, phi[at]) : phi[at];
        along[at] /= Math.max(filled, 0.05);
        upward[at] /= Math.max(filled, 0.05);
        phi[at] = mix(clamp(k + 0.5 - level, -2.2, 1.8), 4 * (0.5 - filled), own);
      }
    }
  }

  private layersIn(column: number): number {
    const { tank, level } = this.recipe;
    const [i, j] = [column % tank.nx, Math.floor(column / tank.nx)];
    return insetOf(tank, i, j) > 0 && i >= RIM && i < tank.nx - RIM
      ? Math.max(0, Math.round(level - this.bed[column]))
      : 0;
  }

  private drive(now: number, seconds: number): void {
    const { x, y, z, east, up } = this.particles;
    const { level, depth, width, speed, curl, period, heights, breaks, delays } = this.recipe;
    const crests = delays.map((delay) =>
      now < delay ? -Infinity : 0.5 * width + speed * ((now - delay) % period),
    );
    const grip = Math.min(1, (seconds * speed) / (GRIP * width));
    const perStep = speed * SPACING * seconds;
    for (let i = 0; i < x.length; i++) {
      const row = y[i] >> 1;
      const at = x[i] / SPACING;
      // Behind the wave, the water is calmed, so that nothing comes back from the wall.
      if (at < width) east[i] *= 1 - 0.1 * grip * (1 - at / width);
      const ahead = (at - crests[row]) / width;
      const left = (breaks[row] - crests[row]) / width;
      // So is all of it before the first wave comes, while the particles settle.
      if (ahead > 1.6 && now < delays[row] + breaks[row] / speed) up[i] *= 1 - grip;
      if (Math.abs(ahead) > 1.6 || left < 0) continue;
      const throwing = curl * smoothstep(2 * THROWING, 0.5 * THROWING, left);
      const height = heights[row] * smoothstep(0.3, 0.5 + GROWING, crests[row] / width);
      // sech² is a half at ±0.88, and the front steepens as it comes to break.
      const rising = Math.exp(1.76 * ahead * (ahead > 0 ? 1 + 1.2 * throwing : 1));
      const shape = 4 / (rising + 1 / rising) ** 2;
      const lip = throwing * smoothstep(0.55, 0.95, (z[i] / SPACING - level) / (height + 1e-6));
      const wanted = mix((height * shape) / (depth + height * shape), THROWN, lip);
      const hold = grip * smoothstep(1.6, 1.1, Math.abs(ahead));
      east[i] += hold * (perStep * wanted - east[i]);
      up[i] += hold * lip * (0.1 * perStep - up[i]);
    }
  }

  private touchBed(): void {
    const { particles, bed } = this;
    const {
      tank: { nx, nz },
      level,
      depth,
      width,
    } = this.recipe;
    const { x, y, z, east, up } = particles;
    for (let i = 0; i < x.length; i++) {
      // What runs out over the shoreward side comes back behind the wave.
      if (x[i] > SPACING * (nx - RIM - 0.5) && z[i] > SPACING * (level + 1)) {
        x[i] = SPACING * (RIM + 1 + 2 * width * random(i, 0, 2));
        east[i] = up[i] = 0;
        z[i] = SPACING * (level - 0.4 * depth);
      }
      const at = x[i] / SPACING;
      const inside = clamp(at, RIM + 0.2, nx - RIM - 0.2);
      const column = ((inside - 0.5) | 0) + nx * (y[i] >> 1);
      const rise = bed[column + 1] - bed[column];
      const sunk = bed[column] + rise * ((inside - 0.5) % 1) + 0.35 - z[i] / SPACING;
      if (inside !== at || z[i] > nz * SPACING)
        particles.nudge(i, (inside - at) * SPACING, 0, Math.min(0, nz * SPACING - z[i]));
      if (sunk <= 0) continue;
      const out = (sunk * SPACING) / (1 + rise * rise);
      particles.nudge(i, -out * rise - 0.01 * east[i], 0, out);
    }
  }
}
