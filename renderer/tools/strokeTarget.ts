// Which layer a stroke goes on, and how it is added there.
import type { Draft } from 'immer';
import { activeStrokes, asPainting, isCompound, throughInversion } from '../../shared/brushes/compoundMask';
import type { Mask } from '../../shared/brushes/mask';
import type { Stroke } from '../../shared/brushes/stroke';
import { UNDER_STROKES } from '../../shared/protocol/analysis';
import { PAINTED_ONLY } from '../../shared/world/kinds/scatter';
import { KINDS, type KindName, type Layer } from '../../shared/world/layer';
import { emptyMask, type LayerMask } from '../../shared/world/mask';
import { addNewLayer, findLayer, makeLayer, updateLayer } from '../../shared/world/stack';
import type { World } from '../../shared/world/world';
import type { ShownPaint } from '../store/displayedGround';
import type { Painted } from './tool';

/** A forest painted on high ground gets a tree line this far above where it was begun. */
const TREE_LINE_MARGIN = 700;

const KIND_PAINTED = {
  ground: 'sculpt',
  uplift: 'uplift',
  'hard rock': 'erosion',
  material: 'surface',
  forest: 'ecosystem',
  scatter: 'scatter',
  grass: 'grass',
  basalt: 'basalt',
  emitter: 'particles',
} as const satisfies Record<string, KindName>;

const NO_STROKES: Mask['strokes'] = [];

export const isOpen = (layer: Layer): boolean => layer.visible && !layer.locked && !layer.frozen;

/** The selected layer if it is of a kind, or else the topmost open one that is. */
export function layerInHand(world: World, selectedId: string | null, kind: KindName): Layer | undefined {
  const selected = findLayer(world, selectedId);
  if (selected?.kind === kind) return selected;
  return world.layers.findLast(
    (layer) => layer.kind === kind && layer.stage === KINDS[kind].stages[0] && isOpen(layer),
  );
}

/** Throws why a layer cannot be edited. */
export function editable(layer: Layer): Layer {
  if (!isOpen(layer))
    throw new Error(`“${layer.name}” is ${layer.locked ? 'locked' : layer.frozen ? 'frozen' : 'hidden'}.`);
  return layer;
}

export function newForest(world: World, altitude: number): Layer {
  const usual = makeLayer(world, 'ecosystem').params.treeLine;
  const treeLine = Math.max(usual, Math.round(altitude) + TREE_LINE_MARGIN);
  return makeLayer(world, 'ecosystem', { wild: 0, treeLine: Math.min(treeLine, 30_000) }, 'Forest');
}

/** The layer in hand that suits the brush, or else a new one. It throws why there is none. */
export function strokeTarget(
  world: World,
  selectedId: string | null,
  paints: Painted,
  altitude: number,
): Layer {
  if (paints === 'mask') {
    const selected = findLayer(world, selectedId);
    if (!selected) throw new Error('Select the layer that you want to mask.');
    return editable(selected);
  }
  const kind = KIND_PAINTED[paints];
  const existing = layerInHand(world, selectedId, kind);
  if (existing) return editable(existing);
  if (paints === 'forest') return newForest(world, altitude);
  if (paints === 'grass') return makeLayer(world, 'grass', { wild: 0 });
  return paints === 'scatter' ? makeLayer(world, 'scatter', PAINTED_ONLY) : makeLayer(world, kind);
}

/** What is on show is drawn again whenever its strokes are not the very same. */
const shownMasks = new WeakMap<LayerMask, ShownPaint>();

/** Of a mask that is more than painting, only the strokes: the engine gives the rest. */
function maskOnShow(mask: LayerMask | null): ShownPaint {
  if (!mask) return { style: 'mask', base: 1, strokes: NO_STROKES };
  const shown = shownMasks.get(mask) ?? {
    style: 'mask',
    ...(asPainting(mask) ?? { base: UNDER_STROKES, strokes: throughInversion(mask, activeStrokes(mask)) }),
  };
  shownMasks.set(mask, shown);
  return shown;
}

/** The strokes that a brush needs to be shown, where the landscape itself does not show them. */
export function paintOnShow(
  world: World,
  selectedId: string | null,
  paints: Painted | undefined,
): ShownPaint | null {
  if (paints === 'mask') return maskOnShow(findLayer(world, selectedId)?.mask ?? null);
  if (paints !== 'uplift' && paints !== 'hard rock' && paints !== 'emitter') return null;
  const params = layerInHand(world, selectedId, KIND_PAINTED[paints])?.params;
  return {
    style: 'paint',
    base: 0,
    strokes: params && 'strokes' in params ? (params.strokes as Mask['strokes']) : NO_STROKES,
  };
}

function paintMask(layer: Draft<Layer>, drawn: Mask['strokes'][number]): void {
  const [stroke] = throughInversion({ invert: layer.mask?.invert ?? false }, [drawn]);
  // A first stroke that paints a layer in says that it should act there alone.
  const base = stroke.brush === 'paint' ? 0 : 1;
  const mask = (layer.mask ??= emptyMask(base));
  // Painting that is begun on other sources is meant to correct them.
  if (mask.strokes.length === 0) [mask.base, mask.painting.onTop] = [base, isCompound(mask)];
  mask.painting.enabled = true;
  mask.strokes.push(stroke);
}

/** Changes a layer, which is first added to the world if it is new. */
export function changeTarget(world: World, target: Layer, change: (layer: Draft<Layer>) => unknown): World {
  const withTarget = findLayer(world, target.id) ? world : addNewLayer(world, target);
  return updateLayer(withTarget, target.id, (layer) => void change(layer));
}

export function addStroke(world: World, target: Layer, paints: Painted, stroke: Stroke): World {
  return changeTarget(world, target, (layer) => {
    if (paints !== 'mask' && 'strokes' in layer.params) (layer.params.strokes as Stroke[]).push(stroke);
    else paintMask(layer, stroke as Mask['strokes'][number]);
  });
}
