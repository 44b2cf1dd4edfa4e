// Which layer a stroke goes on, and how it is added there.
import type { Draft } from 'immer';
import type { Stroke } from '../../shared/brushes/stroke';
import { KINDS, type Layer } from '../../shared/world/layer';
import { addLayer, findLayer, makeLayer, updateLayer } from '../../shared/world/stack';
import type { World } from '../../shared/world/world';
import type { Painted } from './catalogue';

/** A forest painted on high ground gets a tree line this far above where it was begun. */
const TREE_LINE_MARGIN = 700;

const isOpen = (layer: Layer): boolean => layer.visible && !layer.locked;

function choose(world: World, selected: Layer | undefined, paints: Painted, altitude: number): Layer {
  if (paints === 'mask') {
    if (!selected) throw new Error('Select the layer that you want to mask.');
    return selected;
  }
  const kind = paints === 'ground' ? 'sculpt' : 'ecosystem';
  if (selected?.kind === kind) return selected;
  const topmost = world.layers.findLast(
    (layer) => layer.kind === kind && layer.stage === KINDS[kind].stages[0] && isOpen(layer),
  );
  if (topmost) return topmost;
  if (kind === 'sculpt') return makeLayer(world, kind);
  const treeLine = Math.max(makeLayer(world, kind).params.treeLine, Math.round(altitude) + TREE_LINE_MARGIN);
  return makeLayer(world, kind, { wild: 0, treeLine: Math.min(treeLine, 30_000) }, 'Forest');
}

/** The selected layer if it suits the brush, or else the topmost that does, or else a new one. It throws why not. */
export function strokeTarget(
  world: World,
  selectedId: string | null,
  paints: Painted,
  altitude: number,
): Layer {
  const layer = choose(world, findLayer(world, selectedId), paints, altitude);
  if (!isOpen(layer)) throw new Error(`“${layer.name}” is ${layer.locked ? 'locked' : 'hidden'}.`);
  return layer;
}

function strokesOn(layer: Draft<Layer>, paints: Painted, { brush }: Stroke): Stroke[] {
  if (paints !== 'mask' && 'strokes' in layer.params) return layer.params.strokes;
  // A first stroke that paints a layer in says that it should act there alone.
  layer.mask ??= { base: brush === 'paint' ? 0 : 1, strokes: [] };
  return layer.mask.strokes;
}

export function addStroke(world: World, target: Layer, paints: Painted, stroke: Stroke): World {
  const withTarget = findLayer(world, target.id) ? world : addLayer(world, target);
  return updateLayer(withTarget, target.id, (layer) => void strokesOn(layer, paints, stroke).push(stroke));
}
