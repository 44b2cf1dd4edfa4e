// An eruption from its first particle to its last frame, a bounded piece of work at a time. The steps are fixed in
// advance, so the frames are the same bits however the work is cut up.
import { columnOf, rowOf, xOf, yOf } from '../../../shared/landscape/grid';
import { random } from '../../../shared/math/random';
import { clamp } from '../../../shared/math/scalar';
import { NEVER, type LavaFlow, type LavaFrame } from '../../../shared/motion/lava';
import { GRAVITY } from '../../../shared/motion/ocean';
import { checkpoint } from '../checkpoint';
import { stepLava, type Bed, type Fluid } from './flow';
import type { Particles } from './neighbours';
import { LavaSurface } from './surface';

/** From no runniness to all, in m²/s. */
const VISCOSITIES = [150, 0.3] as const;
/** The slope on which hot lava of the layer's thickness just moves. */
const RESTING_SLOPE = 0.05;
/** A kernel's radius, in the usual distance between particles. It holds about twenty. */
const RADIUS_IN_SPACINGS = 2.5;
/** A step is as long as the lava's own waves take to cross this share of a radius. */
const COURANT = 0.3;
/** However long the eruption, it takes no more steps than this. Its particles are made coarser instead. */
const MOST_STEPS = 16_000;
const FRAMES_PER_SECOND = 6;
const MOST_FRAMES = 120;
/** Lava wells up no faster than this many metres a second, so a greater flow has a wider vent. */
const WELLING = 0.8;
/** One piece of work: particles times steps. */
const PIECE = 500_000;
const LEAST_STEP_COST = 2000;
const GOLDEN_SHARE = (Math.sqrt(5) - 1) / 2;

export interface Eruption extends Bed, Pick<LavaFlow, 'mouths' | 'settings'> {
  readonly fluid: Fluid;
  readonly spacing: number;
  readonly particleCount: number;
  readonly frameCount: number;
  /** On the timeline. */
  readonly secondsPerFrame: number;
  /** The steps before the first frame and between any two, with their lengths in the lava's own seconds. */
  readonly lead: { readonly steps: number; readonly seconds: number };
  readonly between: { readonly steps: number; readonly seconds: number };
}

export interface EruptionState {
  readonly particles: Particles;
  readonly step: number;
  readonly tiles: Int32Array;
  readonly arrivals: Float32Array;
}

const totalRate = ({ mouths }: Pick<LavaFlow, 'mouths'>): number =>
  mouths.reduce((sum, { rate }) => sum + rate, 0);

export function planEruption({ mouths, settings, ground }: LavaFlow, filmSeconds: number): Eruption {
  const { thickness, runniness, cooling, pace } = settings;
  const [headStart, duration] = [60 * settings.headStart, 60 * settings.duration];
  const whole = headStart + pace * filmSeconds;
  const erupted = totalRate({ mouths }) * Math.min(duration, whole);
  const stepPerSpacing = (COURANT * RADIUS_IN_SPACINGS) / Math.sqrt(GRAVITY * thickness);
  const spacing = Math.max(
    Math.sqrt(erupted / settings.particles / thickness),
    whole / MOST_STEPS / stepPerSpacing,
  );
  const volume = spacing * spacing * thickness;
  const intervals = Math.min(Math.ceil(FRAMES_PER_SECOND * filmSeconds), MOST_FRAMES);
  const inSteps = (seconds: number): Eruption['lead'] => {
    const steps = Math.ceil(seconds / (stepPerSpacing * spacing));
    return { steps, seconds: seconds / Math.max(steps, 1) };
  };
  return {
    mouths,
    settings,
    ground,
    origin: [Math.round(mouths[0].x), Math.round(mouths[0].y)],
    fluid: {
      volume,
      radius: RADIUS_IN_SPACINGS * spacing,
      viscosity: VISCOSITIES[0] * (VISCOSITIES[1] / VISCOSITIES[0]) ** runniness,
      yieldDepth: RESTING_SLOPE * thickness,
      cooling,
    },
    spacing,
    particleCount: Math.max(1, Math.round(erupted / volume)),
    frameCount: intervals + 1,
    secondsPerFrame: filmSeconds / intervals,
    lead: inSteps(headStart),
    between: inSteps((pace * filmSeconds) / intervals),
  };
}

