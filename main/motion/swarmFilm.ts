import type { Swarm, SwarmFilm } from '../../shared/motion/swarm';
import type { WindyWorld, Winds } from '../../shared/motion/wind';
import { recipeKey } from '../evaluate/cache';
import type { Engine } from '../evaluate/engine';
import { planFilming, stepsOf, type SwarmState } from '../solvers/swarm/filming';
import { Shoot, type Take } from './shoot';

/** The wind is the whole world's, so a Wind layer acts on particles wherever it lies in the stack. */
export class SwarmShoot extends Shoot<SwarmFilm, SwarmState> {
  constructor(
    engine: Engine,
    private readonly swarm: Swarm,
    private readonly world: WindyWorld,
    private readonly winds: Winds,
    private readonly seconds: number,
  ) {
    super(
      engine,
      recipeKey('swarm', swarm.key, seconds, swarm.recipe.type === 'particles' && [world, winds]),
    );
  }

  protected async advance(
    before: Take<SwarmFilm, SwarmState> | undefined,
    signal?: AbortSignal,
  ): Promise<Take<SwarmFilm, SwarmState>> {
    const filming = planFilming(this.swarm.recipe, this.world, this.winds, this.seconds);
    const { state, frames } = await this.engine.runner.run(
      'advanceSwarm',
      { filming, state: before?.state },
      { signal, background: true },
    );
    const { slots, stride, secondsPerFrame, frameCount: length } = filming;
    const progress = state.step / stepsOf(filming);
    return {
      state,
      film: {
        layerId: this.swarm.layerId,
        slots,
        stride,
        secondsPerFrame,
        length,
        progress,
        frames: [...(before?.film.frames ?? []), ...frames],
      },
    };
  }
}
