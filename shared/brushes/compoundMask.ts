// A mask of many parts. Regions come first and then the other sources in order, with the painting under or over them all.
import type { Curve } from '../curves/curve';
import { isLoop } from '../curves/spline';
import { invertMask, type Mask } from './mask';

export interface MaskPart {
  readonly enabled: boolean;
  readonly combine: 'intersect' | 'add' | 'subtract';
  readonly invert: boolean;
  readonly amount?: number;
}

export interface MaskRegion extends Curve, MaskPart {
  readonly feather: number;
}

export interface CompoundMask extends Mask {
  readonly painting: { readonly enabled: boolean; readonly onTop: boolean };
  readonly regions: readonly MaskRegion[];
  readonly sources: readonly MaskPart[];
  readonly invert: boolean;
  readonly feather: number;
}

export const activeRegions = ({ regions }: CompoundMask): MaskRegion[] =>
  regions.filter((region) => region.enabled && isLoop(region));

export const activeSources = <Source extends MaskPart>({
  sources,
}: {
  sources: readonly Source[];
}): Source[] => sources.filter(({ enabled }) => enabled);

export const activeStrokes = ({ painting, strokes }: CompoundMask): Mask['strokes'] =>
  painting.enabled ? strokes : [];

/** Whether it holds anything but strokes, on or off. */
export const isCompound = ({ regions, sources }: CompoundMask): boolean =>
  regions.length + sources.length > 0;

export const isPaintedFirst = (mask: CompoundMask): boolean =>
  activeStrokes(mask).length > 0 && !mask.painting.onTop;

/** The value that the first step works on. It is whichever lets that step show: nothing to add to, or all to limit. */
export function startOf(mask: CompoundMask): number {
  if (isPaintedFirst(mask)) return mask.base;
  const first = [...activeRegions(mask), ...activeSources(mask)].at(0);
  if (first) return first.combine === 'add' ? 0 : 1;
  const isAllOff = !mask.painting.enabled || (isCompound(mask) && mask.strokes.length === 0);
  return isAllOff ? 1 : mask.base;
}

/** A mask as strokes on a base, if that is all that it comes to. */
export function asPainting(mask: CompoundMask): Mask | null {
  if (mask.feather > 0 || activeRegions(mask).length + activeSources(mask).length > 0) return null;
  const painting = { base: startOf(mask), strokes: activeStrokes(mask) };
  return mask.invert ? invertMask(painting) : painting;
}

/** A stroke is kept as it acts before the whole mask is inverted. This gives either from the other. */
export function throughInversion(
  { invert }: Pick<CompoundMask, 'invert'>,
  strokes: Mask['strokes'],
): Mask['strokes'] {
  return invert ? invertMask({ base: 0, strokes }).strokes : strokes;
}
