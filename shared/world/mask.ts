// Where a layer acts, as the document keeps it. `brushes/compoundMask.ts` says how its parts go together.
import { z } from 'zod';
import { maskSchema } from '../brushes/mask';
import { curveSchema, curvesOf, type Curve, type Surroundings } from '../curves/curve';
import { rangeOf } from '../math/scalar';
import { choice, number, toggle } from './controls';
import { maskSourceSchema } from './maskSources';

export const MOST_SOURCES = 32;
const WIDEST_FEATHER = 1e5;
/** A new region's feather, against its narrower side. */
const FIRST_FEATHER = 0.1;

const feather = (label: string, help: string): z.ZodDefault<z.ZodNumber> =>
  number({ label, help, unit: 'm', min: 0, max: WIDEST_FEATHER, usual: [0, 1000], default: 0 });

export const regionSchema = curveSchema.extend({
  enabled: toggle({ label: 'On', default: true, help: 'A region that is off is kept, and does nothing.' }),
  combine: choice({
    label: 'Combine',
    options: { add: 'Also here', subtract: 'Not here' },
    default: 'add',
    help: 'Whether it adds to the mask or cuts from it.',
  }),
  feather: feather('Edge feather', 'Width of the fade across its outline.'),
  invert: toggle({ label: 'Outside', default: false, help: 'Takes all that lies outside the outline.' }),
});
export type Region = z.infer<typeof regionSchema>;

/** A region just drawn. */
export function drawnRegion(curve: Curve, _surroundings: Surroundings): Region {
  const sides = (['x', 'y'] as const).map((axis) => {
    const [least, most] = rangeOf(curve.points.map((point) => point[axis]));
    return most - least;
  });
  const soft = Math.min(WIDEST_FEATHER, Number((FIRST_FEATHER * Math.min(...sides)).toPrecision(1)));
  return regionSchema.parse({ ...curve, closed: true, feather: soft });
}

export const paintingSchema = z.strictObject({
  enabled: z.boolean().default(true),
  onTop: toggle({
    label: 'Paint on top',
    default: false,
    help: 'Strokes overrule the rest of the mask. Otherwise they come first, and the rest works on them.',
  }),
});

export const layerMaskSchema = maskSchema.extend({
  /** How the strokes take part. */
  painting: paintingSchema.prefault({}),
  regions: curvesOf(regionSchema),
  sources: z.array(maskSourceSchema).max(MOST_SOURCES).default([]),
  invert: z.boolean().default(false),
  feather: feather('Feather', 'Blurs the whole mask, so that a hard edge fades over this width.'),
});
export type LayerMask = z.infer<typeof layerMaskSchema>;

/** A mask with nothing in it yet, that is `base` everywhere. */
export const emptyMask = (base: 0 | 1): LayerMask => layerMaskSchema.parse({ base });
