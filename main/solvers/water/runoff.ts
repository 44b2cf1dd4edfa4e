import { sampleCount, type Field, type Grid, type Size } from '../../../shared/landscape/grid';
import { clamp } from '../../../shared/math/scalar';
import { checkpoint } from '../checkpoint';

export const SECONDS_PER_YEAR = 365.25 * 24 * 3600;

/** The length of a world's side that is nearer to one row or column than to any other. */
function lengthAround(index: number, cell: number, side: number): number {
  return clamp((index + 0.5) * cell, 0, side) - clamp((index - 0.5) * cell, 0, side);
}

/** The m³/s that each sample sheds under `rain`, in metres a year. None falls outside the world. */
export function runoffOf(grid: Grid, size: Size, rain: Field): Field {
  const runoff = new Float32Array(sampleCount(grid));
  for (let row = 0, i = 0; row < grid.rows; row++) {
    checkpoint();
    const length = lengthAround(row, grid.cell, size[1]);
    for (let column = 0; column < grid.columns; column++, i++) {
      runoff[i] = (rain[i] * length * lengthAround(column, grid.cell, size[0])) / SECONDS_PER_YEAR;
    }
  }
  return runoff;
}
