// Where water goes on ground that may not be changed: a priority flood (Barnes, Lehman and Mulla 2014) from the
// sea and the world's edge. It is ordered by true height, not filled height, so a stream follows the floor of a
// hollow and climbs out at its pass. Each sample has one receiver; nothing evaporates or soaks away.
import { CELL_TOLERANCE, type Field, type Grid, type Size } from '../../../shared/landscape/grid';
import { valueNoise } from '../../../shared/math/noise';
import { signedRandom } from '../../../shared/math/random';
import { checkpoint, checkpointAt } from '../checkpoint';
import { DIRECTIONS, INVERSE_DISTANCE, neighbourOffsets, turned } from '../fields/neighbours';
import { MinHeap } from './minHeap';

export interface Drainage {
  /** The sample that each one drains to. An outlet is its own receiver. */
  readonly receivers: Int32Array;
  /** Every sample but the outlets, each after its receiver. */
  readonly order: Int32Array;
  /** The height to which water must rise at each sample before it can leave. */
  readonly spill: Field;
}

const UNSEEN = 0;
const QUEUED = 1;
const DRAINED = 2;

/** In metres: it orders equal heights, and is too small to reorder any others that matter. */
const TIE_BREAK = 1e-9;
/** The length of a stream's bends, in cells, where the ground leaves it a choice. */
const BEND_CELLS = 6;
const SWELLS_ACROSS = 7;
/** How much gentler a way a stream will take to follow its bend. Without this, even slopes drain in combs. */
const SWAY = 0.9;

/** A smooth pattern within ±1 with a little grain, which settles what the heights leave open. */
function whimsOf({ columns, rows }: Grid, key: number): Field {
  const whims = new Float32Array(columns * rows);
  for (let row = 0, i = 0; row < rows; row++) {
    checkpoint();
    for (let column = 0; column < columns; column++, i++) {
      const bend = valueNoise(column / BEND_CELLS, row / BEND_CELLS, key);
      whims[i] = 0.8 * bend + 0.2 * signedRandom(column, row, key + 1);
    }
  }
  return whims;
}

class Flood {
  readonly receivers: Int32Array;
  readonly spill: Field;
  private readonly whims: Field;
  private readonly state: Uint8Array;
  private readonly offsets: Int32Array;
  private readonly shore = new MinHeap();

  constructor(
    private readonly grid: Grid,
    private readonly height: Field,
    private readonly key: number,
  ) {
    this.whims = whimsOf(grid, key);
    this.receivers = new Int32Array(height.length);
    this.spill = height.slice();
    this.state = new Uint8Array(height.length);
    this.offsets = neighbourOffsets(grid);
  }

  /** Outlets are the sea, and every sample on or beyond the world's edge. */
  openOutlets(size: Size, seaLevel: number): void {
    const { columns, rows, cell } = this.grid;
    const eastEdge = Math.min(columns - 1, size[0] / cell - CELL_TOLERANCE);
    const southEdge = Math.min(rows - 1, size[1] / cell - CELL_TOLERANCE);
    for (let row = 0, i = 0; row < rows; row++) {
      checkpoint();
      for (let column = 0; column < columns; column++, i++) {
        const inside = row > 0 && column > 0 && row < southEdge && column < eastEdge;
        if (inside && this.height[i] >= seaLevel) continue;
        this.receivers[i] = i;
        this.state[i] = QUEUED;
      }
    }
    for (let i = 0; i < this.state.length; i++) {
      checkpointAt(i);
      if (this.state[i] === QUEUED && this.touchesLand(i)) this.enqueue(i);
    }
  }

  /** Drains the land from the lowest shore upwards, and returns its samples in that order. */
  rise(): Int32Array {
    const { receivers, spill, state, offsets, shore } = this;
    const order = new Int32Array(state.length);
    let count = 0;
    for (let visits = 0; shore.size > 0; visits++) {
      checkpointAt(visits);
      const i = shore.pop();
      state[i] = DRAINED;
      if (receivers[i] !== i) {
        order[count++] = i;
        this.chooseReceiver(i);
      }
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const next = i + offsets[direction];
        if (!this.isUnseen(next)) continue;
        receivers[next] = i;
        if (spill[next] < spill[i]) spill[next] = spill[i];
        this.enqueue(next);
      }
    }
    return order.subarray(0, count);
  }

  /** A step off the east or west edge wraps round to the other, where every sample is an outlet. */
  private isUnseen(i: number): boolean {
    return i >= 0 && i < this.state.length && this.state[i] === UNSEEN;
  }

  private touchesLand(i: number): boolean {
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      if (this.isUnseen(i + this.offsets[direction])) return true;
    }
    return false;
  }

  private enqueue(i: number): void {
    this.state[i] = QUEUED;
    const isLevel = this.height[i] === this.height[this.receivers[i]];
    this.shore.push(i, this.height[i] + TIE_BREAK * (this.whims[i] + (isLevel ? this.swellAt(i) : 0)));
  }

  /** Imagined relief for level ground. It is the same on every rung, so the rivers there keep their courses. */
  private swellAt(i: number): number {
    const { columns, rows } = this.grid;
    const swellCells = (Math.max(columns, rows) - 1) / SWELLS_ACROSS;
    const swell = valueNoise((i % columns) / swellCells, Math.floor(i / columns) / swellCells, this.key + 2);
    return (swell * swellCells) / (2 * BEND_CELLS);
  }

  /** Only samples that already drain are on offer, so no loop can form. */
  private fallTowards(i: number, direction: number): number {
    const next = i + this.offsets[direction];
    if (this.state[next] !== DRAINED) return 0;
    return (this.height[i] - this.height[next]) * INVERSE_DISTANCE[direction];
  }

  /** The steepest way down or the one beside it. With no way down, a sample drains the way it was reached. */
  private chooseReceiver(i: number): void {
    let steepest = 0;
    let best = 0;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const fall = this.fallTowards(i, direction);
      if (fall > steepest) {
        steepest = fall;
        best = direction;
      }
    }
    if (steepest === 0) return;
    const whim = this.whims[i];
    const beside = turned(best, whim > 0 ? 1 : -1);
    const swayed = this.fallTowards(i, beside) > steepest * (1 - SWAY * Math.abs(whim));
    this.receivers[i] = i + this.offsets[swayed ? beside : best];
  }
}

/** `seaLevel` is -Infinity where there is no sea. */
export function drain(grid: Grid, size: Size, height: Field, seaLevel: number, key: number): Drainage {
  const flood = new Flood(grid, height, key);
  flood.openOutlets(size, seaLevel);
  const order = flood.rise();
  return { receivers: flood.receivers, order, spill: flood.spill };
}

/** Adds to each sample's amount, in place, the amounts of all that drain through it. */
export function accumulate({ receivers, order }: Drainage, amounts: Field): Field {
  for (let rank = order.length - 1; rank >= 0; rank--) {
    checkpointAt(rank);
    amounts[receivers[order[rank]]] += amounts[order[rank]];
  }
  return amounts;
}
