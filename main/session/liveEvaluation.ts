import { levelOf } from '../../shared/landscape/ladder';
import { messageOf } from '../../shared/protocol/errors';
import type { Emit } from '../../shared/protocol/server';
import type { World } from '../../shared/world/world';
import type { Engine } from '../evaluate/engine';
import { evaluateWorld } from '../evaluate/evaluateWorld';
import type { Evaluation } from '../evaluate/evaluation';
import { Cancelled } from '../solvers/checkpoint';
import type { Climb, Presenter } from './presenter';
import { layerThumbnails } from './thumbnail';

/** Keeps the page's picture in step with its document: the newest world always replaces the work before it. */
export class LiveEvaluation {
  private current = new AbortController();

  constructor(
    private readonly engine: Engine,
    private readonly presenter: Presenter,
    private readonly emit: Emit,
  ) {}

  cancel(): void {
    this.current.abort();
  }

  /** Resolves when the work has finished or has stopped. */
  async run(world: World, revision: number): Promise<void> {
    this.cancel();
    this.current = new AbortController();
    const { signal } = this.current;
    const climb: Climb = { revision, signal, lastLevel: levelOf(world.resolution), rungs: [] };
    const report = (error: unknown): void => {
      if (!(error instanceof Cancelled))
        this.emit('evaluationFailed', { revision, message: messageOf(error) });
    };
    let shown = Promise.resolve();
    const onRung = async (rung: Evaluation): Promise<void> => {
      climb.rungs.push(rung);
      this.reportLayers(rung);
      shown = this.presenter.offer(climb).catch(report);
      if (this.presenter.isUrgent(climb, rung.level)) await shown;
    };
    try {
      const finished = await evaluateWorld(this.engine, world, {
        signal,
        onRung,
        wantedOn: (level) => this.presenter.wantedOn(climb, level),
        onProgress: (progress) => this.emit('progress', { ...progress, revision }),
      });
      const { outcomes } = await evaluateWorld(this.engine, world, { signal, level: 0 });
      this.reportLayers(finished, layerThumbnails(outcomes.map(({ preview }) => preview)));
    } catch (error) {
      report(error);
    }
    await shown;
  }

  private reportLayers({ outcomes }: Evaluation, thumbnails: (Uint8Array | null)[] = []): void {
    this.emit(
      'layers',
      outcomes.map(({ layer, milliseconds, error }, index) => ({
        id: layer.id,
        milliseconds,
        error,
        thumbnail: thumbnails[index] ?? null,
      })),
    );
  }
}
