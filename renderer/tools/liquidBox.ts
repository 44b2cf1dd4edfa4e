// Where a Liquid layer's box goes: by its own tool, or round whatever is drawn first.
import type { Curve } from '../../shared/curves/curve';
import { clamp, rangeOf } from '../../shared/math/scalar';
import {
  LARGEST_BOX,
  SMALLEST_BOX,
  SOURCES_FOR,
  type LiquidSource,
  type Purpose,
} from '../../shared/world/kinds/liquid';
import type { Layer, LayerOf } from '../../shared/world/layer';
import { findLayer, makeLayer } from '../../shared/world/stack';
import type { World } from '../../shared/world/world';
import { select, useEditor } from '../store/editor';
import { RectangleTool } from './rectangleTool';
import { changeTarget, editable, layerInHand } from './strokeTarget';

export const USUAL_BOX = 16;

/** A wave's box follows its line, so it has none to drag. */
function boxInHand(world: World): LayerOf<'liquid'> | undefined {
  const layer = layerInHand(world, useEditor.getState().selectedId, 'liquid');
  return layer?.kind === 'liquid' && layer.params.purpose !== 'wave' ? layer : undefined;
}

const sideOf = (metres: number): number => clamp(metres, SMALLEST_BOX, LARGEST_BOX);

export const boxTool = new RectangleTool({
  noun: 'liquid box',
  smallest: SMALLEST_BOX,
  usualSide: () => USUAL_BOX,
  of: (world) => boxInHand(world)?.params ?? null,
  with(world, { x, y, width, length }) {
    const layer = editable(boxInHand(world) ?? makeLayer(world, 'liquid'));
    select(layer.id);
    return changeTarget(world, layer, ({ params }) =>
      Object.assign(params, { x, y, width: sideOf(width), length: sideOf(length) }),
    );
  },
});

const takes = (purpose: Purpose, kind: LiquidSource['kind']): boolean =>
  SOURCES_FOR[purpose].some((each) => each === kind);

/** The layer in hand if its purpose has a use for a new source, and otherwise a new one round that. */
export function layerForSource(
  kind: LiquidSource['kind'],
  world: World,
  inHand: Layer,
  { points }: Curve,
): Layer {
  if (inHand.kind === 'liquid' && takes(inHand.params.purpose, kind) && findLayer(world, inHand.id))
    return inHand;
  const purpose = (Object.keys(SOURCES_FOR) as Purpose[]).find((each) => takes(each, kind));
  const [[west, east], [south, north]] = [
    rangeOf(points.map(({ x }) => x)),
    rangeOf(points.map(({ y }) => y)),
  ];
  const side = sideOf(Math.max(USUAL_BOX, Math.ceil(2.5 * Math.max(east - west, north - south))));
  return makeLayer(world, 'liquid', {
    purpose,
    x: (west + east) / 2,
    y: (south + north) / 2,
    width: side,
    length: side,
  });
}
