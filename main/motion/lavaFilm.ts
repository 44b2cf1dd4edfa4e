import { placeInFilm } from '../../shared/motion/film';
import {
  rasterOf,
  RISES_PER_METRE,
  surfaceOver,
  VERTEX_STRIDE,
  type LavaFilm,
  type LavaFlow,
} from '../../shared/motion/lava';
import { mix } from '../../shared/math/scalar';
import { recipeKey } from '../evaluate/cache';
import type { Engine } from '../evaluate/engine';
import { planEruption, stepsOf, type EruptionState } from '../solvers/lava/eruption';
import { Shoot, type Take } from './shoot';

/** Of frozen lava, along each side. */
const MOST_BASALT_SAMPLES = 2048;

export class LavaShoot extends Shoot<LavaFilm, EruptionState> {
  constructor(
    engine: Engine,
    private readonly flow: LavaFlow,
    private readonly filmSeconds: number,
  ) {
    super(engine, recipeKey('lava', flow.key, filmSeconds));
  }

  protected async advance(
    take: Take<LavaFilm, EruptionState> | undefined,
    signal?: AbortSignal,
  ): Promise<Take<LavaFilm, EruptionState>> {
    const { engine, flow } = this;
    const eruption = planEruption(flow, this.filmSeconds);
    const { state, frames, preview } = await engine.runner.run(
      'advanceEruption',
      { eruption, state: take?.state },
      { signal, background: true },
    );
    const film = {
      layerId: flow.layerId,
      origin: eruption.origin,
      cell: eruption.spacing,
      secondsPerFrame: eruption.secondsPerFrame,
      length: eruption.frameCount,
      progress: state.step / stepsOf(eruption),
      tiles: state.tiles,
      arrivals: state.arrivals,
      frames: [...(take?.film.frames ?? []), ...frames],
      preview,
    };
    return { film, state };
  }

  /** The asset of a Basalt layer that is this lava at some moment. */
  async frozenAt(seconds: number): Promise<string> {
    const film = await this.whole();
    const [frame, share] = placeInFilm(film, seconds);
    const [now, next] = film.frames.slice(frame, frame + 2).map((each) => surfaceOver(film, each));
    // The raster keeps the least of what meets, so depths go in upside down.
    const sunk = film.arrivals.map(
      (_, i) => -mix(now[VERTEX_STRIDE * i], next[VERTEX_STRIDE * i], share) / RISES_PER_METRE,
    );
    const raster = rasterOf([film], () => sunk, { elsewhere: 0, mostSamples: MOST_BASALT_SAMPLES });
    if (!raster?.values.some((value) => value < 0)) throw new Error('No lava has flowed yet at this frame.');
    const parts = { basalt: raster.values.map(Math.abs) };
    return this.engine.addAsset(await this.engine.runner.run('encodeFrozen', { grid: raster.grid, parts }));
  }
}
