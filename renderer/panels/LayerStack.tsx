import { Copy, Globe, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, GridList, ToggleButton, useDragAndDrop } from 'react-aria-components';
import { findLayer } from '../../shared/world/stack';
import { placeBeside } from '../commands/layers';
import { ADD_COMMANDS, COMMANDS } from '../commands/registry';
import { currentWorld, useDocument } from '../store/document';
import { select, useEditor } from '../store/editor';
import { CommandMenu } from './controls/CommandMenu';
import { CommandButton } from './controls/IconButton';
import { LayerRow } from './LayerRow';

export function LayerStack(): ReactNode {
  const world = useDocument((document) => currentWorld(document)!);
  const selected = findLayer(
    world,
    useEditor(({ selectedId }) => selectedId),
  );
  const { dragAndDropHooks } = useDragAndDrop({
    getItems: (keys) => [...keys].map((key) => ({ 'application/x-fellform-layer': String(key) })),
    onReorder({ keys, target }) {
      const [layer, neighbour] = [[...keys][0], target.key].map((key) => findLayer(world, String(key)));
      if (layer && neighbour && !layer.locked)
        placeBeside(layer, neighbour, target.dropPosition === 'before' ? 'above' : 'below');
    },
  });

  return (
    <>
      <GridList
        className="list layer-list"
        aria-label="Layers"
        items={world.layers.toReversed()}
        selectionMode="single"
        selectionBehavior="replace"
        disallowEmptySelection
        disallowTypeAhead
        selectedKeys={selected ? [selected.id] : []}
        onSelectionChange={([key]) => select(String(key))}
        dragAndDropHooks={dragAndDropHooks}
        renderEmptyState={() => (
          <p className="empty">Bare, level ground. Pick a brush on the left, or add a layer.</p>
        )}
      >
        {(layer) => <LayerRow layer={layer} />}
      </GridList>
      <div className="stack-actions">
        <CommandMenu groups={[Object.values(ADD_COMMANDS)]}>
          <Button className="button">
            <Plus aria-hidden /> Add layer
          </Button>
        </CommandMenu>
        <ToggleButton className="button quiet" isSelected={!selected} onPress={() => select(null)}>
          <Globe aria-hidden /> World
        </ToggleButton>
        <span className="spacer" />
        <CommandButton command={COMMANDS.duplicate} icon={Copy} />
        <CommandButton command={COMMANDS.remove} icon={Trash2} />
      </div>
    </>
  );
}
