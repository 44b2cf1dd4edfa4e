import { z } from 'zod';
import { maskSchema } from '../brushes/mask';
import { curveSchema, curvesOf, type Curve, type Surroundings } from '../curves/curve';

export const regionSchema = curveSchema.extend({});
export type Region = z.infer<typeof regionSchema>;

/** A region just drawn. */
export function drawnRegion(curve: Curve, _surroundings: Surroundings): Region {
  return regionSchema.parse(curve);
}

/** Where a layer acts. */
export const layerMaskSchema = maskSchema.extend({ regions: curvesOf(regionSchema) });
export type LayerMask = z.infer<typeof layerMaskSchema>;

/** A mask with nothing in it yet, that is `base` everywhere. */
export const emptyMask = (base: 0 | 1): LayerMask => layerMaskSchema.parse({ base });
