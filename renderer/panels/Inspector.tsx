import type { ReactNode } from 'react';
import { findLayer } from '../../shared/world/stack';
import { currentWorld, useDocument } from '../store/document';
import { useEditor } from '../store/editor';
import { LayerInspector } from './LayerInspector';
import { WorldInspector } from './WorldInspector';

export function Inspector(): ReactNode {
  const world = useDocument((document) => currentWorld(document)!);
  const layer = findLayer(
    world,
    useEditor(({ selectedId }) => selectedId),
  );
  return (
    <section className="inspector" aria-label="Inspector">
      {layer ? <LayerInspector key={layer.id} layer={layer} /> : <WorldInspector world={world} />}
    </section>
  );
}
