// Ground raised along a network of ridges: at each place, the highest of their concave slopes. Slopes are the same in
// every direction and meet in valleys. A quadtree leaves each block only the ridges that can be highest in it.
import { xOf, yOf, type Field, type Grid } from '../../../shared/landscape/grid';
import { clamp } from '../../../shared/math/scalar';
import { checkpoint } from '../checkpoint';

/** A place on a ridge, how much it lifts the ground there, and how far from it the lift dies away, in metres. */
export interface Knot {
  readonly x: number;
  readonly y: number;
  readonly lift: number;
  readonly reach: number;
}

export type Ridge = readonly [from: Knot, to: Knot];

const LEAF_SAMPLES = 4;

/** The share of a ridge's lift that is left at a share of its reach. It meets the ground without a crease. */
const falloff = (share: number): number => (share < 1 ? (1 - share) * (1 - share) : 0);

/** The longest reach at which a lift is no more than `room` at some distance. */
export const reachWithin = (lift: number, room: number, distance: number): number =>
  room >= lift ? Infinity : distance / (1 - Math.sqrt(Math.max(0, room) / lift));

/** A ridge as a start and the changes along it, which is quicker to evaluate. */
class Segment {
  private readonly x: number;
  private readonly y: number;
  private readonly lift: number;
  private readonly reach: number;
  private readonly east: number;
  private readonly north: number;
  private readonly rise: number;
  private readonly widening: number;
  private readonly inverseLength: number;
  /** The greatest lift in the block that was last asked about. */
  most = 0;

  constructor([from, to]: Ridge) {
    ({ x: this.x, y: this.y, lift: this.lift, reach: this.reach } = from);
    this.east = to.x - from.x;
    this.north = to.y - from.y;
    this.rise = to.lift - from.lift;
    this.widening = to.reach - from.reach;
    this.inverseLength = 1 / (Math.hypot(this.east, this.north) || 1);
  }

  liftAt(x: number, y: number): number {
    const share = clamp(this.shareAt(x, y));
    const reach = this.reach + share * this.widening;
    return (this.lift + share * this.rise) * falloff(this.distanceTo(x, y, share) / reach);
  }

  /** Gives a lift that all of a disc has, and sets `most` to one that none of it exceeds. */
  bound(x: number, y: number, radius: number): number {
    const share = this.shareAt(x, y);
    const distance = this.distanceTo(x, y, clamp(share));
    const first = clamp(share - radius * this.inverseLength);
    const half = (clamp(share + radius * this.inverseLength) - first) / 2;
    const lift = this.lift + (first + half) * this.rise;
    const reach = this.reach + (first + half) * this.widening;
    const liftSwing = half * Math.abs(this.rise);
    const reachSwing = half * Math.abs(this.widening);
    this.most = (lift + liftSwing) * falloff(Math.max(0, distance - radius) / (reach + reachSwing));
    return (lift - liftSwing) * falloff((distance + radius) / (reach - reachSwing));
  }

  private shareAt(x: number, y: number): number {
    return ((x - this.x) * this.east + (y - this.y) * this.north) * this.inverseLength * this.inverseLength;
  }

  private distanceTo(x: number, y: number, share: number): number {
    const east = x - this.x - share * this.east;
    const north = y - this.y - share * this.north;
    return Math.sqrt(east * east + north * north);
  }
}

export function liftOf(grid: Grid, ridges: readonly Ridge[]): Field {
  const { columns, rows, cell } = grid;
  const lift = new Float32Array(columns * rows);
  const fill = (left: number, top: number, segments: readonly Segment[]): void => {
    for (let row = top; row < Math.min(rows, top + LEAF_SAMPLES); row++) {
      for (let column = left; column < Math.min(columns, left + LEAF_SAMPLES); column++) {
        const x = xOf(grid, column);
        const y = yOf(grid, row);
        let most = 0;
        for (const segment of segments) if (segment.most > most) most = Math.max(most, segment.liftAt(x, y));
        lift[row * columns + column] = most;
      }
    }
  };
  const visit = (left: number, top: number, side: number, segments: readonly Segment[]): void => {
    if (left >= columns || top >= rows) return;
    const half = (side - 1) / 2;
    const x = xOf(grid, left + half);
    const y = yOf(grid, top + half);
    let assured = 0;
    for (const segment of segments)
      assured = Math.max(assured, segment.bound(x, y, Math.SQRT2 * half * cell));
    const rivals = segments.filter(({ most }) => most > 0 && most >= assured);
    if (rivals.length === 0) return;
    if (side <= LEAF_SAMPLES) return fill(left, top, rivals);
    checkpoint();
    for (let quarter = 0; quarter < 4; quarter++)
      visit(left + ((quarter & 1) * side) / 2, top + ((quarter >> 1) * side) / 2, side / 2, rivals);
  };
  visit(
    0,
    0,
    2 ** Math.ceil(Math.log2(Math.max(columns, rows, LEAF_SAMPLES))),
    ridges.map((ridge) => new Segment(ridge)),
  );
  return lift;
}
