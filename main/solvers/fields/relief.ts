// Measures of the ground's shape, from central differences that turn one-sided at the edges.
// Each is written into a new field, or into the one that is given, which may lie in the workspace.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { measureHollowness, measureShade, measureSlope } from '../../kernels/built/relief';
import { blurInPlace } from './blur';

/** Rise over run at each sample. */
export function slopesOf(grid: Grid, height: Field, slope: Field = new Float32Array(height.length)): Field {
  measureSlope(grid.rows, { ...grid, height, slope });
  return slope;
}

/** The northward part of the ground's normal: towards 1 on shaded north faces and -1 on sunny south ones. */
export function shadeOf(grid: Grid, height: Field, shade: Field = new Float32Array(height.length)): Field {
  measureShade(grid.rows, { ...grid, height, shade });
  return shade;
}

/** How far each sample lies below the ground within `reach` metres, over that reach. Ridges are negative. */
export function hollownessOf(
  grid: Grid,
  height: Field,
  reach: number,
  hollowness: Field = new Float32Array(height.length),
): Field {
  hollowness.set(height);
  measureHollowness(grid.rows, { ...grid, height, blurred: blurInPlace(grid, hollowness, reach), reach });
  return hollowness;
}
