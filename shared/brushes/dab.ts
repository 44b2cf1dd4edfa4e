// The loops that lay one round dab on a field.
import { columnOf, rowOf, type Rect } from '../landscape/grid';
import type { Block } from './block';
import type { Canvas } from './canvas';
import { FALLOFF_STEPS, readFalloff } from './falloff';
import type { Dab } from './stroke';

/** A dab's circle in a grid's columns and rows. */
export class Footprint {
  private readonly column: number;
  private readonly row: number;
  private readonly radiusSquared: number;
  private readonly stepsPerSquareCell: number;

  constructor(
    private readonly canvas: Canvas,
    private readonly falloff: Float32Array,
    dab: Dab,
  ) {
    const { grid, stroke } = canvas;
    this.column = columnOf(grid, dab.x);
    this.row = rowOf(grid, dab.y);
    this.radiusSquared = (stroke.radius / grid.cell) ** 2;
    this.stepsPerSquareCell = FALLOFF_STEPS * (grid.cell / stroke.radius) ** 2;
  }

  meets({ left, top, right, bottom }: Rect): boolean {
    const east = Math.max(0, left - this.column, this.column - right + 1);
    const south = Math.max(0, top - this.row, this.row - bottom + 1);
    return east * east + south * south < this.radiusSquared;
  }

  /** Adds `gain - pull × value` to each value, by the falloff. */
  shift(rect: Rect, gain: number, pull: number): void {
    const { falloff, stepsPerSquareCell } = this;
    const { field, grid, afterRow } = this.canvas;
    for (let row = rect.top; row < rect.bottom; row++) {
      afterRow?.();
      const southSquared = (row - this.row) ** 2;
      const halfChord = Math.sqrt(this.radiusSquared - southSquared);
      if (!(halfChord > 0)) continue;
      const left = Math.max(rect.left, Math.ceil(this.column - halfChord));
      const right = Math.min(rect.right, Math.floor(this.column + halfChord) + 1);
      const end = (row * grid.columns + right) | 0;
      for (let i = (row * grid.columns + left) | 0, east = left - this.column; i < end; i++, east++) {
        const value = field[i];
        const share = readFalloff(falloff, (east * east + southSquared) * stepsPerSquareCell);
        field[i] = value + share * (gain - pull * value);
      }
    }
  }

  /** Pulls each value some share of the way to a block's, by the falloff. */
  pull({ rect, values }: Block, pull: number): void {
    const { falloff, stepsPerSquareCell } = this;
    const { field, grid, afterRow } = this.canvas;
    afterRow?.();
    for (let row = rect.top; row < rect.bottom; row++) {
      const southSquared = (row - this.row) ** 2;
      const halfChord = Math.sqrt(this.radiusSquared - southSquared);
      if (!(halfChord > 0)) continue;
      const left = Math.max(rect.left, Math.ceil(this.column - halfChord));
      const right = Math.min(rect.right, Math.floor(this.column + halfChord) + 1);
      const end = (row * grid.columns + right) | 0;
      const toBlock = ((row - rect.top) * (rect.right - rect.left) - rect.left - row * grid.columns) | 0;
      for (let i = (row * grid.columns + left) | 0, east = left - this.column; i < end; i++, east++) {
        const value = field[i];
        const share = readFalloff(falloff, (east * east + southSquared) * stepsPerSquareCell);
        field[i] = value + share * (pull * (values[i + toBlock] - value));
      }
    }
  }
}
