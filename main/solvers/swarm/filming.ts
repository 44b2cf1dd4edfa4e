// Runs a swarm a bounded piece at a time, and takes its frames. Its steps are its own, whatever the timeline's frame rate.
import { ANIMAL_STRIDE } from '../../../shared/motion/flock';
import { PARTICLE_STRIDE } from '../../../shared/motion/particles';
import type { SwarmRecipe } from '../../../shared/motion/swarm';
import { airAt, windAt, type WindyWorld, type Winds } from '../../../shared/motion/wind';
import { inWorkspace, keep } from '../../kernels/workspace';
import { checkpoint } from '../checkpoint';
import { longestLife, slotsFor } from './births';
import { Boids } from './boids';
import { ParticlePool } from './particlePool';

const STEPS_PER_SECOND = 24;
/** Stiff springs and collisions take this many steps for each. */
const FINER_STEPS = 4;
const STIFF = 30;
/** A flock finds its shape in this many seconds. */
const FLOCK_PRE_ROLL = 14;
/** A film takes a frame every so many steps: the first of these that keeps it small. */
const STEPS_PER_FRAME = [1, 2, 3, 4, 6, 8];
const FILM_BYTES = { wanted: 48e6, most: 1e9 };
/** In steps of one particle, which is what the other two are counted in. A piece takes about a quarter of a second. */
const WORK = { piece: 6e6, step: 6000, animal: 25 };

export interface Filming {
  readonly recipe: SwarmRecipe;
  readonly world: WindyWorld;
  readonly winds: Winds;
  readonly slots: number;
  readonly stride: number;
  /** The steps before the first frame. */
  readonly preRoll: number;
  readonly stepsPerFrame: number;
  readonly secondsPerFrame: number;
  readonly frameCount: number;
}

export interface SwarmState {
  readonly step: number;
  readonly values: Float32Array;
}

export function planFilming(recipe: SwarmRecipe, world: WindyWorld, winds: Winds, seconds: number): Filming {
  const [slots, stride, preRollSeconds] =
    recipe.type === 'flock'
      ? [recipe.count, ANIMAL_STRIDE, FLOCK_PRE_ROLL]
      : [slotsFor(recipe), PARTICLE_STRIDE, longestLife(recipe)];
  const framesFor = (steps: number): number => Math.ceil((seconds * STEPS_PER_SECOND) / steps) + 1;
  const bytesFor = (steps: number): number => 4 * slots * stride * framesFor(steps);
  const stepsPerFrame =
    STEPS_PER_FRAME.find((steps) => bytesFor(steps) <= FILM_BYTES.wanted * steps) ?? STEPS_PER_FRAME.at(-1)!;
  if (bytesFor(stepsPerFrame) > FILM_BYTES.most)
    throw new Error(
      `${slots.toLocaleString('en')} of them over ${seconds} s would take more than ${FILM_BYTES.most / 1e9} GB. Have fewer, or a shorter timeline`,
    );
  return {
    recipe,
    world,
    winds,
    slots,
    stride,
    stepsPerFrame,
    preRoll: STEPS_PER_SECOND * Math.ceil(preRollSeconds),
    secondsPerFrame: stepsPerFrame / STEPS_PER_SECOND,
    frameCount: framesFor(stepsPerFrame),
  };
}

export const stepsOf = ({ preRoll, stepsPerFrame, frameCount }: Filming): number =>
  preRoll + stepsPerFrame * (frameCount - 1);

export function advanceSwarm({ filming, state }: { filming: Filming; state?: SwarmState }): {
  state: SwarmState;
  frames: Float32Array[];
} {
  const { recipe, world, winds, slots, preRoll, stepsPerFrame, secondsPerFrame } = filming;
  const isFlock = recipe.type === 'flock';
  const parts = !isFlock && (recipe.diameter > 0 || recipe.stiffness > STIFF) ? FINER_STEPS : 1;
  const work = parts * (WORK.step + slots * (isFlock || recipe.diameter > 0 ? WORK.animal : 1));
  const first = state?.step ?? 0;
  const last = Math.min(stepsOf(filming), first + Math.ceil(WORK.piece / work));
  return inWorkspace(() => {
    const simulation = isFlock
      ? new Boids(recipe)
      : new ParticlePool(recipe, (seconds) => {
          const air = airAt(world, winds, seconds - preRoll / STEPS_PER_SECOND);
          return (x, y) => windAt(air, x, y);
        });
    if (state) simulation.state.set(state.values);
    else simulation.begin();
    const frames: Float32Array[] = [];
    const timeOf = (part: number): number => part / (parts * STEPS_PER_SECOND);
    for (let step = first + 1; step <= last; step++) {
      checkpoint();
      for (let part = parts * (step - 1); part < parts * step; part++)
        simulation.step(timeOf(part), timeOf(part + 1));
      if (step >= preRoll && (step - preRoll) % stepsPerFrame === 0)
        frames.push(simulation.frame(timeOf(parts * step), secondsPerFrame));
    }
    return { state: { step: last, values: keep(simulation.state) }, frames };
  });
}