export const stepsOf = ({ lead, between, frameCount }: Eruption): number =>
  lead.steps + between.steps * (frameCount - 1);

/** Brings the particles up to the number that have erupted by some time. */
function erupt(eruption: Eruption, particles: Particles, seconds: number): void {
  const { mouths, origin, spacing, fluid, ground } = eruption;
  const { grid } = ground;
  const rate = totalRate(eruption);
  const wanted = Math.min(eruption.particleCount, Math.ceil((rate * seconds) / fluid.volume));
  for (; particles.count < wanted; particles.count++) {
    const i = particles.count;
    let left = rate * ((i * GOLDEN_SHARE) % 1);
    const mouth = mouths.find((each) => (left -= each.rate) < 0) ?? mouths[0];
    const out = Math.max(spacing, Math.sqrt(mouth.rate / (Math.PI * WELLING))) * Math.sqrt(random(i, 0, 1));
    const angle = 2 * Math.PI * random(i, 1, 1);
    particles.x[i] =
      xOf(grid, clamp(columnOf(grid, mouth.x + out * Math.cos(angle)), 0, grid.columns - 1)) - origin[0];
    particles.y[i] =
      yOf(grid, clamp(rowOf(grid, mouth.y + out * Math.sin(angle)), 0, grid.rows - 1)) - origin[1];
    particles.heat[i] = eruption.settings.temperature;
  }
}

function copyOf({ particleCount }: Eruption, earlier?: Particles): Particles {
  const [x, y, east, north, heat] = (['x', 'y', 'east', 'north', 'heat'] as const).map(
    (name) => earlier?.[name].slice() ?? new Float32Array(particleCount),
  );
  return { count: earlier?.count ?? 0, x, y, east, north, heat };
}

export interface Advance {
  readonly state: EruptionState;
  readonly frames: LavaFrame[];
  /** During the head start. */
  readonly preview: LavaFrame | null;
}

/** The next piece of work. It leaves the earlier state as it was. */
export function advanceEruption({ eruption, state }: { eruption: Eruption; state?: EruptionState }): Advance {
  const { lead, between, fluid, spacing, secondsPerFrame } = eruption;
  const particles = copyOf(eruption, state?.particles);
  const surface = new LavaSurface(
    fluid,
    spacing,
    state ?? { tiles: new Int32Array(), arrivals: new Float32Array() },
  );
  const frames = !state && lead.steps === 0 ? [surface.frameOf(particles, 0)] : [];
  let step = state?.step ?? 0;
  for (
    let work = 0;
    work < PIECE && step < stepsOf(eruption);
    work += Math.max(particles.count, LEAST_STEP_COST)
  ) {
    checkpoint();
    const filmed = ++step - lead.steps;
    erupt(
      eruption,
      particles,
      Math.min(step, lead.steps) * lead.seconds + Math.max(filmed, 0) * between.seconds,
    );
    stepLava(particles, fluid, eruption, filmed > 0 ? between.seconds : lead.seconds);
    if (filmed < 0 || filmed % between.steps !== 0) continue;
    frames.push(
      surface.frameOf(particles, filmed === 0 ? -NEVER : (filmed / between.steps - 1) * secondsPerFrame),
    );
    work += 3 * particles.count;
  }
  const preview = step < lead.steps ? surface.frameOf(particles, -NEVER) : null;
  const [tiles, arrivals] = [Int32Array.from(surface.tiles), Float32Array.from(surface.arrivals)];
  return { state: { particles, step, tiles, arrivals }, frames, preview };
}
