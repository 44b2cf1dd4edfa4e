import { z } from 'zod';
import { PAINT_BRUSHES, strokesOf } from '../../brushes/stroke';
import { curveSchema, curvesOf, type Curve, type Surroundings } from '../../curves/curve';
import { tidy } from '../../curves/firstForms';
import { isLoop, traceCurve } from '../../curves/spline';
import { clamp } from '../../math/scalar';
import { choice, number, share } from '../controls';
import { defineKind } from '../kind';

export const rangeSchema = curveSchema.extend({
  width: number({
    label: 'Width',
    unit: 'm',
    min: 0.01,
    max: 1e7,
    usual: [100, 12_000],
    default: 2000,
    help: 'Breadth of the range, from one side to the other. Foothills reach a little farther.',
  }),
  strength: share({
    label: 'Strength',
    default: 1,
    help: 'How fast it rises, against the layer’s other ranges and its paint.',
  }),
});
export type Range = z.infer<typeof rangeSchema>;

/** A range along a line just drawn. */
export function drawnRange(curve: Curve, { size }: Surroundings): Range {
  const side = Math.sqrt(size[0] * size[1]);
  const length = traceCurve(curve, side).at(-1)!.distance;
  const width = clamp((0.4 * length) / (isLoop(curve) ? 3 : 1), 0.15 * side, 0.3 * side);
  return rangeSchema.parse({ ...curve, width: tidy(width) });
}

export const uplift = defineKind({
  label: 'Uplift',
  help: 'Raises the land that you paint, while rivers cut it into a range of ridges and valleys.',
  stages: ['erode'],
  goesFirst: true,
  weightMeans: 'How fast the land rises',
  params: z.strictObject({
    age: number({
      label: 'Age',
      unit: 'Myr',
      min: 0,
      max: 100,
      usual: [0.2, 6],
      default: 6,
      help: 'Young land is a low plateau with gorges. It reaches the peak height, and steady state, at 5 Myr.',
    }),
    peakHeight: number({
      label: 'Peak height',
      matters: ({ heightFrom }) => heightFrom === 'peak',
      unit: 'm',
      min: 0,
      max: 20_000,
      usual: [0, 4000],
      default: 0,
      zeroMeans: 'Auto',
      help: 'How far the grown summit stands above the ground below. Auto suits the width of the range.',
    }),
    steepestSlopeDeg: number({
      label: 'Steepest slope',
      unit: '°',
      min: 10,
      max: 70,
      default: 45,
      help: 'Hillsides slump to this angle, unless the peak height cannot be reached without steeper ones.',
    }),
    heightFrom: choice({
      label: 'Height from',
      options: { peak: 'Peak height', rates: 'Uplift rate and erodibility' },
      default: 'peak',
      advanced: true,
      help: 'Whether you name the summit’s height, or it follows from the two rates.',
    }),
    upliftRate: number({
      label: 'Uplift rate',
      matters: ({ heightFrom }) => heightFrom === 'rates',
      unit: 'mm/yr',
      min: 0.001,
      max: 20,
      usual: [0.05, 2],
      default: 0.5,
      advanced: true,
      help: 'u, where the paint is fullest. It counts only when the height is from the rates.',
    }),
    erodibility: number({
      label: 'Erodibility',
      matters: ({ heightFrom }) => heightFrom === 'rates',
      unit: '',
      min: 0.001,
      max: 1000,
      usual: [0.5, 20],
      default: 2,
      advanced: true,
      help: 'k, in millionths, for metres and years. It counts only when the height is from the rates.',
    }),
    areaExponent: number({
      label: 'Area exponent',
      unit: '',
      min: 0.1,
      max: 1.5,
      usual: [0.3, 0.8],
      default: 0.5,
      advanced: true,
      help: 'm. A higher one gives flatter trunk valleys under steeper heads.',
    }),
    slopeExponent: number({
      label: 'Slope exponent',
      unit: '',
      min: 0.5,
      max: 4,
      usual: [0.7, 2],
      default: 1,
      advanced: true,
      help: 'n. A higher one gives more even slopes, and broader foothills.',
    }),
    strokes: strokesOf(PAINT_BRUSHES),
    curves: curvesOf(rangeSchema),
  }),
});
