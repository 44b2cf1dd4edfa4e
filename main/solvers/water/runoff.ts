import type { Field, Grid, Size } from '../../../shared/landscape/grid';
import { shedRain } from '../../kernels/built/waterRouting';
import { floats } from '../../kernels/workspace';

export const SECONDS_PER_YEAR = 365.25 * 24 * 3600;

/** The m³/s that each sample sheds under `rain`, in metres a year, in the workspace. None falls outside the world. */
export function runoffOf({ columns, rows, cell }: Grid, size: Size, rain: Field): Field {
  const runoff = floats(rain.length);
  const [cellsEast, cellsSouth] = [size[0] / cell, size[1] / cell];
  shedRain(rows, { rain, runoff, columns, cellsEast, cellsSouth, yieldOfCell: cell ** 2 / SECONDS_PER_YEAR });
  return runoff;
}
