import type { Field, Grid } from '../../../shared/landscape/grid';
import { measureDescent } from '../../kernels/built/descent';

/** Rise over run, except that a sharp crest is as steep as its sides, where central differences would find it level. */
export function descentOf(grid: Grid, height: Field, slope: Field): Field {
  measureDescent(grid.rows, { ...grid, height, slope });
  return slope;
}
