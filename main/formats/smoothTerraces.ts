// Takes the steps out of an 8-bit image, by blurring and then moving each sample back to within half a level of
// its stored value, in turn (projection onto convex sets). The result rounds to the image it came from.
import { clamp } from '../../shared/math/scalar';
import { blur } from '../solvers/fields/blur';
import type { Raster } from './raster';

/** Just under half a level, so that rounding cannot carry a sample to the next. */
const LEEWAY = 0.49 / 255;
/** In samples. The wide blurs level broad terraces, and the narrow ones take out the creases that they leave. */
const BLUR_WIDTHS = [6, 3, 1.5, 1, 0.7];

export function smoothTerraces({ columns, rows, values }: Raster): Float32Array {
  const grid = { columns, rows, cell: 1, west: 0, north: 0 };
  let smooth = values;
  for (const width of BLUR_WIDTHS) {
    smooth = blur(grid, smooth, width);
    for (let i = 0; i < smooth.length; i++)
      smooth[i] = clamp(smooth[i], values[i] - LEEWAY, values[i] + LEEWAY);
  }
  return smooth;
}
