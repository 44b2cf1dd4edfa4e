// Mud, honey and slime: particles that relax to their density, joined by plastic springs, and held by the ground.
// Limits: it is slightly compressible, nothing is thinner than a particle, and it neither mixes with water nor erodes.
import { valueNoise } from '../../../shared/math/noise';
import { signedRandom } from '../../../shared/math/random';
import { mix, smoothstep } from '../../../shared/math/scalar';
import { add, cross, length, normalise, scale, type Vec3 } from '../../../shared/math/vector';
import { GRAVITY } from '../../../shared/motion/ocean';
import { Relaxation, restDensityOf, type Fluid } from './relaxation';
import { blur, deposit } from './splat';
import { Springs, type Elasticity } from './springs';
import { floorAt, RIM, type Fill, type Liquid, type Pour, type Survey, type Tank } from './tank';

/** Particles are a cell apart, which is this share of the kernel's radius. */
const SPACING = 0.58;
/** A step is so long that gravity moves a particle by this share of the radius. */
const FALL_PER_STEP = 0.0028;
const MOST_STEPS = 24;
/** The share of the room that is filled at the surface. */
const SURFACE_SHARE = 0.3;
/** In cells over the ground: where a particle rests, and how far it is held. */
const [RESTS_AT, CLINGS_TO] = [0.25, 0.9];

/** The pull that the ground can hold a particle against, in its weights. A thin layer stays behind where a thick one slides. */
const ADHESION = 5;

export interface MudRecipe {
  readonly tank: Tank;
  readonly pours: readonly Pour[];
  readonly fills: readonly Fill[];
  /** Each from 0 to 1. */
  readonly elasticity: number;
  readonly thickness: number;
  readonly stickiness: number;
}

interface Birth {
  readonly time: number;
  readonly place: Vec3;
  readonly velocity: Vec3;
}

const jitter = (n: number): Vec3 => [
  0.08 * signedRandom(n, 0, 5),
  0.08 * signedRandom(n, 1, 5),
  0.08 * signedRandom(n, 2, 5),
];

function birthsOfFill({ nx, nz, floor }: Tank, { gaps, tops, start }: Fill): Birth[] {
  return Array.from(gaps).flatMap((gap, column) =>
    Array.from(
      { length: gap < 0 ? Math.max(0, Math.round(Math.min(tops[column], nz - 2) - floor[column])) : 0 },
      (_, layer): Birth => ({
        time: start,
        place: add(
          [(column % nx) + 0.5, Math.floor(column / nx) + 0.5, floor[column] + layer + 0.5],
          jitter(column + layer),
        ),
        velocity: [0, 0, 0],
      }),
    ),
  );
}

/** They leave in turn from a sunflower's spiral over the spout, which is as wide as the rate needs. */
function birthsOfPour({ place, velocity, rate, start, end }: Pour): Birth[] {
  const across = Math.max(1, Math.round(rate / length(velocity)));
  const aside = normalise(cross(velocity, [0.01, 0, 1]));
  const axes = [aside, normalise(cross(velocity, aside))];
  return Array.from({ length: Math.floor(rate * (end - start)) }, (_, n): Birth => {
    const [reach, angle] = [Math.sqrt(((n % across) + 0.3) / Math.PI), 2.39996 * (n % across)];
    const offset = add(scale(axes[0], reach * Math.cos(angle)), scale(axes[1], reach * Math.sin(angle)));
    return { time: start + n / rate, place: add(add(place, offset), jitter(n)), velocity };
  });
}

/** For a step that is some share of the usual one. */
export function consistencyOf(
  { elasticity, thickness }: Pick<MudRecipe, 'elasticity' | 'thickness'>,
  share = 1,
): { fluid: Fluid; springs: Elasticity } {
  const stiffness = 0.2 * share * share;
  return {
    fluid: {
      restDensity: restDensityOf(SPACING, 1),
      stiffness,
      nearStiffness: stiffness,
      tension: mix(0.02, 0.5, thickness ** 2),
      sigma: share * mix(0.02, 0.5, thickness),
      beta: 0.4,
    },
    springs: {
      stiffness: 0.9 * share * share * smoothstep(0, 0.8, elasticity),
      bears: 0.3 * elasticity ** 3,
      yields: 0.35 * share * (1 - elasticity) ** 2,
    },
  };
}

export class Mud implements Liquid {
  readonly state: readonly Float32Array[];
  readonly particles: Relaxation;
  private readonly springs: Springs;
  private readonly births: readonly Birth[];

