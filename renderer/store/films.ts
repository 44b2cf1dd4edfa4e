// The films of the lava, particles and flocks on show.
import { filmSeconds } from '../../shared/motion/film';
import { windyPartOf } from '../../shared/motion/wind';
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

export const FILMINGS = [lavaFilming, swarmFilming];

export function keepFilmsInStep(): void {
  for (const { follow } of FILMINGS) {
    useResults.subscribe(follow);
    useDocument.subscribe(follow);
  }
}
