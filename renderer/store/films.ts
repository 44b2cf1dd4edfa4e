// The films of the lava, particles, flocks and liquids on show.
import { create, useStore } from 'zustand';
import { filmSeconds } from '../../shared/motion/film';
import { estimateOf, reelOf, type LiquidView, type Reel } from '../../shared/motion/liquid';
import { windyPartOf } from '../../shared/motion/wind';
import type { World } from '../../shared/world/world';
import { engine } from './connection';
import { useDocument } from './document';
import { Filming } from './filming';
import { useResults } from './results';

export const lavaFilming = new Filming(
  'Lava',
  ({ lavas }, { timeline }) => lavas.map(({ key }) => ({ key, filmSeconds: filmSeconds(timeline) })),
  (order, from) => engine.request('lavaFrames', { ...order, from }),
);

const STILL_AIR = { wind: { fromDeg: 0, speed: 0 }, timeline: { tracks: {} } };

/** The engine has the gusts already. They are in an order so that changing them makes it another. */
export const swarmFilming = new Filming(
  'Particles and flocks',
  ({ swarms, winds }, world) =>
    swarms.map(({ key, look }) => ({
      key,
      filmSeconds: filmSeconds(world.timeline),
      ...(look.type === 'particles'
        ? { world: windyPartOf(world), winds }
        : { world: STILL_AIR, winds: null }),
    })),
  ({ winds: _known, ...order }, from) => engine.request('swarmFrames', { ...order, from }),
);

/** A liquid that would take more than this waits until the artist, who has been told so, asks for it. */
const UNASKED = { seconds: 120, bytes: 400e6 };

/** The long runs that have been asked for. */
export const useLongRuns = create<{ asked: readonly string[] }>(() => ({ asked: [] }));

export function isWaiting(
  liquid: LiquidView,
  { timeline }: World,
  { asked } = useLongRuns.getState(),
): boolean {
  const { seconds, bytes } = estimateOf(liquid, reelOf(timeline));
  return (
    (seconds > UNASKED.seconds || bytes > UNASKED.bytes) && !asked.includes(runOf(liquid, reelOf(timeline)))
  );
}

const runOf = ({ key }: LiquidView, reel: Reel): string => JSON.stringify([key, reel]);

export function askFor(liquid: LiquidView, { timeline }: World): void {
  useLongRuns.setState(({ asked }) => ({ asked: [...asked, runOf(liquid, reelOf(timeline))] }));
  liquidFilming.resume();
}

export const liquidFilming = new Filming(
  'Liquid',
  ({ liquids }, world) =>
    liquids.flatMap((liquid) =>
      isWaiting(liquid, world) ? [] : [{ key: liquid.key, reel: reelOf(world.timeline) }],
    ),
  (order, from) => engine.request('liquidFrames', { ...order, from }),
);

/** Why a layer's film ended early, if it did. */
export function useFilmFailure(layerId: string): string | null {
  return useStore(
    liquidFilming.store,
    ({ shoots }) => shoots.find(({ film }) => film?.layerId === layerId)?.film?.failure ?? null,
  );
}

export const FILMINGS = [lavaFilming, swarmFilming, liquidFilming];

export function keepFilmsInStep(): void {
  for (const { follow } of FILMINGS) {
    useResults.subscribe(follow);
    useDocument.subscribe(follow);
  }
}
