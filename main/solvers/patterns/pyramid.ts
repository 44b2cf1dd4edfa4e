// Triangle midpoint displacement (Carpenter 1980), from the four faces of a pyramid one unit wide. A triangle splits
// into four at the middles of its sides, which move up or down at random. A middle's move is keyed to where it is,
// so the two triangles that share a side agree. Only the triangles that hold a place are ever made.
import { signedRandom } from '../../../shared/math/random';
import { clamp } from '../../../shared/math/scalar';
import { octavesFor, warpPlaces, type Warped } from './perlin';
import { pointwise, type Sampler } from './places';

/** Corners have whole coordinates on every level, with the base's at plus and minus this. */
const HALF_BASE = 1 << 17;
/** The first middles move by this share of the height, times the roughness. */
const FIRST_MOVE = 0.6;
/** The base lies this far under the ground, so that the foot of the mountain is not its square. */
const BURIED = 0.22;
/** The height over which the foot curves into the ground. */
const FOOT = 0.2;
/** Displacement leaves the pyramid's edges straight on the map. Warp bends them, this many times in its width. */
const WARP_FREQUENCY = 3;
const WARP_SHARE = 1.1;

class Corner {
  x = 0;
  y = 0;
  height = 0;
  /** Its barycentric weight at the place. */
  weight = 0;

  set(x: number, y: number, height: number, weight: number): void {
    this.x = x;
    this.y = y;
    this.height = height;
    this.weight = weight;
  }

  /** Becomes the displaced middle of a side. One on the base only ever sinks. */
  setBetween(a: Corner, b: Corner, weight: number, move: number, key: number): void {
    const x = (a.x + b.x) >> 1;
    const y = (a.y + b.y) >> 1;
    const shift = move * signedRandom(x, y, key);
    const isOnBase = Math.abs(x) === HALF_BASE || Math.abs(y) === HALF_BASE;
    this.set(x, y, (a.height + b.height) / 2 + (isOnBase ? -Math.abs(shift) : shift), weight);
  }
}

function shrinkTowards(kept: Corner, b: Corner, c: Corner, move: number, key: number): void {
  kept.weight = 2 * kept.weight - 1;
  b.setBetween(kept, b, 2 * b.weight, move, key);
  c.setBetween(kept, c, 2 * c.weight, move, key);
}

/** The pyramid's height, from 0 at its base to 1 at its apex, after a round of displacement for each move. */
export function displacedPyramid(moves: readonly number[], key: number): (u: number, v: number) => number {
  const [a, b, c, spare] = [new Corner(), new Corner(), new Corner(), new Corner()];
  return (u, v) => {
    const isEastOrWest = Math.abs(u) > Math.abs(v);
    const out = isEastOrWest ? u : v;
    const along = isEastOrWest ? v : u;
    const side = out < 0 ? -HALF_BASE : HALF_BASE;
    if (Math.abs(out) >= 0.5) return 0;
    a.set(0, 0, 1, 1 - 2 * Math.abs(out));
    b.set(isEastOrWest ? side : HALF_BASE, isEastOrWest ? HALF_BASE : side, 0, Math.abs(out) + along);
    c.set(isEastOrWest ? side : -HALF_BASE, isEastOrWest ? -HALF_BASE : side, 0, Math.abs(out) - along);
    for (const move of moves) {
      if (a.weight > 0.5) shrinkTowards(a, b, c, move, key);
      else if (b.weight > 0.5) shrinkTowards(b, c, a, move, key);
      else if (c.weight > 0.5) shrinkTowards(c, a, b, move, key);
      else {
        const facingB = 1 - 2 * b.weight;
        spare.set(a.x, a.y, a.height, a.weight);
        a.setBetween(a, b, 1 - 2 * c.weight, move, key);
        b.setBetween(b, c, 1 - 2 * spare.weight, move, key);
        c.setBetween(c, spare, facingB, move, key);
      }
    }
    return a.weight * a.height + b.weight * b.height + c.weight * c.height;
  };
}

export function pyramid(detail: Warped): Sampler {
  const { roughness, key } = detail;
  const moves = octavesFor('fbm', detail).map((_, level) => FIRST_MOVE * roughness ** (level + 1));
  const heightAt = displacedPyramid(moves.slice(0, -1), key);
  const read = pointwise((u, v) => {
    const above = heightAt(u, v) - BURIED;
    const rounded = above > FOOT ? above : Math.max(0, above + FOOT) ** 2 / (4 * FOOT);
    return clamp(rounded / (1 - BURIED));
  });
  const bend = { ...detail, warp: WARP_SHARE * detail.warp, finest: detail.finest * WARP_FREQUENCY };
  return (places) => read(warpPlaces(places, bend, WARP_FREQUENCY));
}
