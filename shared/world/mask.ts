// Where a layer acts. Regions come first and then the other sources in order, with the painting under or over them all.
import { z } from 'zod';
import { invertMask, maskSchema, type Mask } from '../brushes/mask';
import { curveSchema, curvesOf, type Curve, type Surroundings } from '../curves/curve';
import { isLoop } from '../curves/spline';
import { rangeOf } from '../math/scalar';
import { choice, number, toggle } from './controls';
import { maskSourceSchema, type MaskSource } from './maskSources';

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

export const activeRegions = ({ regions }: LayerMask): Region[] =>
  regions.filter((region) => region.enabled && isLoop(region));

export const activeSources = ({ sources }: LayerMask): MaskSource[] =>
  sources.filter(({ enabled }) => enabled);

export const activeStrokes = ({ painting, strokes }: LayerMask): Mask['strokes'] =>
  painting.enabled ? strokes : [];

/** Whether it holds anything but strokes, on or off. */
export const isCompound = ({ regions, sources }: LayerMask): boolean => regions.length + sources.length > 0;

export const isPaintedFirst = (mask: LayerMask): boolean =>
  activeStrokes(mask).length > 0 && !mask.painting.onTop;

/** The value that the first step works on. It is whichever lets that step show: nothing to add to, or all to limit. */
export function startOf(mask: LayerMask): number {
  if (isPaintedFirst(mask)) return mask.base;
  const first = [...activeRegions(mask), ...activeSources(mask)].at(0);
  if (first) return first.combine === 'add' ? 0 : 1;
  const isAllOff = !mask.painting.enabled || (isCompound(mask) && mask.strokes.length === 0);
  return isAllOff ? 1 : mask.base;
}

/** A mask as strokes on a base, if that is all that it comes to. */
export function asPainting(mask: LayerMask): Mask | null {
  if (mask.feather > 0 || activeRegions(mask).length + activeSources(mask).length > 0) return null;
  const painting = { base: startOf(mask), strokes: activeStrokes(mask) };
  return mask.invert ? invertMask(painting) : painting;
}

/** A stroke is kept as it acts before the whole mask is inverted. This gives either from the other. */
export function throughInversion(
  { invert }: Pick<LayerMask, 'invert'>,
  strokes: Mask['strokes'],
): Mask['strokes'] {
  return invert ? invertMask({ base: 0, strokes }).strokes : strokes;
}
