// What the viewport is told of the things that move, and its requests for lava.
import { z } from 'zod';
import { secondsSchema } from '../keys/track';
import type { LavaFilm, LavaFlow } from '../motion/lava';
import type { Motion } from '../motion/motion';

export type MotionView = { readonly [Part in 'winds' | 'ocean' | 'sward']: Motion[Part] | null } & {
  readonly lavas: readonly Pick<LavaFlow, 'layerId' | 'key'>[];
};

export const NO_MOTION: MotionView = { winds: null, ocean: null, sward: null, lavas: [] };

/** A flow on show, and how many seconds of it are filmed. */
const film = { key: z.string().max(100), filmSeconds: z.number().min(1).max(10_000) };

export const MOTION_REQUESTS = {
  /** Simulates a little further, unless there are frames that the page lacks. Nothing is done that is not asked for. */
  lavaFrames: z.strictObject({ ...film, from: z.int().min(0) }),
  freezeLava: z.strictObject({ ...film, seconds: secondsSchema }),
};

/** Both are null if that flow is no longer on show. */
export interface MotionReplies {
  /** With only the frames from the one that was asked for. */
  lavaFrames: LavaFilm | null;
  freezeLava: { readonly asset: string } | null;
}
