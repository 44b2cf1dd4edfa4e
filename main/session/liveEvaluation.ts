import { levelOf } from '../../shared/landscape/ladder';
import { messageOf } from '../../shared/protocol/errors';
import type { Emit } from '../../shared/protocol/server';
import type { World } from '../../shared/world/world';
import type { Engine } from '../evaluate/engine';
import { evaluateWorld, type Progress } from '../evaluate/evaluateWorld';
import type { Evaluation } from '../evaluate/evaluation';
import { FocusClimb, type RefinedFocus } from '../focus/focusClimb';
import { Cancelled } from '../solvers/checkpoint';
import type { Climb, Presenter } from './presenter';
import { layerThumbnails } from './thumbnail';

/** Keeps the page's picture in step with its document: the newest world always replaces the work before it. */
export class LiveEvaluation {
  private current = new AbortController();
  /** The recipe of the focus region that the page has. */
  private focusKey: string | null = null;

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
    this.engine.workAt(climb.lastLevel);
    const report = (error: unknown): void => {
      if (!(error instanceof Cancelled))
        this.emit('evaluationFailed', { revision, message: messageOf(error) });
    };
    const focus = FocusClimb.from(this.engine, world, climb.lastLevel);
    if (focus) this.emit('focusing', { revision });
    else if (this.focusKey !== null) this.showFocus(revision, null);
    const onProgress = (progress: Progress): void => this.emit('progress', { ...progress, revision });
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
        onProgress,
        onLayer: focus?.onLayer,
      });
      // The picture goes before thumbnails and the focus region, so that the edit is seen at once.
      await shown;
      const { outcomes } = await evaluateWorld(this.engine, world, { signal, level: 0 });
      this.reportLayers(finished, layerThumbnails(outcomes, this.engine.cache));
      if (focus) {
        const refined = await focus.refine(finished, { signal, onProgress });
        if (!signal.aborted) this.showFocus(revision, refined);
      }
    } catch (error) {
      report(error);
    }
    await shown;
  }

  private showFocus(revision: number, refined: RefinedFocus | null): void {
    const isNew = refined?.key !== this.focusKey;
    this.focusKey = refined?.key ?? null;
    this.emit('focus', { revision, view: isNew ? refined : undefined });
  }

  private reportLayers({ outcomes }: Evaluation, thumbnails: (Uint8Array | null)[] = []): void {
    this.emit(
      'layers',
      outcomes.map(({ layer, milliseconds, error, warning }, index) => ({
        id: layer.id,
        milliseconds,
        error,
        warning,
        thumbnail: thumbnails[index] ?? null,
      })),
    );
  }
}
