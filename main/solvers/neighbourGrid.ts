// Sorts points into cubic cells, so that all within one cell's width of a point lie in nine runs of three cells.
// Rows of cells along x are hashed into a table whose length follows the count, however far the points have spread.
import { clamp, rangeOf } from '../../shared/math/scalar';
import { floats, ints } from '../kernels/workspace';

export interface Points {
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly z: Float32Array;
}

const SHORTEST_TABLE = 1024;
/** A step in y and one in z move along the table by these shares of it. They keep a point's nine runs well apart. */
const STRIDES = [0.382, 0.1459];

/** It lives in the workspace. Points are known by their places in the sorted order. */
export class NeighbourGrid implements Points {
  /** Which of the given points each is. */
  readonly order: Int32Array;
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly z: Float32Array;
  readonly rows: Int32Array;
  readonly columns: Int32Array;
  readonly starts: Int32Array;
  readonly rowSteps = ints(9);
  readonly rowMask: number;

  /** Of the points, it holds only the `members`. */
  constructor(
    points: Points,
    members: Int32Array,
    readonly radius: number,
  ) {
    const count = members.length;
    const length = Math.max(SHORTEST_TABLE, 2 ** Math.ceil(Math.log2(2 * count + 1)));
    const [stepY, stepZ] = STRIDES.map((share) => Math.round(share * length) | 1);
    const [west] = rangeOf(points.x);
    const [rows, columns] = [ints(count), ints(count)];
    const starts = (this.starts = ints(2 * length + 3));
    const mask = (this.rowMask = length - 1);
    for (let run = 0; run < 9; run++)
      this.rowSteps[run] = ((run % 3) - 1) * stepY + (Math.floor(run / 3) - 1) * stepZ;
    for (let n = 0; n < count; n++) {
      const i = members[n];
      rows[n] =
        (Math.imul(Math.floor(points.y[i] / radius), stepY) +
          Math.imul(Math.floor(points.z[i] / radius), stepZ)) &
        mask;
      // Points beyond the last column share it, which keeps neighbours together.
      columns[n] = 1 + clamp(Math.floor((points.x[i] - west) / radius), 0, mask);
      starts[rows[n] + columns[n]]++;
    }
    for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
    [this.order, this.rows, this.columns] = [ints(count), ints(count), ints(count)];
    for (let n = count - 1; n >= 0; n--) {
      const to = --starts[rows[n] + columns[n]];
      this.order[to] = members[n];
      this.rows[to] = rows[n];
      this.columns[to] = columns[n];
    }
    [this.x, this.y, this.z] = [points.x, points.y, points.z].map((axis) => this.sorted(axis));
  }

  sorted(values: Float32Array): Float32Array {
    const { order } = this;
    // Kernels read past the end, and must find numbers there.
    const sorted = floats(order.length + 4);
    for (let n = 0; n < order.length; n++) sorted[n] = values[order[n]];
    return sorted;
  }

  /** Visits each pair that is nearer than the radius once, by the points' own numbers. Each point tries at most so many. */
  forEachPair(visit: (i: number, j: number) => void, mostTries = Infinity): void {
    const { x, y, z, order, starts, rows, columns, rowSteps, rowMask, radius } = this;
    for (let n = 0; n < order.length; n++) {
      for (let run = 0, tries = 0; run < 9; run++) {
        const cell = ((rows[n] + rowSteps[run]) & rowMask) + columns[n];
        for (let m = Math.max(n + 1, starts[cell - 1]); m < starts[cell + 2] && tries++ < mostTries; m++)
          if ((x[m] - x[n]) ** 2 + (y[m] - y[n]) ** 2 + (z[m] - z[n]) ** 2 < radius * radius)
            visit(order[n], order[m]);
      }
    }
  }
}
