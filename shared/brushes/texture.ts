// Relief that a brush makes up, whose features are a fixed share of its width. Under a wide brush even the finest
// span many cells, so it is worked out at every other sample, for a quarter of the cost.
import type { Grid, Rect } from '../landscape/grid';
import { smoothstep } from '../math/scalar';
import { areaOf } from './block';
import type { Canvas } from './canvas';

const WIDE_BRUSH_CELLS = 72;

/** The samples on which a rectangle's relief is worked out: every `stride`-th of its own grid's. */
export interface Weave {
  readonly grid: Grid;
  readonly rect: Rect;
  readonly stride: 1 | 2;
}

/** How much of a wave a grid can draw: it fades out before it would alias. */
export const drawable = (wavelength: number, cell: number): number => smoothstep(2, 4, wavelength / cell);

export function weaveFor({ grid, stroke }: Canvas, rect: Rect): Weave {
  if (stroke.radius < WIDE_BRUSH_CELLS * grid.cell) return { grid, rect, stride: 1 };
  const { left, top, right, bottom } = rect;
  return {
    grid: { ...grid, columns: (grid.columns >> 1) + 1, rows: (grid.rows >> 1) + 1, cell: 2 * grid.cell },
    rect: { left: left >> 1, top: top >> 1, right: (right >> 1) + 1, bottom: (bottom >> 1) + 1 },
    stride: 2,
  };
}

/** Values on a weave, interpolated to all the samples of the rectangle that it was made for. */
export function spread(weave: Weave, values: Float64Array, rect: Rect): Float64Array {
  if (weave.stride === 1) return values;
  const { left, top, right } = weave.rect;
  const all = new Float64Array(areaOf(rect));
  for (let row = rect.top, at = 0; row < rect.bottom; row++) {
    const upper = ((row >> 1) - top) * (right - left) - left;
    const lower = upper + (row & 1) * (right - left);
    for (let column = rect.left; column < rect.right; column++) {
      const west = column >> 1;
      const east = west + (column & 1);
      all[at++] =
        (values[upper + west] + values[upper + east] + values[lower + west] + values[lower + east]) / 4;
    }
  }
  return all;
}
