import { Copy, FolderPlus, Globe, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, GridList, ToggleButton, useDragAndDrop } from 'react-aria-components';
import type { Placing } from '../../shared/world/grouping';
import { findGroup, membersOf } from '../../shared/world/groups';
import type { Layer } from '../../shared/world/layer';
import type { World } from '../../shared/world/world';
import { place } from '../commands/layers';
import { unlocked } from '../commands/onLayer';
import { ADD_COMMANDS, COMMANDS, PATTERN_MENUS } from '../commands/registry';
import { STACK_COMMANDS } from '../commands/stack';
import { currentWorld, useDocument } from '../store/document';
import { select, useEditor } from '../store/editor';
import { selectSeveral } from '../store/selection';
import { CommandMenu } from './controls/CommandMenu';
import { CommandButton } from './controls/IconButton';
import { GroupRow, type GroupProps } from './GroupRow';
import { LayerRow } from './LayerRow';

type Row = { readonly id: string } & ({ readonly layer: Layer } | GroupProps);

/** From the top down, with each group's own row above its layers. */
function rowsOf(world: World, folded: readonly string[]): Row[] {
  return world.layers.toReversed().flatMap((layer): Row[] => {
    const group = findGroup(world, layer.group);
    const own = { id: layer.id, layer };
    if (!group) return [own];
    const members = membersOf(world, group);
    return [
      ...(layer === members.at(-1) ? [{ id: group.id, group, members }] : []),
      ...(folded.includes(group.id) ? [] : [own]),
    ];
  });
}

const layersOf = (row: Row): readonly Layer[] => ('layer' in row ? [row.layer] : row.members);

/** The gap above a group's layer is within the group. Any other is outside. */
function placingAt(rows: readonly Row[], gap: number): Placing {
  const row = rows[gap];
  if (!row) return { neighbour: layersOf(rows[gap - 1])[0], side: 'below', group: null };
  return { neighbour: layersOf(row).at(-1)!, side: 'above', group: 'layer' in row ? row.layer.group : null };
}

export function LayerStack(): ReactNode {
  const world = useDocument((document) => currentWorld(document)!);
  const { selectedId, alsoSelected, folded } = useEditor();
  const rows = rowsOf(world, folded);
  const selected = [...alsoSelected, selectedId].flatMap((id) =>
    rows.filter((row) => row.id === id).map((row) => row.id),
  );
  const { dragAndDropHooks } = useDragAndDrop({
    getItems: (keys) => [...keys].map((key) => ({ 'application/x-fellform-layer': String(key) })),
    onReorder({ keys, target }) {
      const layers = rows.filter(({ id }) => keys.has(id)).flatMap(layersOf);
      const index = rows.findIndex(({ id }) => id === target.key);
      const row = rows[index];
      // Just under a layer that is in no group, that layer says which stage is meant.
      const isUnder = target.dropPosition === 'after' && 'layer' in row && !row.layer.group;
      const placing: Placing = isUnder
        ? { neighbour: row.layer, side: 'below', group: null }
        : placingAt(rows, index + Number(target.dropPosition === 'after'));
      if (layers.every(unlocked)) place([...new Set(layers)], placing);
    },
  });

  return (
    <>
      <GridList
        className="list layer-list"
        aria-label="Layers"
        items={rows}
        selectionMode="multiple"
        selectionBehavior="replace"
        disallowEmptySelection
        disallowTypeAhead
        selectedKeys={selected}
        onSelectionChange={(keys) =>
          selectSeveral(keys === 'all' ? rows.map(({ id }) => id) : [...keys].map(String))
        }
        dragAndDropHooks={dragAndDropHooks}
        renderEmptyState={() => (
          <p className="empty">Bare, level ground. Pick a brush on the left, or add a layer.</p>
        )}
      >
        {(row) => ('layer' in row ? <LayerRow layer={row.layer} /> : <GroupRow {...row} />)}
      </GridList>
      <div className="stack-actions">
        <CommandMenu groups={[Object.values(ADD_COMMANDS), PATTERN_MENUS]}>
          <Button className="button">
            <Plus aria-hidden /> Add layer
          </Button>
        </CommandMenu>
        <ToggleButton
          className="button quiet"
          isSelected={selected.length === 0}
          onPress={() => select(null)}
        >
          <Globe aria-hidden /> World
        </ToggleButton>
        <span className="spacer" />
        <CommandButton command={STACK_COMMANDS.group} icon={FolderPlus} />
        <CommandButton command={COMMANDS.duplicate} icon={Copy} />
        <CommandButton command={COMMANDS.remove} icon={Trash2} />
      </div>
    </>
  );
}
