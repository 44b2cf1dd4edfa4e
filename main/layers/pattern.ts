import type { Field, Grid, Size } from '../../shared/landscape/grid';
import type { Pattern } from '../../shared/world/pattern';
import { fractalNoise } from '../solvers/fractalNoise';

/** A pattern from about 0 to 1, in an array that the caller may write. It is a function of place alone. */
export function drawPattern(grid: Grid, _size: Size, pattern: Pattern, key: number): Field {
  return fractalNoise(grid, { ...pattern, style: 'fbm', smallestFeature: 30, roughness: 0.5, warp: 0 }, key);
}
