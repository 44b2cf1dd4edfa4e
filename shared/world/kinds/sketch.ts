import { z } from 'zod';
import { curveSchema, curvesOf, type Curve, type Surroundings } from '../../curves/curve';
import { choice, toggle } from '../controls';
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

export const featureSchema = curveSchema.extend({
  kind: choice({ label: 'Kind', options: FEATURES, default: 'ridge', help: 'The landform along the line.' }),
  pinned: toggle({ label: 'Pin heights', default: true, help: 'Erosion carves around the line’s heights.' }),
});
export type Feature = z.infer<typeof featureSchema>;

/** A line just drawn, with heights, widths and slopes that suit it and its place. */
export function drawnFeature(kind: FeatureKind, curve: Curve, { groundAt, size }: Surroundings): Feature {
  const points = curve.points.map(({ x, y }) => ({ x, y, z: Math.round(groundAt(x, y) + size[0] / 20) }));
  return featureSchema.parse({ ...curve, points, kind });
}

export const sketch = defineKind({
  label: 'Sketch',
  help: 'Ridges, valleys, cliffs, plateaus, coasts and peaks, drawn as lines that the ground passes through.',
  stages: ['shape', 'retouch'],
  weightMeans: 'How far the sketch replaces the ground below',
  params: z.strictObject({ curves: curvesOf(featureSchema) }),
});
