// Films a simulation in a worker, as far as it is asked for, and keeps what there is in the engine's cache.
import type { Film } from '../../shared/motion/film';
import type { Engine } from '../evaluate/engine';

export interface Take<F, State> {
  readonly film: F;
  readonly state: State;
}

/** It holds its own frames, so the cache may drop them without setting it back. */
export abstract class Shoot<F extends Film<unknown>, State extends { readonly step: number }> {
  private take: Take<F, State> | undefined;

  constructor(
    protected readonly engine: Engine,
    /** Names everything that the film depends on. */
    readonly key: string,
  ) {
    this.take = engine.cache.get(key) as Take<F, State> | undefined;
  }

  /** One more bounded piece of work. */
  protected abstract advance(
    before: Take<F, State> | undefined,
    signal?: AbortSignal,
  ): Promise<Take<F, State>>;

  /** The film after one more piece of work, or at once if it has more frames than some count. */
  async past(frameCount: number, signal?: AbortSignal): Promise<F> {
    const { take } = this;
    if (take && (take.film.frames.length > frameCount || take.film.progress === 1)) return take.film;
    const next = await this.advance(take, signal);
    // Another request may have got further meanwhile.
    if (next.state.step > (this.take?.state.step ?? -1)) this.engine.cache.set(this.key, (this.take = next));
    return next.film;
  }

  async whole(signal?: AbortSignal, onProgress?: (share: number) => void): Promise<F> {
    for (;;) {
      const film = await this.past(Infinity, signal);
      if (film.progress === 1) return film;
      onProgress?.(film.progress);
    }
  }
}
