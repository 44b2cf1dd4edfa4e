// Relief that a brush makes up, whose features are a fixed share of its width. Under a wide brush even the finest
// span many cells, so it is worked out at every other sample, for a quarter of the cost.
import type { Grid, Rect } from '../landscape/grid';
import { smoothstep } from '../math/scalar';
import type { Canvas } from './canvas';

const WIDE_BRUSH_CELLS = 72;

/** The samples on which relief is worked out: every `stride`-th of a grid's. */
export interface Weave {
  readonly grid: Grid;
  readonly stride: 1 | 2;
}

/** How much of a wave a grid can draw: it fades out before it would alias. */
export const drawable = (wavelength: number, cell: number): number => smoothstep(2, 4, wavelength / cell);

export function weaveFor({ grid, stroke }: Canvas): Weave {
  if (stroke.radius < WIDE_BRUSH_CELLS * grid.cell) return { grid, stride: 1 };
  const [columns, rows] = [(grid.columns >> 1) + 1, (grid.rows >> 1) + 1];
  return { grid: { ...grid, columns, rows, cell: 2 * grid.cell }, stride: 2 };
}

/** The samples of a weave that a rectangle of its grid needs. */
export function onWeave({ stride }: Weave, rect: Rect): Rect {
  if (stride === 1) return rect;
  const { left, top, right, bottom } = rect;
  return { left: left >> 1, top: top >> 1, right: (right >> 1) + 1, bottom: (bottom >> 1) + 1 };
}

/** Values on a weave, at all the samples of the piece that they were made for. It may use a spare sheet. */
export function spread(weave: Weave, values: Float64Array, piece: Rect, spare: Float64Array): Float64Array {
  if (weave.stride === 1) return values;
  const { left, top, right } = onWeave(weave, piece);
  for (let row = piece.top, at = 0; row < piece.bottom; row++) {
    const upper = ((row >> 1) - top) * (right - left) - left;
    const lower = upper + (row & 1) * (right - left);
    for (let column = piece.left; column < piece.right; column++) {
      const west = column >> 1;
      const east = west + (column & 1);
      spare[at++] =
        (values[upper + west] + values[upper + east] + values[lower + west] + values[lower + east]) / 4;
    }
  }
  return spare;
}
