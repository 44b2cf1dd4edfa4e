// Raises every hollow until it drains to the grid's edge, by a priority flood (Barnes, Lehman and Mulla 2014).
// Its queue is a row of buckets, each shallower than the least rise between two samples, so it needs no heap.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { valueNoise } from '../../../shared/math/noise';
import { clamp, rangeOf } from '../../../shared/math/scalar';
import { checkpointAt } from '../checkpoint';
import { DIRECTIONS, INVERSE_DISTANCE, neighbourOffsets } from '../fields/neighbours';

const NONE = -1;
const MOST_BUCKETS = 2 ** 22;
/** A fill rises unevenly, in swells this many cells wide, so that rivers wander across it. */
const SWELL_CELLS = 5;
/** The least and the mean rise of a fill, as multiples of the slope asked for. */
const LEAST_RISE = 0.6;
const MEAN_RISE = 1.6;

class BucketQueue {
  private readonly heads: Int32Array;
  private readonly links: Int32Array;
  private readonly perMetre: number;
  private current = 0;

  constructor(
    capacity: number,
    private readonly low: number,
    high: number,
    depth: number,
  ) {
    this.heads = new Int32Array(Math.min(MOST_BUCKETS, Math.ceil((high - low) / depth))).fill(NONE);
    this.links = new Int32Array(capacity);
    this.perMetre = this.heads.length / (high - low);
  }

  push(sample: number, height: number): void {
    const bucket = clamp((height - this.low) * this.perMetre, this.current, this.heads.length - 1) | 0;
    this.links[sample] = this.heads[bucket];
    this.heads[bucket] = sample;
  }

  /** A sample from the lowest bucket, or `NONE` when all are empty. */
  pop(): number {
    const { heads } = this;
    while (this.current < heads.length && heads[this.current] === NONE) this.current++;
    if (this.current === heads.length) return NONE;
    const sample = heads[this.current];
    heads[this.current] = this.links[sample];
    return sample;
  }
}

/** Calls `visit` with each sample on the edge and the one next inside it, or itself if the grid has no inside. */
function forEachOnEdge({ columns, rows }: Grid, visit: (edge: number, inner: number) => void): void {
  const south = rows > 2 ? columns : 0;
  const east = columns > 2 ? 1 : 0;
  for (let top = 0, bottom = (rows - 1) * columns; top < columns; top++, bottom++) {
    visit(top, top + south);
    visit(bottom, bottom - south);
  }
  for (let left = 0, right = columns - 1; left < rows * columns; left += columns, right += columns) {
    visit(left, left + east);
    visit(right, right - east);
  }
}

/** `slope` is roughly the gentlest that is left. The edge is lowered to let water out wherever it arrives. */
export function fillPits(grid: Grid, height: Field, slope: number, key: number): void {
  const { columns, rows } = grid;
  const rise = slope * grid.cell;
  forEachOnEdge(grid, (edge, inner) => {
    height[edge] = Math.min(height[edge], height[inner] - rise);
  });

  const [low, high] = rangeOf(height);
  const queue = new BucketQueue(height.length, low, high + 2 * rise * (columns + rows), rise / 2);
  const seen = new Uint8Array(height.length);
  forEachOnEdge(grid, (edge) => {
    if (!seen[edge]) queue.push(edge, height[edge]);
    seen[edge] = 1;
  });

  const offsets = neighbourOffsets(grid);
  const rises = INVERSE_DISTANCE.map((inverse) => rise / inverse);
  for (let i = queue.pop(), visits = 0; i !== NONE; i = queue.pop(), visits++) {
    checkpointAt(visits);
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const next = i + offsets[direction];
      if (next < 0 || next >= seen.length || seen[next]) continue;
      if (height[next] < height[i] + LEAST_RISE * rises[direction]) {
        const swell = valueNoise((next % columns) / SWELL_CELLS, next / columns / SWELL_CELLS, key);
        height[next] = height[i] + rises[direction] * (MEAN_RISE + swell);
      }
      seen[next] = 1;
      queue.push(next, height[next]);
    }
  }
}
