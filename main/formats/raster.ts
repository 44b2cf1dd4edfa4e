// What every heightmap reader gives.
import { formatCount } from '../../shared/world/quantity';

const LONGEST_SQUARE_SIDE = 16_384;
export const MOST_SAMPLES = LONGEST_SQUARE_SIDE ** 2;

export interface Raster {
  readonly columns: number;
  readonly rows: number;
  /** Row by row from the north-west corner. NaN where the file has no data. */
  readonly values: Float32Array;
  /** A survey holds metres. An image holds 0 for black and 1 for white. */
  readonly units: 'metres' | 'normalised';
  /** Ground metres between columns and between rows, if the file says. */
  readonly cell: readonly [x: number, y: number] | null;
  /** It has only 256 levels, so gentle slopes are terraced. */
  readonly eightBit: boolean;
  /** What the reader had to assume, in sentences for the artist. */
  readonly notes: readonly string[];
}

/** Refuses a header's claim before any memory is taken for it. */
export function checkDimensions(columns: number, rows: number): void {
  const claim = `it is ${formatCount(columns)} × ${formatCount(rows)} samples`;
  if (!(columns >= 2 && rows >= 2)) throw new Error(`${claim}, and a heightmap needs at least 2 × 2`);
  if (columns * rows > MOST_SAMPLES) {
    const side = formatCount(LONGEST_SQUARE_SIDE);
    throw new Error(`${claim}, and the most that can be read is ${side} × ${side}`);
  }
}

/** Rec. 709 luma of stored values, with no gamma. */
export function luma(red: number, green: number, blue: number): number {
  return green + 0.2126 * (red - green) + 0.0722 * (blue - green);
}

export const COLOUR_NOTE = 'The image is in colour, so its brightness is taken as the height.';
