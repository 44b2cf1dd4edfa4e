// Particles in a fixed pool, after Reeves 1983: dv/dt = g + k·(air − v) + magnets + spring.
// Gravity and drag are integrated exactly, and the other forces by the midpoint, so a spring keeps its energy.
// Contact is tested at the end of each step, so a fast particle can pass through a ridge that is thinner than a step.
import { groundAt, valueAt } from '../../../shared/landscape/sampling';
import { rangeOf } from '../../../shared/math/scalar';
import { dot, normalise } from '../../../shared/math/vector';
import { PARTICLE, PARTICLE_STRIDE, type ParticleRecipe } from '../../../shared/motion/particles';
import { driftParticles } from '../../kernels/built/particles';
import { floats, ints, inWorkspace } from '../../kernels/workspace';
import { eddiesAt, windLattice, type Blowing } from './air';
import { Births, slotsFor } from './births';
import { NeighbourGrid } from '../neighbourGrid';
import { columnsOf, type Simulation } from './simulation';

const COLUMNS = [
  'x',
  'y',
  'z',
  'east',
  'north',
  'up',
  'free',
  'homeX',
  'homeY',
  'homeZ',
  'age',
  'ageing',
] as const;
/** Shallower water, in metres, counts as ground. */
const PUDDLE = 0.02;
/** Coulomb's, in a bounce. */
const FRICTION = 0.5;
/** Where particles are born in a heap, this bounds the work for each. */
const MOST_COLLISION_TRIES = 64;

/** What is left of a velocity after some time under drag, and the first and second integrals of that. */
function dragOver(drag: number, seconds: number): [decay: number, first: number, second: number] {
  if (drag * seconds < 1e-5) return [1, seconds, (seconds * seconds) / 2];
  const first = -Math.expm1(-drag * seconds) / drag;
  return [1 - drag * first, first, (seconds - first) / drag];
}

/** Of at most a few thousand of some values. The wind's lattice holds its edge for the few that lie beyond. */
function roughRangeOf(values: Float32Array): [number, number] {
  const stride = Math.ceil(values.length / 4000);
  return rangeOf(new Float32Array(Math.ceil(values.length / stride)).map((_, i) => values[i * stride]));
}

export class ParticlePool implements Simulation {
  readonly state: Float32Array;
  readonly columns: Record<(typeof COLUMNS)[number], Float32Array>;
  readonly slots: number;
  private readonly births: Births;
  private readonly magnets: Float32Array;

  constructor(
    private readonly recipe: ParticleRecipe,
    private readonly blowing: Blowing,
  ) {
    this.slots = slotsFor(recipe);
    [this.state, this.columns] = columnsOf(COLUMNS, this.slots);
    this.births = new Births(recipe);
    this.magnets = Float32Array.from(
      recipe.magnets.flatMap(({ place, radius, pull }) => [...place, radius, pull]),
    );
  }

  begin(): void {
    const { x, y, z, age } = this.columns;
    for (const [axis, column] of [x, y, z].entries()) column.fill(this.recipe.spots[axis]);
    age.fill(1);
  }

  step(from: number, to: number): void {
    const windAt = this.blowing((from + to) / 2);
    inWorkspace(() => {
      this.drift(windAt, from, to - from);
      this.grow(to - from);
      this.emit(from, to);
      if (this.recipe.diameter > 0) this.collide();
      this.touchLand();
    });
  }

  /** One that is born before the next frame is shown where it would have come from, with an age below zero. */
  frame(seconds: number, lookAhead: number): Float32Array {
    const { slots, births } = this;
    const { x, y, z, age } = this.columns;
    const rows = new Float32Array(PARTICLE_STRIDE * slots);
    for (let slot = 0, at = 0; slot < slots; slot++, at += PARTICLE_STRIDE) {
      rows[at] = x[slot];
      rows[at + 1] = y[slot];
      rows[at + 2] = z[slot];
      rows[at + PARTICLE.age] = age[slot];
    }
    for (let n = births.countBefore(seconds), end = births.countBefore(seconds + lookAhead); n < end; n++) {
      const [at, wait] = [PARTICLE_STRIDE * (n % slots), births.timeOf(n) - seconds];
      if (rows[at + PARTICLE.age] < 1) continue;
      births.draw(n);
      for (let axis = 0; axis < 3; axis++)
        rows[at + axis] = births.place[axis] - wait * births.velocity[axis];
      rows[at + PARTICLE.age] = -wait / births.lifetime;
    }
    return rows;
  }

  private drift(windAt: ReturnType<Blowing>, from: number, seconds: number): void {
    const { recipe, columns, magnets } = this;
    const [[west, east], [south, north]] = [roughRangeOf(columns.x), roughRangeOf(columns.y)];
    const eddies = eddiesAt(recipe, from + seconds / 2);
    const [decay, firstIntegral, secondIntegral] = dragOver(recipe.drag, seconds);
    const { gravity, drag, stiffness, slack } = recipe;
    driftParticles(Math.ceil(this.slots / 4), {
      ...columns,
      ...windLattice(windAt, recipe.windShare, { west, east, south, north }),
      eddies: eddies.length > 0 ? eddies : floats(1),
      eddyCount: eddies.length / 7,
      magnets,
      magnetCount: recipe.magnets.length,
      gravity,
      drag,
      stiffness,
      slack,
      halfStep: seconds / 2,
      decay,
      firstIntegral,
      secondIntegral,
    });
  }

