// Films lava in a worker, as far as it is asked for, and keeps what there is in the engine's cache.
import {
  placeInFilm,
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

/** Of frozen lava, along each side. */
const MOST_BASALT_SAMPLES = 2048;

interface Take {
  readonly film: LavaFilm;
  readonly state: EruptionState;
}

/** One flow's film. It holds its own frames, so the cache may drop them without setting it back. */
export class LavaShoot {
  private readonly key: string;
  private take: Take | undefined;

  constructor(
    private readonly engine: Engine,
    readonly flow: LavaFlow,
    readonly filmSeconds: number,
  ) {
    this.key = recipeKey('lava', flow.key, filmSeconds);
    this.take = engine.cache.get(this.key) as Take | undefined;
  }

  /** The film after one more piece of work, or at once if it has more frames than some count. */
  async past(frameCount: number, signal?: AbortSignal): Promise<LavaFilm> {
    const { take, engine, flow } = this;
    if (take && (take.film.frames.length > frameCount || take.film.progress === 1)) return take.film;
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
    // Another request may have got further meanwhile.
    if (state.step > (this.take?.state.step ?? -1)) engine.cache.set(this.key, (this.take = { film, state }));
    return film;
  }

  async whole(signal?: AbortSignal, onProgress?: (share: number) => void): Promise<LavaFilm> {
    for (;;) {
      const film = await this.past(Infinity, signal);
      if (film.progress === 1) return film;
      onProgress?.(film.progress);
    }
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
