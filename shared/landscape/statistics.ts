// Measures of the ground within a world's edges.
import { distanceBetween, type Place } from '../curves/spline';
import { clamp, mix } from '../math/scalar';
import type { Vec3 } from '../math/vector';
import { CELL_TOLERANCE, type Size } from './grid';
import { groundAt, type Ground } from './sampling';

/** The columns and rows that are not overhang. */
function extentOf({ grid }: Ground, size: Size): number[] {
  return size.map((side) => Math.floor(side / grid.cell + CELL_TOLERANCE) + 1);
}

export interface Histogram {
  readonly low: number;
  readonly high: number;
  readonly mean: number;
  /** The share of the ground in each of equal steps from `low` to `high`. */
  readonly shares: readonly number[];
}

export function heightHistogram(ground: Ground, size: Size, bins: number): Histogram {
  const [columns, rows] = extentOf(ground, size);
  const lines = Array.from({ length: rows }, (_, row) =>
    ground.height.subarray(row * ground.grid.columns).subarray(0, columns),
  );
  let [low, high, sum] = [Infinity, -Infinity, 0];
  for (const line of lines) {
    for (let i = 0; i < columns; i++) {
      low = Math.min(low, line[i]);
      high = Math.max(high, line[i]);
      sum += line[i];
    }
  }
  const counts = new Int32Array(bins);
  const binsPerMetre = high > low ? bins / (high - low) : 0;
  for (const line of lines)
    for (let i = 0; i < columns; i++) counts[Math.min(bins - 1, ((line[i] - low) * binsPerMetre) | 0)]++;
  return {
    low,
    high,
    mean: sum / (columns * rows),
    shares: Array.from(counts, (count) => count / (columns * rows)),
  };
}

/** The shortest lag, in cells. One cell would measure the sampling rather than the ground. */
const SHORTEST_LAG = 2;
/** The longest is this share of the short side, or else too few independent pairs would fit. */
const LONGEST_LAG_SHARE = 1 / 16;
const PROBES_ACROSS = 200;
/** A bend smaller than this share of the height is float32's rounding. */
const ROUNDING = 4e-7;

/** The mean square of h(x − lag) − 2·h(x) + h(x + lag) along both axes. A tilt adds nothing to it. */
function meanSquareBend({ grid, height }: Ground, [columns, rows]: number[], lag: number): number {
  const stride = Math.ceil(Math.max(columns, rows) / PROBES_ACROSS) | 1;
  let [sum, count] = [0, 0];
  for (let row = lag; row < rows - lag; row += stride) {
    for (let column = lag; column < columns - lag; column += stride) {
      const i = row * grid.columns + column;
      for (const step of [lag, lag * grid.columns]) {
        const bend = height[i - step] - 2 * height[i] + height[i + step];
        if (Math.abs(bend) > ROUNDING * (Math.abs(height[i - step]) + Math.abs(height[i + step])))
          sum += bend * bend;
        count++;
      }
    }
  }
  return sum / count;
}

export interface Dimension {
  /** From 2, a smooth surface, to 3, white noise. */
  readonly dimension: number;
  /** The distances over which it was measured, in metres. */
  readonly scales: readonly [shortest: number, longest: number];
}

/**
 * On a self-affine surface the bend grows as lag^H, and the dimension is 3 − H. That is the variogram method,
 * with second differences. It is null for a grid too small for two lags.
 */
export function fractalDimension(ground: Ground, size: Size): Dimension | null {
  const extent = extentOf(ground, size);
  const lags: number[] = [];
  for (let lag = SHORTEST_LAG; lag <= LONGEST_LAG_SHARE * Math.min(...extent); lag *= 2) lags.push(lag);
  if (lags.length < 2) return null;
  const scales = [lags[0] * ground.grid.cell, lags[lags.length - 1] * ground.grid.cell] as const;
  const logBends = lags.map((lag) => Math.log2(meanSquareBend(ground, extent, lag)) / 2);
  if (!logBends.every(Number.isFinite)) return { dimension: 2, scales };
  // Least squares, against octaves counted from the middle one.
  const octaves = lags.map((_, i) => i - (lags.length - 1) / 2);
  const hurst =
    octaves.reduce((sum, octave, i) => sum + octave * logBends[i], 0) /
    octaves.reduce((sum, octave) => sum + octave ** 2, 0);
  return { dimension: clamp(3 - hurst, 2, 3), scales };
}

export interface Profile {
  /** At even steps. */
  readonly points: readonly Vec3[];
  readonly length: number;
  readonly ascent: number;
  readonly descent: number;
  /** Rise over run. */
  readonly steepest: number;
}

/** The ground along a straight line, about a cell at a time. */
export function profileBetween(ground: Ground, from: Place, to: Place): Profile {
  const length = distanceBetween(from, to);
  const steps = Math.max(2, Math.ceil(length / ground.grid.cell));
  const points = Array.from({ length: steps + 1 }, (_, step): Vec3 => {
    const [x, y] = [mix(from.x, to.x, step / steps), mix(from.y, to.y, step / steps)];
    return [x, y, groundAt(ground, x, y)];
  });
  const rises = points.slice(1).map((point, i) => point[2] - points[i][2]);
  const total = (sign: number): number => rises.reduce((sum, rise) => sum + Math.max(0, sign * rise), 0);
  return {
    points,
    length,
    ascent: total(1),
    descent: total(-1),
    steepest: (Math.max(...rises.map(Math.abs)) * steps) / length || 0,
  };
}