  private grow(seconds: number): void {
    const { age, ageing } = this.columns;
    for (let i = 0; i < age.length; i++) age[i] += ageing[i] * seconds;
  }

  /** Each is born at its own moment within the step, and makes the rest of it under gravity and drag alone. */
  private emit(from: number, to: number): void {
    const { births, recipe } = this;
    const { x, y, z, east, north, up, homeX, homeY, homeZ, age, ageing, free } = this.columns;
    const { place, velocity } = births;
    for (let n = births.countBefore(from), end = births.countBefore(to); n < end; n++) {
      const [i, lived] = [n % this.slots, to - births.timeOf(n)];
      const [decay, first, second] = dragOver(recipe.drag, lived);
      births.draw(n);
      x[i] = (homeX[i] = place[0]) + first * velocity[0];
      y[i] = (homeY[i] = place[1]) + first * velocity[1];
      z[i] = (homeZ[i] = place[2]) + first * velocity[2] - second * recipe.gravity;
      east[i] = decay * velocity[0];
      north[i] = decay * velocity[1];
      up[i] = decay * velocity[2] - first * recipe.gravity;
      ageing[i] = 1 / births.lifetime;
      age[i] = lived / births.lifetime;
      free[i] = 1;
    }
  }

  /** Equal and opposite, so momentum is kept. */
  private collide(): void {
    const { x, y, z, east, north, up, age, free } = this.columns;
    const { diameter, restitution } = this.recipe;
    const members = ints(this.slots);
    let count = 0;
    for (let i = 0; i < members.length; i++) if (age[i] < 1 && free[i]) members[count++] = i;
    new NeighbourGrid(this.columns, members.subarray(0, count), diameter).forEachPair((i, j) => {
      const [dx, dy, dz] = [x[j] - x[i], y[j] - y[i], z[j] - z[i]];
      const squared = dx * dx + dy * dy + dz * dz;
      if (squared === 0) return;
      const closing = (east[i] - east[j]) * dx + (north[i] - north[j]) * dy + (up[i] - up[j]) * dz;
      const impulse = (Math.max(0, closing) * (1 + restitution)) / (2 * squared);
      const parting = Math.max(0, diameter / Math.sqrt(squared) - 1) / 2;
      exchange(east, north, up, i, j, impulse * dx, impulse * dy, impulse * dz);
      exchange(x, y, z, i, j, parting * dx, parting * dy, parting * dz);
    }, MOST_COLLISION_TRIES);
  }

  private touchLand(): void {
    const { x, y, z, east, north, up, age, free } = this.columns;
    const { land, onGround, onWater } = this.recipe;
    if (onGround === 'pass' && onWater === 'pass') return;
    for (let i = 0; i < age.length; i++) {
      if (age[i] >= 1 || !free[i]) continue;
      const ground = groundAt(land, x[i], y[i]);
      const depth = land.water && onWater !== 'pass' ? valueAt(land.grid, land.water, x[i], y[i]) : 0;
      const isWet = depth > PUDDLE;
      const surface = isWet ? ground + depth : ground;
      const contact = isWet ? onWater : onGround;
      if (z[i] >= surface || contact === 'pass') continue;
      z[i] = surface;
      if (contact === 'bounce') this.bounce(i, isWet);
      else free[i] = east[i] = north[i] = up[i] = 0;
      if (contact === 'die') age[i] = 1;
    }
  }

  private bounce(i: number, isLevel: boolean): void {
    const { x, y, east, north, up } = this.columns;
    const { land, restitution } = this.recipe;
    const reach = land.grid.cell / 8;
    const fallOver = (dx: number, dy: number): number =>
      isLevel ? 0 : groundAt(land, x[i] - dx, y[i] - dy) - groundAt(land, x[i] + dx, y[i] + dy);
    const normal = normalise([fallOver(reach, 0), fallOver(0, reach), 2 * reach]);
    const into = -dot(normal, [east[i], north[i], up[i]]);
    if (into <= 0) return;
    const [alongEast, alongNorth, alongUp] = [
      east[i] + into * normal[0],
      north[i] + into * normal[1],
      up[i] + into * normal[2],
    ];
    const sliding = Math.sqrt(alongEast ** 2 + alongNorth ** 2 + alongUp ** 2) || 1;
    const kept = Math.max(0, 1 - (FRICTION * (1 - restitution) * into) / sliding);
    east[i] = kept * alongEast + restitution * into * normal[0];
    north[i] = kept * alongNorth + restitution * into * normal[1];
    up[i] = kept * alongUp + restitution * into * normal[2];
  }
}

/** Takes a vector from one particle and gives it to another. */
function exchange(
  x: Float32Array,
  y: Float32Array,
  z: Float32Array,
  i: number,
  j: number,
  dx: number,
  dy: number,
  dz: number,
): void {
  x[i] -= dx;
  y[i] -= dy;
  z[i] -= dz;
  x[j] += dx;
  y[j] += dy;
  z[j] += dz;
}
