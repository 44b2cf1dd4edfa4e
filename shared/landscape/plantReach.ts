// How the viewport thins a forest. Each plant is drawn out to a distance of its own, its reach, so plants leave one
// by one, the short ones first, and about as many are drawn on each part of the screen. No plant is ever widened.
import { random } from '../math/random';
import { clamp } from '../math/scalar';
import { PLANT_TILE_METRES } from './forest';

/** Every plant is drawn out to this many of its own heights. The share that is left then falls as distance squared. */
export const HEIGHTS_OF_REACH = 55;
/** Trees that are shorter or taller than these, in metres, have the reach of trees of these heights. */
export const STATURES = [14, 20] as const;
/** No canopy stands in for a herb or a stone, so it stays for more of its heights, and the luckiest for thrice that. */
const LOW_THINGS = { heights: 200, mostLuck: 3 };
/** Plants in one square of this side share their luck, so the engine can pass over the square unseen. */
const LUCK_METRES = 4;
/** A tile is split once it is nearer than this many of its own sides. */
const SPLIT_RATIO = 2;

/** The distance to which all things of some height are drawn, and that beyond which none is. */
const fullReach = (height: number): number =>
  Math.min(LOW_THINGS.heights * height, HEIGHTS_OF_REACH * clamp(height, STATURES[0], STATURES[1]));
const longestReach = (height: number): number =>
  LOW_THINGS.heights * height < HEIGHTS_OF_REACH * STATURES[0]
    ? LOW_THINGS.mostLuck * fullReach(height)
    : Infinity;

/** In metres, at medium quality. */
export function plantReach(x: number, y: number, height: number): number {
  const luck = 1 - random(Math.floor(x / LUCK_METRES), Math.floor(y / LUCK_METRES), 0);
  return Math.min(fullReach(height) / Math.sqrt(luck), longestReach(height));
}

/** The nearest that a tile of a level is seen from. It holds just the plants that reach so far: at level 0, all. */
export function leastReachAt(level: number): number {
  return level === 0 ? 0 : SPLIT_RATIO * PLANT_TILE_METRES * 2 ** level;
}

/** The share of the things of some height that reach a distance. */
export function shareReaching(distance: number, height = Infinity): number {
  return distance > longestReach(height) ? 0 : Math.min(1, (fullReach(height) / distance) ** 2);
}
