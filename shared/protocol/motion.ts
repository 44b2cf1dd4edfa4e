// What the viewport is told of the things that move, and its requests for their films.
import { z } from 'zod';
import { secondsSchema } from '../keys/track';
import type { LavaFilm, LavaFlow } from '../motion/lava';
import type { LiquidFilm, LiquidView } from '../motion/liquid';
import type { Motion } from '../motion/motion';
import type { Swarm, SwarmFilm } from '../motion/swarm';
import { timelineSchema } from '../world/timeline';
import { windSchema } from '../world/weather';

export type MotionView = { readonly [Part in 'winds' | 'ocean' | 'sward']: Motion[Part] | null } & {
  readonly lavas: readonly Pick<LavaFlow, 'layerId' | 'key'>[];
  readonly swarms: readonly Omit<Swarm, 'recipe'>[];
  readonly liquids: readonly LiquidView[];
};

export const NO_MOTION: MotionView = {
  winds: null,
  ocean: null,
  sward: null,
  lavas: [],
  swarms: [],
  liquids: [],
};

/** A flow or a swarm on show, and how many seconds of it are filmed. */
const film = { key: z.string().max(100), filmSeconds: z.number().min(1).max(10_000) };

export const MOTION_REQUESTS = {
  /** Simulates a little further, unless there are frames that the page lacks. Nothing is done that is not asked for. */
  lavaFrames: z.strictObject({ ...film, from: z.int().min(0) }),
  /** The same. The wind's keys are no part of any evaluation, so they come with it. */
  swarmFrames: z.strictObject({
    ...film,
    from: z.int().min(0),
    world: z.strictObject({
      wind: windSchema,
      timeline: z.strictObject({ tracks: timelineSchema.shape.tracks }),
    }),
  }),
  liquidFrames: z.strictObject({
    key: film.key,
    from: z.int().min(0),
    reel: z.strictObject({ frameRate: z.int().min(12).max(60), frames: z.int().min(2).max(1e6) }),
  }),
  freezeLava: z.strictObject({ ...film, seconds: secondsSchema }),
};

/** Each is null if its subject is no longer on show. */
export interface MotionReplies {
  /** With only the frames from the one that was asked for. */
  lavaFrames: LavaFilm | null;
  swarmFrames: SwarmFilm | null;
  liquidFrames: LiquidFilm | null;
  freezeLava: { readonly asset: string } | null;
}
