import type { ReactNode } from 'react';
import { findGroup, membersOf } from '../../shared/world/groups';
import { findLayer } from '../../shared/world/stack';
import { currentWorld, useDocument } from '../store/document';
import { useEditor } from '../store/editor';
import { GroupInspector } from './GroupInspector';
import { LayerInspector } from './LayerInspector';
import { WorldInspector } from './WorldInspector';

export function Inspector(): ReactNode {
  const world = useDocument((document) => currentWorld(document)!);
  const id = useEditor(({ selectedId }) => selectedId);
  const [layer, group] = [findLayer(world, id), findGroup(world, id)];
  return (
    <section key={id} className="inspector" aria-label="Inspector">
      {layer ? (
        <LayerInspector layer={layer} />
      ) : group ? (
        <GroupInspector group={group} members={membersOf(world, group)} />
      ) : (
        <WorldInspector world={world} />
      )}
    </section>
  );
}
