// The layers that a command on several acts on.
import { findGroup, type Group } from '../../shared/world/groups';
import type { Layer } from '../../shared/world/layer';
import { findLayer } from '../../shared/world/stack';
import { currentWorld } from './document';
import { useEditor } from './editor';

/** Those that are selected themselves, or through their group, from the bottom up. */
export function selectedLayers(): Layer[] {
  const { selectedId, alsoSelected } = useEditor.getState();
  const ids = [selectedId, ...alsoSelected];
  return (
    currentWorld()?.layers.filter(
      ({ id, group }) => ids.includes(id) || (group !== null && ids.includes(group)),
    ) ?? []
  );
}

/** The group that is selected, or else that of the selected layer. */
export function selectedGroup(): Group | undefined {
  const [world, { selectedId }] = [currentWorld(), useEditor.getState()];
  return world ? findGroup(world, findLayer(world, selectedId)?.group ?? selectedId) : undefined;
}

/** The last is the one that the inspector shows. */
export function selectSeveral(ids: readonly string[]): void {
  useEditor.setState({ selectedId: ids.at(-1) ?? null, alsoSelected: ids.slice(0, -1) });
}
