import { z } from 'zod';
import { curveSchema, curvesOf, type Curve, type Surroundings } from '../../curves/curve';
import { FIRST_FORMS } from '../../curves/firstForms';
import { random } from '../../math/random';
import { choice, number, share, toggle } from '../controls';
import { defineKind } from '../kind';

export const FEATURES = {
  ridge: 'Ridge',
  valley: 'Valley',
  cliff: 'Cliff',
  plateau: 'Plateau',
  coastline: 'Coastline',
  peak: 'Peak',
} as const;
export type FeatureKind = keyof typeof FEATURES;

type Siblings = Readonly<Record<string, unknown>>;

const isCoast = ({ kind }: Siblings): boolean => kind === 'coastline';
const maySidesDiffer = ({ kind }: Siblings): boolean => kind === 'ridge' || kind === 'valley';

/** Whether the left flank has a width and a slope of its own. */
export const hasOwnLeft = (feature: Siblings): boolean =>
  isCoast(feature) || feature.kind === 'cliff' || (maySidesDiffer(feature) && feature.uneven === true);

const WIDTH = { unit: 'm', min: 0.01, max: 1e7, usual: [10, 4000], default: 600 } as const;
const SLOPE = { unit: '°', min: 0, max: 88, default: 40 } as const;
const COAST = { unit: 'm', min: 0, max: 20_000, usual: [0, 800], matters: isCoast } as const;

export const featureSchema = curveSchema.extend({
  kind: choice({ label: 'Kind', options: FEATURES, default: 'ridge', help: 'The landform along the line.' }),
  width: number({
    ...WIDTH,
    label: 'Width',
    help: 'From the line to the foot of the slope. Where the sides differ, it is the right one: a cliff’s face or a coast’s sea.',
  }),
  slopeDeg: number({
    ...SLOPE,
    label: 'Slope',
    help: 'How steeply the ground leaves the line. A gentle slope makes a shoulder, and a steep one a face above an apron.',
  }),
  uneven: toggle({
    label: 'Sides differ',
    matters: maySidesDiffer,
    default: false,
    help: 'Gives the left side, looking the way the line was drawn, its own width and slope.',
  }),
  leftWidth: number({
    ...WIDTH,
    label: 'Back width',
    matters: hasOwnLeft,
    help: 'Width of the left side, looking the way the line was drawn: a cliff’s top or a coast’s land.',
  }),
  leftSlopeDeg: number({
    ...SLOPE,
    label: 'Back slope',
    matters: hasOwnLeft,
    help: 'Slope of the left side, looking the way the line was drawn: a cliff’s top or a coast’s land.',
  }),
  landHeight: number({
    ...COAST,
    label: 'Land height',
    default: 100,
    help: 'How far the land is raised, well inland.',
  }),
  seaDepth: number({
    ...COAST,
    label: 'Sea depth',
    default: 100,
    help: 'Depth of the sea, far from the shore.',
  }),
  roughness: share({
    label: 'Roughness',
    default: 0.5,
    help: 'How far the line wanders between its points, and how craggy its sides are.',
  }),
  pinned: toggle({ label: 'Pin heights', default: true, help: 'Erosion carves around the line’s heights.' }),
  rounding: share({
    label: 'Rounding',
    matters: (feature) => !isCoast(feature),
    default: 0.14,
    advanced: true,
    help: 'From a sharp crest, brink or valley floor to a broad one.',
  }),
  detail: share({
    label: 'Keep ground',
    matters: (feature) => !isCoast(feature),
    default: 1,
    advanced: true,
    help: 'How much of the relief of the ground below shows through.',
  }),
  variation: number({
    label: 'Variation',
    matters: ({ roughness }) => roughness !== 0,
    unit: '',
    min: 0,
    max: 9999,
    usual: [0, 100],
    integer: true,
    default: 0,
    advanced: true,
    help: 'Each number gives other wiggles and spurs.',
  }),
});
export type Feature = z.infer<typeof featureSchema>;

/** A line just drawn, with heights, widths and slopes that suit it and its place. */
export function drawnFeature(kind: FeatureKind, curve: Curve, surroundings: Surroundings): Feature {
  // No two peaks should have the same spurs, and moving one should not change them.
  const variation = Math.floor(100 * random(curve.points[0].x | 0, curve.points[0].y | 0, 0));
  return featureSchema.parse({ ...curve, kind, variation, ...FIRST_FORMS[kind](curve, surroundings) });
}

export const sketch = defineKind({
  label: 'Sketch',
  help: 'Ridges, valleys, cliffs, plateaus, coasts and peaks, drawn as lines that the ground passes through.',
  stages: ['shape', 'retouch'],
  weightMeans: 'How far the sketch replaces the ground below',
  params: z.strictObject({ curves: curvesOf(featureSchema) }),
});