  constructor(private readonly recipe: MudRecipe) {
    const { tank, fills, pours } = recipe;
    this.births = [...fills.flatMap((fill) => birthsOfFill(tank, fill)), ...pours.flatMap(birthsOfPour)];
    this.particles = new Relaxation(Math.max(1, this.births.length));
    this.springs = new Springs(this.particles);
    this.state = [...this.particles.state, ...this.springs.state];
  }

  begin(): void {
    this.particles.alive.fill(0);
  }

  advance(from: number, to: number): void {
    const { particles, springs, recipe } = this;
    const gravity = (GRAVITY * SPACING) / recipe.tank.cell;
    const usual = Math.sqrt(FALL_PER_STEP / gravity);
    const steps = Math.min(MOST_STEPS, Math.ceil((to - from) / usual - 1e-6));
    const seconds = (to - from) / steps;
    // In a box too small for its steps, it falls as if in slow motion.
    const share = Math.min(1, seconds / usual);
    const { fluid, springs: elasticity } = consistencyOf(recipe, share);
    for (let step = 0; step < steps; step++) {
      this.giveBirth(from + step * seconds, step === steps - 1 ? to : from + (step + 1) * seconds, seconds);
      if (step === 0 && elasticity.stiffness > 0) springs.join();
      particles.fly(FALL_PER_STEP * share * share);
      if (elasticity.stiffness > 0) springs.pull(elasticity);
      particles.relax(fluid);
      this.touchGround(share);
    }
  }

  survey({ phi }: Survey): void {
    const { x, y, z, alive } = this.particles;
    const { tank } = this.recipe;
    phi.fill(0);
    for (let i = 0; i < alive.length; i++)
      if (alive[i]) deposit(tank, phi, x[i] / SPACING, y[i] / SPACING, z[i] / SPACING, 1);
    blur(tank, phi, 1);
    for (let at = 0; at < phi.length; at++) phi[at] = 3 * (SURFACE_SHARE - phi[at]);
  }

  private giveBirth(from: number, to: number, seconds: number): void {
    const { x, y, z, east, north, up, alive } = this.particles;
    for (let i = 0; i < this.births.length; i++) {
      const { time, place, velocity } = this.births[i];
      if (time < from || time >= to) continue;
      [x[i], y[i], z[i]] = scale(add(place, scale(velocity, from - time)), SPACING);
      [east[i], north[i], up[i]] = scale(velocity, SPACING * seconds);
      alive[i] = 1;
    }
  }

  private touchGround(share: number): void {
    const { particles } = this;
    const { tank, stickiness } = this.recipe;
    const { x, y, z, east, north, up, alive } = particles;
    const grip = share * 0.5 * stickiness ** 5;
    const adhesion = ADHESION * stickiness * FALL_PER_STEP * share * share;
    for (let i = 0; i < alive.length; i++) {
      if (!alive[i]) continue;
      const atX = x[i] / SPACING;
      const atY = y[i] / SPACING;
      const outX = Math.min(0, atX - RIM) + Math.max(0, atX - tank.nx + RIM);
      const outY = Math.min(0, atY - RIM) + Math.max(0, atY - tank.ny + RIM);
      if (outX !== 0 || outY !== 0) {
        if (tank.hasWalls) particles.nudge(i, -outX * SPACING, -outY * SPACING, 0);
        else alive[i] = 0;
      }
      const ground = floorAt(tank, atX, atY);
      if (z[i] / SPACING > ground + 4) continue;
      const riseX = floorAt(tank, atX + 0.5, atY) - floorAt(tank, atX - 0.5, atY);
      const riseY = floorAt(tank, atX, atY + 0.5) - floorAt(tank, atX, atY - 0.5);
      const upright = 1 / Math.sqrt(1 + riseX * riseX + riseY * riseY);
      const gap = (z[i] / SPACING - ground) * upright - RESTS_AT;
      if (gap > CLINGS_TO) continue;
      const speed = Math.sqrt(east[i] ** 2 + north[i] ** 2 + up[i] ** 2) + 1e-9;
      const roughness = 1 + 0.9 * valueNoise(atX / 6, atY / 6, 3);
      const held = Math.min(1, (grip + (adhesion * roughness) / speed) * (1 - Math.max(0, gap) / CLINGS_TO));
      const out =
        (gap < 0 ? -gap : -0.03 * stickiness * share * share * gap * (1 - gap / CLINGS_TO)) *
        SPACING *
        upright;
      particles.nudge(i, -held * east[i] - out * riseX, -held * north[i] - out * riseY, -held * up[i] + out);
    }
  }
}
