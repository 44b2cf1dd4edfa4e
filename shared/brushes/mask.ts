import { z } from 'zod';
import { sampleCount, type Field, type Grid } from '../landscape/grid';
import { applyStrokes } from './apply';
import { PAINT_BRUSHES, strokesOf } from './stroke';

export const maskSchema = z.strictObject({
  /** The mask's value where nothing is painted. */
  base: z.literal([0, 1]),
  strokes: strokesOf(PAINT_BRUSHES),
});

/** Paint and erase strokes on a level field. */
export interface Mask {
  readonly base: number;
  readonly strokes: z.infer<typeof maskSchema>['strokes'];
}

/** Where a layer acts: 1 in full, 0 not at all. */
export function rasteriseMask(grid: Grid, mask: Mask | null, afterRow?: () => void): Field {
  const field = new Float32Array(sampleCount(grid)).fill(mask?.base ?? 1);
  applyStrokes(grid, field, mask?.strokes ?? [], afterRow);
  return field;
}

export function invertMask<M extends Mask>(mask: M): M {
  const { base, strokes } = mask;
  return {
    ...mask,
    base: 1 - base,
    strokes: strokes.map((stroke) => ({ ...stroke, brush: stroke.brush === 'paint' ? 'erase' : 'paint' })),
  };
}
