import { estimateOf, type LiquidFilm, type LiquidView, type Reel } from '../../../shared/motion/liquid';
import { recipeKey } from '../../evaluate/cache';
import type { Engine } from '../../evaluate/engine';
import { preRollOf, type LiquidRecipe, type LiquidState } from '../../solvers/liquid/filming';
import { Shoot, type Take } from '../shoot';

export interface Liquid extends LiquidView {
  readonly recipe: LiquidRecipe;
}

/** About how long one piece of work takes, in seconds. */
const PIECE_SECONDS = 0.5;
const MOST_BYTES = 3e9;

export class LiquidShoot extends Shoot<LiquidFilm, LiquidState> {
  private readonly liquid: Liquid;

  /** A landscape holds its liquids as views, as only the engine knows their recipes. */
  constructor(
    engine: Engine,
    liquid: LiquidView,
    private readonly reel: Reel,
  ) {
    super(engine, recipeKey('liquid', liquid.key, reel));
    this.liquid = liquid as Liquid;
  }

  protected async advance(
    before: Take<LiquidFilm, LiquidState> | undefined,
    signal?: AbortSignal,
  ): Promise<Take<LiquidFilm, LiquidState>> {
    const {
      reel,
      liquid: { layerId, recipe, cost },
    } = this;
    const film = { layerId, secondsPerFrame: 1 / reel.frameRate, length: reel.frames };
    if (estimateOf(this.liquid, reel).bytes > MOST_BYTES) {
      const failure = `Its film would take more than ${MOST_BYTES / 1e9} GB. Choose a lower quality, or a shorter timeline.`;
      return { state: { step: 0, values: [] }, film: { ...film, progress: 1, frames: [], failure } };
    }
    const steps = Math.max(1, Math.round((PIECE_SECONDS * reel.frameRate) / cost.seconds));
    const { state, frames, failure } = await this.engine.runner.run(
      'advanceLiquid',
      { recipe, reel, state: before?.state, steps },
      { signal, background: true },
    );
    const progress = failure ? 1 : state.step / (preRollOf(recipe, reel) + reel.frames);
    return {
      state,
      film: { ...film, progress, failure, frames: [...(before?.film.frames ?? []), ...frames] },
    };
  }
}
