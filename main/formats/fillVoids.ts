// Fills voids with a membrane: Laplace's equation ∇²h = 0, held at the valid samples and free at the edges. Each
// filled value is a mean of others, so it stays within the range of the data. The solution starts from that of a
// half-size copy and is relaxed by Gauss–Seidel sweeps (cascadic multigrid; Bornemann and Deuflhard 1996).
import { clamp } from '../../shared/math/scalar';
import { checkpoint } from '../solvers/checkpoint';
import type { Raster } from './raster';

type Samples = Pick<Raster, 'columns' | 'rows' | 'values'>;

/** Updates to spend on one level. Few voids get many sweeps, and coarse levels settle the broad shape. */
const UPDATES_PER_LEVEL = 4e6;
const SWEEP_RANGE = [12, 300] as const;

export function countVoids(values: Float32Array): number {
  let count = 0;
  for (let i = 0; i < values.length; i++) if (Number.isNaN(values[i])) count++;
  return count;
}

function findVoids(values: Float32Array): Uint32Array {
  const voids = new Uint32Array(countVoids(values));
  for (let i = 0, found = 0; found < voids.length; i++) if (Number.isNaN(values[i])) voids[found++] = i;
  return voids;
}

/** The index, in a half-size copy, of the block that holds a sample. */
function parentOf(i: number, columns: number): number {
  return (Math.floor(i / columns) >> 1) * Math.ceil(columns / 2) + ((i % columns) >> 1);
}

/** The mean of the valid samples in each block of 2 × 2, which is NaN where there are none. */
function halved({ columns, rows, values }: Samples): Samples {
  const half = { columns: Math.ceil(columns / 2), rows: Math.ceil(rows / 2) };
  const sums = new Float32Array(half.columns * half.rows);
  const counts = new Uint8Array(sums.length);
  for (let i = 0; i < values.length; i++) {
    if (Number.isNaN(values[i])) continue;
    const parent = parentOf(i, columns);
    sums[parent] += values[i];
    counts[parent]++;
  }
  return { ...half, values: sums.map((sum, i) => sum / counts[i]) };
}

function relax({ columns, values }: Samples, voids: Uint32Array): void {
  for (let n = 0; n < voids.length; n++) {
    const i = voids[n];
    const column = i % columns;
    const west = values[column > 0 ? i - 1 : i];
    const east = values[column < columns - 1 ? i + 1 : i];
    const north = values[i >= columns ? i - columns : i];
    const south = values[i + columns < values.length ? i + columns : i];
    values[i] = (west + east + north + south) / 4;
  }
}

/** Replaces every NaN in place. At least one sample must be valid. */
export function fillVoids(samples: Samples): void {
  const { columns, values } = samples;
  const voids = findVoids(values);
  if (voids.length === 0) return;
  const coarse = halved(samples);
  fillVoids(coarse);
  for (const i of voids) values[i] = coarse.values[parentOf(i, columns)];
  for (let sweeps = clamp(UPDATES_PER_LEVEL / voids.length, ...SWEEP_RANGE); sweeps > 0; sweeps--) {
    checkpoint();
    relax(samples, voids);
  }
}
