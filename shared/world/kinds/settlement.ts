import { z } from 'zod';
import { coordinate } from '../../brushes/stroke';
import { STYLE_NAMES, STYLES, type StyleName } from '../../buildings/styles';
import { curveSchema, curvesOf, type Curve } from '../../curves/curve';
import { ROAD_SURFACES } from '../../landscape/roads';
import { hash } from '../../math/random';
import { grammarForm, grammarText } from '../../species/forms/grammar';
import { importedFile } from '../assets';
import { choice, number, share, variation } from '../controls';
import { defineKind } from '../kind';

export const MOST_PARTS = 32;
export const MOST_EDITS = 2000;
const LARGEST_LOT = 200;

export const streetSchema = curveSchema.extend({
  kind: z.enum(['street', 'village']),
  sides: choice({
    label: 'Build on',
    options: { both: 'Both sides', left: 'The left', right: 'The right', none: 'Neither side' },
    default: 'both',
    help: 'As seen along the line, the way that it was drawn.',
    matters: ({ kind }) => kind === 'street',
  }),
  variation: variation({ help: 'Other lots and other buildings, on this one alone.' }),
});
export type Street = z.infer<typeof streetSchema>;

export function drawnStreet(kind: Street['kind'], curve: Curve): Street {
  const [{ x, y }] = curve.points;
  return streetSchema.parse({
    ...curve,
    kind,
    variation: (hash(Math.round(x), Math.round(y), 0) >>> 0) % 50,
  });
}

const place = { x: coordinate, y: coordinate };
const lotSide = z
  .number()
  .min(1)
  .max(2 * LARGEST_LOT);
const sliders = grammarForm.shape.sliders;

/** It keeps its lot, its seed, its style and its sliders. With no style, it follows the layer's own rules. */
const lockedSchema = z.strictObject({
  ...place,
  rotation: z.number().min(-7).max(7),
  width: lotSide,
  depth: lotSide,
  key: z.int32(),
  style: z.enum(STYLE_NAMES).nullable(),
  sliders,
});
export type LockedBuilding = z.infer<typeof lockedSchema>;

const lotLength = (label: string, help: string): z.ZodDefault<z.ZodNumber> =>
  number({ label, unit: 'm', min: 0, max: LARGEST_LOT, usual: [0, 40], default: 0, zeroMeans: 'Auto', help });

export const settlement = defineKind({
  label: 'Settlement',
  help: 'Streets and villages. Each lot along them gets a building from a shape grammar.',
  stages: ['built'],
  weightMeans: 'The chance that a lot is built on',
  params: z.strictObject({
    style: choice({
      label: 'Style',
      options: Object.fromEntries(STYLE_NAMES.map((name) => [name, STYLES[name].label])) as Record<
        StyleName,
        string
      >,
      default: 'cottage',
      help: 'Its buildings, and the lots and streets that suit them.',
      matters: ({ rules }) => !rules,
    }),
    density: share({ label: 'Density', default: 0.9, help: 'The share of the lots that are built on.' }),
    lotWidth: lotLength('Lot width', 'Along the street. Auto suits the style.'),
    lotDepth: lotLength('Lot depth', 'Back from the street. Auto suits the style.'),
    unevenness: share({
      label: 'Uneven lots',
      default: 0.5,
      advanced: true,
      help: 'How much their widths differ.',
    }),
    streetWidth: number({
      label: 'Street width',
      unit: 'm',
      min: 0,
      max: 40,
      usual: [0, 12],
      default: 0,
      zeroMeans: 'Auto',
      advanced: true,
      help: 'From edge to edge. Auto suits the style.',
    }),
    surface: choice({
      label: 'Surface',
      options: { auto: 'Auto', ...ROAD_SURFACES },
      default: 'auto',
      advanced: true,
      help: 'Of the streets. Auto suits the style.',
    }),
    steepestSlopeDeg: number({
      label: 'Steepest ground',
      unit: '°',
      min: 2,
      max: 45,
      default: 24,
      advanced: true,
      help: 'Nothing is built on a lot that is steeper.',
    }),
    curves: curvesOf(streetSchema),
    /** The artist's own grammar. While it is empty, the style's is used. */
    rules: grammarText.default(''),
    /** What is built while `rules` has an error. Empty stands for the style's. */
    lastGoodRules: grammarText.default(''),
    sliders,
    /** The meshes that rules can insert by their file names. */
    parts: z.array(importedFile).max(MOST_PARTS).default([]),
    /** Each applies to whichever lot holds its place. */
    rerolled: z
      .array(z.strictObject({ ...place, times: z.int().min(1).max(1e6) }))
      .max(MOST_EDITS)
      .default([]),
    deleted: z.array(z.strictObject(place)).max(MOST_EDITS).default([]),
    kept: z.array(lockedSchema).max(MOST_EDITS).default([]),
  }),
});
