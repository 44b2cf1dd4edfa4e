// The loops that lay one round dab on a field.
import { columnOf, rowOf, type Rect } from '../landscape/grid';
import { NOWHERE, rectAround } from './block';
import type { Canvas } from './canvas';
import { FALLOFF_STEPS, readFalloff } from './falloff';
import type { Dab } from './stroke';

/** Asking whether to stop costs as much as a short row. */
const ROWS_PER_CHECKPOINT = 32;

/** A dab's circle in a grid's columns and rows. */
export class Footprint {
  readonly rect: Rect;
  /** From 0 to 1. */
  readonly weight: number;
  private readonly column: number;
  private readonly row: number;
  private readonly radiusSquared: number;
  private readonly stepsPerSquareCell: number;

  constructor(
    private readonly canvas: Canvas,
    private readonly falloff: Float32Array,
    dab: Dab,
  ) {
    const { grid, stroke, flip } = canvas;
    const x = flip[0] * dab.x;
    const y = flip[1] * dab.y;
    this.rect = rectAround(grid, [x], [y], stroke.radius);
    this.weight = stroke.strength * dab.pressure;
    this.column = columnOf(grid, x);
    this.row = rowOf(grid, y);
    this.radiusSquared = (stroke.radius / grid.cell) ** 2;
    this.stepsPerSquareCell = FALLOFF_STEPS * (grid.cell / stroke.radius) ** 2;
  }

  /** A band of rows, over the columns in which the dab crosses it. */
  crossing(top: number, bottom: number): Rect {
    const south = Math.max(0, top - this.row, this.row - (bottom - 1));
    if (south * south >= this.radiusSquared) return NOWHERE;
    const halfChord = Math.sqrt(this.radiusSquared - south * south);
    return { left: this.leftOf(halfChord), top, right: this.rightOf(halfChord), bottom };
  }

  private leftOf(halfChord: number): number {
    return Math.max(this.rect.left, Math.ceil(this.column - halfChord) | 0);
  }

  private rightOf(halfChord: number): number {
    return Math.min(this.rect.right, (Math.floor(this.column + halfChord) + 1) | 0);
  }

  /** Adds `gain - pull × value` to each value, by the falloff. */
  shift(gain: number, pull: number): void {
    const { rect, falloff, stepsPerSquareCell } = this;
    const { field, grid, afterRow } = this.canvas;
    for (let row = rect.top; row < rect.bottom; row++) {
      if (row % ROWS_PER_CHECKPOINT === 0) afterRow?.();
      const southSquared = (row - this.row) * (row - this.row);
      const halfChord = Math.sqrt(this.radiusSquared - southSquared);
      if (!(halfChord > 0)) continue;
      const left = this.leftOf(halfChord);
      const end = (row * grid.columns + this.rightOf(halfChord)) | 0;
      for (let i = (row * grid.columns + left) | 0, east = left - this.column; i < end; i++, east++) {
        const value = field[i];
        const share = readFalloff(falloff, (east * east + southSquared) * stepsPerSquareCell);
        field[i] = value + share * (gain - pull * value);
      }
    }
  }

  /** Pulls each value some share of the way to a target's, by the falloff. The targets cover a rectangle. */
  pull(targets: Float32Array | Float64Array, over: Rect, pull: number): void {
    const { rect, falloff, stepsPerSquareCell } = this;
    const { field, grid, afterRow } = this.canvas;
    for (let row = rect.top; row < rect.bottom; row++) {
      if (row % ROWS_PER_CHECKPOINT === 0) afterRow?.();
      const southSquared = (row - this.row) * (row - this.row);
      const halfChord = Math.sqrt(this.radiusSquared - southSquared);
      if (!(halfChord > 0)) continue;
      const left = this.leftOf(halfChord);
      const end = (row * grid.columns + this.rightOf(halfChord)) | 0;
      const toTarget = ((row - over.top) * (over.right - over.left) - over.left - row * grid.columns) | 0;
      for (let i = (row * grid.columns + left) | 0, east = left - this.column; i < end; i++, east++) {
        const value = field[i];
        const share = readFalloff(falloff, (east * east + southSquared) * stepsPerSquareCell);
        field[i] = value + share * (pull * (targets[(i + toTarget) | 0] - value));
      }
    }
  }
}
