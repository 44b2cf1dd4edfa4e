import { levelOf } from '../../shared/landscape/ladder';
import type { Request } from '../../shared/protocol/messages';
import type { Handlers } from '../../shared/protocol/server';
import type { STACK_REQUESTS } from '../../shared/protocol/stack';
import { evaluateWorld } from '../evaluate/evaluateWorld';
import { readClipboard, writeClipboard } from '../project/clipboard';
import { freezeLayer } from '../project/freeze';
import { Cancelled } from '../solvers/checkpoint';
import type { SessionParts } from './sessionParts';

/** The first rung with side valleys, rivers and forest. */
const PORTRAIT_LEVEL = levelOf(257);

type SideWork = Request<'cancelSideWork'>;

export function stackHandlers(
  { engine, emit }: SessionParts,
  settingsFolder: string,
): Pick<Handlers, keyof typeof STACK_REQUESTS> {
  const underWay = new Map<SideWork, AbortController>();

  /** Each takes the place of the one of its sort before it. */
  async function cancellable<T>(
    name: SideWork,
    work: (signal: AbortSignal) => Promise<T>,
  ): Promise<T | null> {
    const controller = new AbortController();
    underWay.get(name)?.abort();
    underWay.set(name, controller);
    try {
      return await work(controller.signal);
    } catch (error) {
      if (error instanceof Cancelled) return null;
      throw error;
    }
  }

  return {
    freeze: ({ world, layerId, resolution }) =>
      cancellable('freeze', (signal) =>
        freezeLayer(engine, world, layerId, resolution, {
          signal,
          onProgress: (progress) => emit('freezeProgress', progress),
        }),
      ),
    portrait: ({ world, ...view }) =>
      cancellable('portrait', async (signal) => {
        const { landscape } = await evaluateWorld(engine, world, { level: PORTRAIT_LEVEL, signal });
        return engine.runner.run('paintPortrait', { landscape, sun: world.sun, ...view }, { signal });
      }),
    cancelSideWork: (name) => underWay.get(name)?.abort(),
    copyLayers: (world) => writeClipboard(engine, settingsFolder, world),
    pasteLayers: () => readClipboard(engine, settingsFolder),
  };
}
