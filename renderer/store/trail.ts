// Where the walker has trodden the grass. It is no part of the document, and fades by the clock.
import { create } from 'zustand';

export const MOST_TREADS = 24;
const STRIDE_METRES = 1.6;
export const RECOVERY_SECONDS = 20;

export interface Tread {
  readonly x: number;
  readonly y: number;
  /** From 1, newly trodden, to 0. */
  readonly freshness: number;
}

/** The oldest first. While there is a walker, the last is under its feet. */
export const useTrail = create<{ treads: readonly Tread[] }>(() => ({ treads: [] }));

/** A trail some seconds later, given where the walker is then. A quick walker's fades sooner, so that its end never snaps up. */
export function trodden(treads: readonly Tread[], seconds: number, feet: readonly number[] | null): Tread[] {
  const [behind, latest] = [treads.at(-2), treads.at(-1)];
  const stride = behind && feet ? Math.hypot(feet[0] - behind.x, feet[1] - behind.y) / STRIDE_METRES : 1;
  const kept = feet && latest && stride < 1 ? treads.slice(0, -1) : treads;
  const faded = kept
    .map((tread, index) => {
      const room = (MOST_TREADS - 1 - (kept.length - index) - (stride % 1)) / 4;
      return { ...tread, freshness: Math.min(tread.freshness - seconds / RECOVERY_SECONDS, room) };
    })
    .filter(({ freshness }) => freshness > 0);
  return feet ? [...faded, { x: feet[0], y: feet[1], freshness: 1 }] : faded;
}

/** Says whether the grass is still moving. */
export function advanceTrail(seconds: number, feet: readonly number[] | null): boolean {
  const { treads } = useTrail.getState();
  const isStanding = feet && treads.length > 0 && treads.every(({ x, y }) => x === feet[0] && y === feet[1]);
  if (isStanding || (!feet && treads.length === 0)) return false;
  useTrail.setState({ treads: trodden(treads, seconds, feet) });
  return true;
}
