import { Html } from '@react-three/drei';
import type { ReactNode } from 'react';
import { groundAt } from '../../shared/landscape/sampling';
import { findLayer } from '../../shared/world/stack';
import { useShownGround } from '../panels/useShownGround';
import { currentWorld, useDocument } from '../store/document';
import { useEditor } from '../store/editor';
import { TOOLS } from '../tools/catalogue';
import { SPRINGS } from '../tools/pins/sorts';
import { layerInHand } from '../tools/strokeTarget';

/** Marks the springs of the selected layer, or of the one that the spring tool would change. */
export function SpringPins(): ReactNode {
  const tool = useEditor((editor) => editor.tool);
  const selectedId = useEditor((editor) => editor.selectedId);
  const layer = useDocument((document) => {
    const world = currentWorld(document)!;
    return TOOLS[tool].machine === 'spring'
      ? layerInHand(world, selectedId, 'water')
      : findLayer(world, selectedId);
  });
  const shown = useShownGround();
  if (!shown) return null;
  return SPRINGS.listOf(layer).map(({ x, y }, index) => (
    <Html
      key={index}
      position={[x, y, groundAt(shown, x, y)]}
      center
      zIndexRange={[1, 0]}
      style={{ pointerEvents: 'none' }}
    >
      <span className="spring-pin">{index + 1}</span>
    </Html>
  ));
}
