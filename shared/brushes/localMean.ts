import type { Field, Grid, Rect } from '../landscape/grid';
import { areaOf } from './block';

/**
 * Box means of a field around the samples of a rectangle. A box shrinks on both sides as it nears the grid's edge,
 * so it stays centred and a plane is its own mean. Its memory serves one rectangle after another.
 */
export class LocalMean {
  /** A summed-area table, with a row and a column of zeros in front. */
  private sums = new Float64Array(0);
  private means = new Float64Array(0);

  constructor(
    private readonly grid: Grid,
    private readonly field: Field,
    private readonly reach: number,
  ) {}

  /** The means of the field as it is now, row by row. They last until the next call. */
  over(rect: Rect): Float64Array {
    const { reach, grid } = this;
    const summed = {
      left: Math.max(0, rect.left - reach),
      top: Math.max(0, rect.top - reach),
      right: Math.min(grid.columns, rect.right + reach),
      bottom: Math.min(grid.rows, rect.bottom + reach),
    };
    this.sum(summed);
    if (this.means.length < areaOf(rect)) this.means = new Float64Array(areaOf(summed));
    for (let row = rect.top; row < rect.bottom; row++) this.averageRow(summed, rect, row);
    return this.means;
  }

  private sum({ left, top, right, bottom }: Rect): void {
    const stride = (right - left + 1) | 0;
    const length = stride * (bottom - top + 1);
    if (this.sums.length < length) this.sums = new Float64Array(length + 2 * stride);
    const { sums, field } = this;
    sums.fill(0, 0, stride);
    for (let row = top | 0, at = stride; row < bottom; row++) {
      const start = (row * this.grid.columns + left) | 0;
      sums[at++] = 0;
      for (let i = start, rowSum = 0; i < start + stride - 1; i++, at++) {
        rowSum += field[i];
        sums[at] = sums[at - stride] + rowSum;
      }
    }
  }

  private averageRow(summed: Rect, rect: Rect, row: number): void {
    const { sums, means } = this;
    const reach = this.reach | 0;
    const lastColumn = (this.grid.columns - 1) | 0;
    const stride = summed.right - summed.left + 1;
    const down = Math.min(reach, row, this.grid.rows - 1 - row);
    const boxHeight = 2 * down + 1;
    const upper = ((row - down - summed.top) * stride - summed.left) | 0;
    const lower = (upper + boxHeight * stride) | 0;
    const start = ((row - rect.top) * (rect.right - rect.left) - rect.left) | 0;
    for (let column = rect.left | 0, end = rect.right | 0; column < end;) {
      const across = Math.min(reach, column, lastColumn - column);
      const area = (2 * across + 1) * boxHeight;
      // Away from the grid's edges, a whole run of boxes has one size.
      const runEnd = across === reach ? Math.min(end, lastColumn - reach + 1) : column + 1;
      for (; column < runEnd; column++) {
        const west = (column - across) | 0;
        const east = (column + across + 1) | 0;
        means[(start + column) | 0] =
          (sums[(lower + east) | 0] -
            sums[(lower + west) | 0] -
            sums[(upper + east) | 0] +
            sums[(upper + west) | 0]) /
          area;
      }
    }
  }
}
