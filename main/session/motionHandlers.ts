import { USUAL_WINDS } from '../../shared/motion/wind';
import type { MOTION_REQUESTS } from '../../shared/protocol/motion';
import type { Handlers } from '../../shared/protocol/server';
import { LavaShoot } from '../motion/lavaFilm';
import { LiquidShoot } from '../motion/liquid/liquidFilm';
import { SwarmShoot } from '../motion/swarmFilm';
import type { Presenter } from './presenter';
import type { SessionParts } from './sessionParts';

export function motionHandlers(
  { engine }: SessionParts,
  presenter: Presenter,
): Pick<Handlers, keyof typeof MOTION_REQUESTS> {
  /** The shoot that each layer last had. One that is under way is held here, whatever the cache drops. */
  const underWay = new Map<string, { readonly key: string }>();

  function held<S extends { readonly key: string }>(layerId: string, fresh: S): S {
    const { lavas = [], swarms = [], liquids = [] } = presenter.motion.parts;
    for (const id of underWay.keys())
      if (![...lavas, ...swarms, ...liquids].some((each) => each.layerId === id)) underWay.delete(id);
    if (underWay.get(layerId)?.key !== fresh.key) underWay.set(layerId, fresh);
    return underWay.get(layerId) as S;
  }

  function shootOf(key: string, filmSeconds: number): LavaShoot | undefined {
    const flow = presenter.motion.parts.lavas?.find((each) => each.key === key);
    return flow && held(flow.layerId, new LavaShoot(engine, flow, filmSeconds));
  }

  return {
    async lavaFrames({ key, filmSeconds, from }) {
      const film = await shootOf(key, filmSeconds)?.past(from);
      return film ? { ...film, frames: film.frames.slice(from) } : null;
    },
    async swarmFrames({ key, filmSeconds, from, world }) {
      const { swarms, winds = USUAL_WINDS } = presenter.motion.parts;
      const swarm = swarms?.find((each) => each.key === key);
      if (!swarm) return null;
      const film = await held(swarm.layerId, new SwarmShoot(engine, swarm, world, winds, filmSeconds)).past(
        from,
      );
      return { ...film, frames: film.frames.slice(from) };
    },
    async liquidFrames({ key, reel, from }) {
      const liquid = presenter.motion.parts.liquids?.find((each) => each.key === key);
      if (!liquid) return null;
      const film = await held(liquid.layerId, new LiquidShoot(engine, liquid, reel)).past(from);
      return { ...film, frames: film.frames.slice(from) };
    },
    async freezeLava({ key, filmSeconds, seconds }) {
      const asset = await shootOf(key, filmSeconds)?.frozenAt(seconds);
      return asset ? { asset } : null;
    },
  };
}
