import { z } from 'zod';
import { curveSchema, curvesOf, type Curve, type Surroundings } from '../../curves/curve';
import { choice } from '../controls';
import { defineKind } from '../kind';

export const WAYS = { road: 'Road', trail: 'Trail' } as const;
export type WayKind = keyof typeof WAYS;

export const waySchema = curveSchema.extend({
  kind: choice({ label: 'Kind', options: WAYS, default: 'road', help: 'What the surface is made of.' }),
});
export type Way = z.infer<typeof waySchema>;

/** A line just drawn, with the width and grade that are usual for its kind. */
export function drawnWay(kind: WayKind, curve: Curve, _surroundings: Surroundings): Way {
  return waySchema.parse({ ...curve, kind });
}

export const path = defineKind({
  label: 'Path',
  help: 'Roads and trails that cut and fill within a grade limit, bridge rivers and clear plants.',
  stages: ['built'],
  weightMeans: 'How much of the earthwork is done',
  params: z.strictObject({ curves: curvesOf(waySchema) }),
});
