// Named edits of the layer stack.
import type { Draft } from 'immer';
import { placeLayers, type Placing } from '../../shared/world/grouping';
import { membersOf } from '../../shared/world/groups';
import { KINDS, type KindName, type Layer } from '../../shared/world/layer';
import { besideSea, seaLevelOf } from '../../shared/world/sea';
import {
  addLayer,
  addNewLayer,
  copyOfLayer,
  makeLayer,
  moveLayer,
  removeLayer,
  updateLayer,
} from '../../shared/world/stack';
import type { Stage } from '../../shared/world/stages';
import type { World } from '../../shared/world/world';
import { edit } from '../store/document';
import { select, useEditor } from '../store/editor';
import { withSea } from '../tools/curves/edits';

export function changeLayer(label: string, { id }: Layer, change: (layer: Draft<Layer>) => unknown): void {
  edit(label, (world) => updateLayer(world, id, (layer) => void change(layer)));
}

export function addKind(kind: KindName): void {
  edit(`Add ${KINDS[kind].label}`, (world) => {
    const layer = besideSea(makeLayer(world, kind), seaLevelOf(world));
    select(layer.id);
    return addNewLayer('swellHeight' in layer.params ? withSea(world, 0) : world, layer);
  });
}

export function duplicate(layer: Layer): void {
  edit(`Duplicate ${layer.name}`, (world) => {
    const copy = copyOfLayer(world, layer);
    select(copy.id);
    return addLayer(world, copy, world.layers.indexOf(layer) + 1);
  });
}

export const describeLayers = (layers: readonly Layer[]): string =>
  layers.length === 1 ? layers[0].name : `${layers.length} layers`;

export function remove(...layers: Layer[]): void {
  const ids = layers.map(({ id }) => id);
  edit(`Delete ${describeLayers(layers)}`, (world) => ids.reduce(removeLayer, world));
  select(null);
  useEditor.setState(({ soloId }) => ({ soloId: ids.find((id) => id === soloId) ? null : soloId }));
}

export function shift(layer: Layer, places: number): void {
  edit(`Move ${layer.name}`, (world) => moveLayer(world, layer, world.layers.indexOf(layer) + places));
}

/** A layer that leaves its group by the nearest end is its own neighbour there, so one that stays stands in. */
function anchored(world: World, moving: readonly Layer[], placing: Placing): Placing {
  const { neighbour, group } = placing;
  if (!moving.includes(neighbour) || neighbour.group === null || group !== null) return placing;
  const staying = membersOf(world, { id: neighbour.group }).find((layer) => !moving.includes(layer));
  return { ...placing, neighbour: staying ?? neighbour };
}

export function place(layers: readonly Layer[], beside: Placing): void {
  const locked = layers.find((layer) => layer.locked);
  if (locked) throw new Error(`“${locked.name}” is locked.`);
  edit(`Move ${describeLayers(layers)}`, (world) =>
    placeLayers(world, layers, anchored(world, layers, beside)),
  );
}

/** Whether a layer can lie either under or over the erosion. */
export function canBeEroded({ kind }: Layer): boolean {
  return (['shape', 'retouch'] as const).every((stage) => KINDS[kind].stages.includes(stage));
}

export function toggleEroded(layer: Layer): void {
  const stage: Stage = layer.stage === 'shape' ? 'retouch' : 'shape';
  edit(stage === 'shape' ? 'Erode strokes' : 'Keep strokes as drawn', (world) =>
    moveLayer(world, layer, Infinity, stage),
  );
}

export function toggleVisible(layer: Layer): void {
  changeLayer(
    `${layer.visible ? 'Hide' : 'Show'} ${layer.name}`,
    layer,
    (draft) => (draft.visible = !draft.visible),
  );
}

export function toggleLocked(layer: Layer): void {
  changeLayer(
    `${layer.locked ? 'Unlock' : 'Lock'} ${layer.name}`,
    layer,
    (draft) => (draft.locked = !draft.locked),
  );
}

export function toggleSolo({ id }: Layer): void {
  useEditor.setState(({ soloId }) => ({ soloId: soloId === id ? null : id }));
}
