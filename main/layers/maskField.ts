// Turns a layer's mask and the landscape below it into fields.
import { activeRegions, activeSources, activeStrokes } from '../../shared/brushes/compoundMask';
import type { MaskLimits } from '../../shared/landscape/forest';
import { rectWithin, sampleCount, type Field } from '../../shared/landscape/grid';
import type { Landscape, PartName } from '../../shared/landscape/landscape';
import { keyOf } from '../../shared/math/random';
import { clamp, mix } from '../../shared/math/scalar';
import type { LayerMask } from '../../shared/world/mask';
import type { MaskSource, SourceOf } from '../../shared/world/maskSources';
import type { Engine } from '../evaluate/engine';
import type { Heightmap } from '../formats/decodeHeightmap';
import { resampleRaster } from '../formats/resampleRaster';
import { paintedField } from '../solvers/fields/paint';
import { combineInto, composeMask, type MaskSteps } from '../solvers/masks/compose';
import { outlineOf } from '../solvers/masks/region';
import { altitudeScale, decodeImported } from './heightmap';
import { passing, RULE_READS, selectByRule } from './maskRules';
import { drawPattern } from './pattern';

/** By asset. */
export type MaskImages = Readonly<Record<string, Heightmap>>;

/** All that a mask depends on. */
export interface MaskInput {
  readonly mask: LayerMask;
  readonly below: Landscape;
  /** The layer's key. */
  readonly key: number;
  readonly images: MaskImages;
}

export function maskReads(mask: LayerMask): PartName[] {
  return activeSources(mask).flatMap(({ type }) =>
    type === 'image' || type === 'generator' ? [] : RULE_READS[type],
  );
}

export async function decodeImages(mask: LayerMask, engine: Engine): Promise<MaskImages> {
  const decode = async (image: SourceOf<'image'>): Promise<[string, Heightmap]> => [
    image.asset,
    await decodeImported(engine, { ...image, smoothTerraces: false }),
  ];
  const images = activeSources(mask).filter((source) => source.type === 'image');
  return Object.fromEntries(await Promise.all(images.map(decode)));
}

/** An image selects nothing beyond its edges, to within a cell. */
function selectByImage(source: SourceOf<'image'>, { grid, size }: Landscape, image: Heightmap): Field {
  const { x, y, black, white } = source;
  const [width, length] = [source.width || size[0], source.length || size[1]];
  const centred = { ...grid, west: grid.west - x, north: grid.north - y };
  const field = resampleRaster(image, [width, length], centred);
  const [east, north] = [(width + grid.cell) / 2, (length + grid.cell) / 2];
  const { left, right, top, bottom } = rectWithin(centred, { west: -east, east, south: -north, north });
  const brightnessOf = altitudeScale(image, { low: 0, high: 1 });
  for (let row = 0, i = 0; row < grid.rows; row++) {
    for (let column = 0; column < grid.columns; column++, i++) {
      const isCovered = row >= top && row < bottom && column >= left && column < right;
      field[i] = isCovered ? clamp((brightnessOf(field[i]) - black) / (white - black) || 0) : 0;
    }
  }
  return field;
}

function selectBy(source: MaskSource, { below, key, images }: MaskInput): Field {
  if (source.type === 'image') return selectByImage(source, below, images[source.asset]);
  if (source.type !== 'generator') return selectByRule(source, below, key);
  const field = drawPattern(below.grid, below.size, source.pattern, keyOf(key, 'mask'));
  for (let i = 0; i < field.length; i++) field[i] = passing(field[i] - source.threshold, source.softness);
  return field;
}

/** Computes each source once, and applies it to every field. */
function applySources(input: MaskInput, fields: readonly Field[]): void {
  for (const source of activeSources(input.mask)) {
    const selected = selectBy(source, input);
    for (const field of fields) combineInto(field, selected, source);
  }
}

/** Replaces each value with the one that lies as far from `overNone` to `overAll`. */
export function mapBetween(field: Field, { overNone, overAll }: MaskLimits): void {
  for (let i = 0; i < field.length; i++) field[i] = mix(overNone[i], overAll[i], field[i]);
}

export function sourceLimits(input: MaskInput): MaskLimits {
  const [overNone, overAll] = [0, 1].map((value) =>
    new Float32Array(sampleCount(input.below.grid)).fill(value),
  );
  applySources(input, [overNone, overAll]);
  return { overNone, overAll };
}

/** The whole mask on the grid of the landscape below, with any of its steps taken another way. */
export function maskField(input: MaskInput, steps: Partial<MaskSteps> = {}): Field {
  const { mask, below } = input;
  const strokes = activeStrokes(mask);
  return composeMask(below.grid, mask, {
    outlines: activeRegions(mask).map(outlineOf),
    paint(under) {
      if (strokes.length === 0) return;
      const [overNone, overAll] = [0, 1].map((base) => paintedField(below.grid, { base, strokes }));
      mapBetween(under, { overNone, overAll });
    },
    applySources: (under) => applySources(input, [under]),
    ...steps,
  });
}
