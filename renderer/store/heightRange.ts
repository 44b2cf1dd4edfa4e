import type { Rect } from '../../shared/landscape/grid';
import type { Ground } from '../../shared/landscape/sampling';
import { rangeOf } from '../../shared/math/scalar';

/** The least and greatest height of ground that changes in place. Only rows that have changed are read again. */
export class HeightRange {
  /** Each row's least, and then its greatest. */
  private readonly extremes: Float32Array;

  constructor(private readonly ground: Ground) {
    this.extremes = new Float32Array(2 * ground.grid.rows);
    for (let row = 0; row < ground.grid.rows; row++) this.measure(row);
  }

  get whole(): [least: number, greatest: number] {
    return rangeOf(this.extremes);
  }

  update(changed: readonly Rect[]): void {
    const rows = new Set<number>();
    for (const { top, bottom } of changed) for (let row = top; row < bottom; row++) rows.add(row);
    for (const row of rows) this.measure(row);
  }

  private measure(row: number): void {
    const { grid, height } = this.ground;
    this.extremes.set(rangeOf(height.subarray(row * grid.columns, (row + 1) * grid.columns)), 2 * row);
  }
}
