// What the cached frames of every simulation have in common.
import { clamp } from '../math/scalar';
import type { Timeline } from '../world/timeline';

export interface Film<Frame> {
  readonly layerId: string;
  readonly secondsPerFrame: number;
  /** How many frames it will have. */
  readonly length: number;
  /** The share of the simulation that is done. */
  readonly progress: number;
  readonly frames: readonly Frame[];
}

const SHORTEST_FILM_SECONDS = 10;

/** How much of the timeline is simulated. It goes by doublings, so that most changes of the range keep the film. */
export const filmSeconds = ({ end }: Timeline): number =>
  SHORTEST_FILM_SECONDS * 2 ** Math.max(0, Math.ceil(Math.log2(end / SHORTEST_FILM_SECONDS)));

/** The frame before a moment, and how far it is from there to the next. */
export function placeInFilm(
  { secondsPerFrame, length }: Film<unknown>,
  seconds: number,
): [frame: number, share: number] {
  const place = clamp(seconds / secondsPerFrame, 0, length - 1);
  const frame = Math.min(Math.floor(place), length - 2);
  return [frame, place - frame];
}
