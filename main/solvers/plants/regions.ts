// A Voronoi pattern whose regions each have random bits of their own.
import { hash } from '../../../shared/math/random';

/** How far a region's centre strays across its square. With more, the nearest four would not be enough. */
const JITTER = 0.7;

/** Ten bits of a hash, as a number in (0, 1). There are three such parts. */
export const fraction = (bits: number, part: number): number =>
  (((bits >>> (10 * part)) & 1023) + 0.5) / 1024;

const gaps = new Float64Array(4);

/** Places are asked for in runs, so it remembers the four regions around the last. */
export class Regions {
  private readonly square = Float64Array.of(NaN, NaN, NaN);
  private readonly centres = new Float64Array(8);
  private readonly bits = new Int32Array(4);

  /** Where regions are about `metres` across. */
  at(east: number, north: number, metres: number, key: number): number {
    const { square, centres } = this;
    const x = east / metres;
    const y = north / metres;
    const left = Math.floor(x);
    const bottom = Math.floor(y);
    if (left !== square[0] || bottom !== square[1] || key !== square[2]) this.enter(left, bottom, key);
    for (let corner = 0; corner < 4; corner++) {
      const dx = centres[2 * corner] - x;
      const dy = centres[2 * corner + 1] - y;
      gaps[corner] = dx * dx + dy * dy;
    }
    // A knockout without branches, which no processor could predict.
    const lower = +(gaps[1] < gaps[0]);
    const upper = 2 + +(gaps[3] < gaps[2]);
    return this.bits[lower + (upper - lower) * +(gaps[upper] < gaps[lower])];
  }

  private enter(left: number, bottom: number, key: number): void {
    this.square[0] = left;
    this.square[1] = bottom;
    this.square[2] = key;
    for (let corner = 0; corner < 4; corner++) {
      const column = left + (corner & 1);
      const row = bottom + (corner >> 1);
      const bits = hash(column, row, key);
      this.centres[2 * corner] = column + JITTER * (fraction(bits, 0) - 0.5);
      this.centres[2 * corner + 1] = row + JITTER * (fraction(bits, 1) - 0.5);
      // Mixed again, since a region's size depends on the bits that placed it.
      this.bits[corner] = hash(bits, 0, key);
    }
  }
}
