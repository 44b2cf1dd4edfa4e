// The ground that a brush pulls towards. Dabs overlap eight deep, so it is worked out once for a whole stroke, and
// only where the stroke goes: in bands of a few rows, each over the run of columns that the dabs cross.
import type { Field, Rect } from '../landscape/grid';
import { enclosing, isEmpty, NOWHERE } from './block';
import type { Canvas } from './canvas';
import type { Footprint } from './dab';

const BAND_ROWS = 8;
const LONGEST_PIECE = 256;

/**
 * Prepares to work within some bounds, and returns what writes a piece of them into a field. A sample's height
 * must not depend on the bounds or on the piece, as the viewport and the engine divide a stroke differently.
 */
export type Aim = (canvas: Canvas, bounds: Rect, target: Field) => (piece: Rect) => void;

/** Working memory that holds any piece, with a rim of one sample. */
export const newSheet = (): Float64Array => new Float64Array((BAND_ROWS + 2) * (LONGEST_PIECE + 2));

export class Target {
  /** What has been worked out in each band, by its top row. */
  private readonly known = new Map<number, Rect>();

  constructor(
    private readonly canvas: Canvas,
    private readonly aim: Aim,
    readonly heights: Field,
  ) {}

  /** Makes the heights valid under some dabs. */
  cover(footprints: readonly Footprint[]): void {
    const bounds = footprints.reduce((all, { rect }) => enclosing(all, rect), NOWHERE);
    if (isEmpty(bounds)) return;
    const first = bounds.top - (bounds.top % BAND_ROWS);
    const last = Math.min(this.canvas.grid.rows, BAND_ROWS * Math.ceil(bounds.bottom / BAND_ROWS)) | 0;
    const { left, right } = bounds;
    const write = this.aim(this.canvas, { left, top: first, right, bottom: last }, this.heights);
    for (let top = first; top < last; top += BAND_ROWS) {
      const bottom = Math.min(last, top + BAND_ROWS);
      let band = NOWHERE;
      for (const footprint of footprints) band = enclosing(band, footprint.crossing(top, bottom));
      if (!isEmpty(band)) this.coverBand(band, write);
    }
  }

  private coverBand(band: Rect, write: (piece: Rect) => void): void {
    const { top, bottom } = band;
    const writeRun = (from: number, to: number): void => {
      for (let left = from; left < to; left += LONGEST_PIECE)
        write({ left, top, right: Math.min(to, left + LONGEST_PIECE), bottom });
    };
    this.canvas.afterRow?.();
    const known = this.known.get(top);
    if (known && known.left <= band.right && band.left <= known.right) {
      writeRun(band.left, known.left);
      writeRun(known.right, band.right);
      this.known.set(top, enclosing(known, band));
    } else {
      writeRun(band.left, band.right);
      this.known.set(top, band);
    }
  }
}
