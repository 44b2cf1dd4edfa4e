import type { MOTION_REQUESTS } from '../../shared/protocol/motion';
import type { Handlers } from '../../shared/protocol/server';
import { LavaShoot } from '../motion/lavaFilm';
import type { Presenter } from './presenter';
import type { SessionParts } from './sessionParts';

export function motionHandlers(
  { engine }: SessionParts,
  presenter: Presenter,
): Pick<Handlers, keyof typeof MOTION_REQUESTS> {
  let shoots: LavaShoot[] = [];

  function shootOf(key: string, filmSeconds: number): LavaShoot | undefined {
    shoots = presenter.motion.lavas.map(
      (flow) =>
        shoots.find((shoot) => shoot.flow.key === flow.key && shoot.filmSeconds === filmSeconds) ??
        new LavaShoot(engine, flow, filmSeconds),
    );
    return shoots.find(({ flow }) => flow.key === key);
  }

  return {
    async lavaFrames({ key, filmSeconds, from }) {
      const film = await shootOf(key, filmSeconds)?.past(from);
      return film ? { ...film, frames: film.frames.slice(from) } : null;
    },
    async freezeLava({ key, filmSeconds, seconds }) {
      const asset = await shootOf(key, filmSeconds)?.frozenAt(seconds);
      return asset ? { asset } : null;
    },
  };
}
