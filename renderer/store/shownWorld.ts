import type { Layer } from '../../shared/world/layer';
import { findLayer, soloLayer } from '../../shared/world/stack';
import type { World } from '../../shared/world/world';
import type { EditorState } from './editor';

/** The choices that change which layers the viewport shows. The engine is asked again when one changes. */
export const viewChoices = ({ soloId, showsBefore, selectedId }: EditorState): readonly unknown[] => [
  soloId,
  showsBefore && selectedId,
];

/** What the before view leaves out: the selected layer, or else all that wears the ground down, or else the top layer. */
export function leftOutBefore(world: World, selectedId: string | null): Layer[] {
  const selected = findLayer(world, selectedId);
  if (selected) return [selected];
  const visible = world.layers.filter((layer) => layer.visible);
  const wearing = visible.filter(({ stage, kind }) => stage === 'erode' && kind !== 'uplift');
  return wearing.length > 0 ? wearing : visible.slice(-1);
}

/** The world as the viewport shows it. */
export function shownWorld(world: World, { soloId, showsBefore, selectedId }: EditorState): World {
  const shown = soloLayer(world, soloId);
  if (!showsBefore) return shown;
  const leftOut = leftOutBefore(shown, selectedId);
  const layers = shown.layers.map((layer) =>
    leftOut.includes(layer) ? { ...layer, visible: false } : layer,
  );
  return { ...shown, layers };
}
