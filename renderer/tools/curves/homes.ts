// The lists in a document that hold curves.
import type { Draft } from 'immer';
import type { ZodObject } from 'zod';
import type { Curve } from '../../../shared/curves/curve';
import { flockCurveSchema } from '../../../shared/world/kinds/flock';
import { liquidSourceSchema } from '../../../shared/world/kinds/liquid';
import { emitterSchema } from '../../../shared/world/kinds/particles';
import { waySchema } from '../../../shared/world/kinds/path';
import { streetSchema } from '../../../shared/world/kinds/settlement';
import { featureSchema } from '../../../shared/world/kinds/sketch';
import { rangeSchema } from '../../../shared/world/kinds/uplift';
import { courseSchema } from '../../../shared/world/kinds/water';
import type { KindName, Layer } from '../../../shared/world/layer';
import { emptyMask, regionSchema } from '../../../shared/world/mask';
import { findLayer, makeLayer } from '../../../shared/world/stack';
import type { World } from '../../../shared/world/world';
import { isOpen, layerInHand } from '../strokeTarget';
import { ventSchema } from '../../../shared/world/kinds/lava';
import { windCurveSchema } from '../../../shared/world/kinds/wind';

export interface CurveHome {
  readonly title: string;
  readonly schema: ZodObject;
  /** Whether its curves stand at their own heights, lie on the ground unless told otherwise, or have none. */
  readonly heights: 'own' | 'optional' | 'none';
  /** The layer whose curves a tool would change, if there is one yet. */
  readonly inHand: (world: World, selectedId: string | null) => Layer | undefined;
  /** A layer for the first curve. It throws why there can be none. */
  readonly newLayer: (world: World) => Layer;
  readonly curvesOf: (layer: Layer) => readonly Curve[];
  readonly listIn: (layer: Draft<Layer>) => Curve[];
}

const NO_CURVES: Curve[] = [];
const ownCurves = ({ params }: Layer | Draft<Layer>): Curve[] =>
  'curves' in params ? params.curves : NO_CURVES;

function inLayerOf(
  kind: KindName,
  title: string,
  schema: ZodObject,
  heights: CurveHome['heights'],
): CurveHome {
  return {
    title,
    schema,
    heights,
    inHand: (world, selectedId) => layerInHand(world, selectedId, kind),
    newLayer: (world) => makeLayer(world, kind),
    curvesOf: ownCurves,
    listIn: ownCurves,
  };
}

/** A layer above a sketch would move the heights that are typed, so new curves then start a layer on top of that. */
function sketchInHand(world: World, selectedId: string | null): Layer | undefined {
  const sketch = layerInHand(world, selectedId, 'sketch');
  const top = world.layers.findLast(({ stage, visible }) => visible && stage === sketch?.stage);
  return sketch === top || sketch?.id === selectedId ? sketch : undefined;
}

/** Erosion would wear a cliff into an ordinary slope, so where there is any, cliffs go on a sketch above it. */
export function aboveErosion(world: World, inHand: Layer): Layer {
  if (inHand.stage === 'retouch' || !world.layers.some(({ stage }) => stage === 'erode')) return inHand;
  const above = world.layers.findLast(
    (layer) => layer.kind === 'sketch' && layer.stage === 'retouch' && isOpen(layer),
  );
  return above ?? { ...makeLayer(world, 'sketch', {}, 'Cliffs'), stage: 'retouch' };
}

export const HOMES = {
  sketch: { ...inLayerOf('sketch', 'Curves', featureSchema, 'own'), inHand: sketchInHand },
  uplift: inLayerOf('uplift', 'Ranges', rangeSchema, 'none'),
  water: inLayerOf('water', 'Rivers', courseSchema, 'none'),
  path: inLayerOf('path', 'Ways', waySchema, 'optional'),
  wind: inLayerOf('wind', 'Winds', windCurveSchema, 'none'),
  lava: inLayerOf('lava', 'Vents and fissures', ventSchema, 'none'),
  settlement: inLayerOf('settlement', 'Streets', streetSchema, 'none'),
  particles: inLayerOf('particles', 'Emitters', emitterSchema, 'none'),
  flock: inLayerOf('flock', 'Routes and places', flockCurveSchema, 'none'),
  liquid: inLayerOf('liquid', 'Sources', liquidSourceSchema, 'none'),
} satisfies Partial<Record<KindName, CurveHome>>;

export const REGIONS: CurveHome = {
  title: 'Regions',
  schema: regionSchema,
  heights: 'none',
  inHand: findLayer,
  newLayer() {
    throw new Error('Select the layer that you want to mask.');
  },
  curvesOf: ({ mask }) => mask?.regions ?? NO_CURVES,
  listIn: (layer) => (layer.mask ??= emptyMask(1)).regions,
};

/** Where a layer keeps curves of its own, if it does. */
export const homeOf = ({ kind }: Layer): CurveHome | undefined =>
  (HOMES as Partial<Record<KindName, CurveHome>>)[kind];
