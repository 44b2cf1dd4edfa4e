import type { ReactNode } from 'react';
import { RADIUS_RANGE } from '../../../shared/brushes/stroke';
import type { NumberControl } from '../../../shared/world/controls';
import { findLayer } from '../../../shared/world/stack';
import { currentWorld, useDocument } from '../../store/document';
import { useEditor } from '../../store/editor';
import { brushStrength, setBrushRadius, setBrushStrength, WEAKEST_BRUSH } from '../../tools/brushSettings';
import { TOOLS } from '../../tools/catalogue';
import { Setting } from './Setting';

const SIZE: NumberControl = {
  type: 'number',
  label: 'Brush size',
  help: 'Width of the brush.',
  unit: 'm',
  min: 2 * RADIUS_RANGE[0],
  max: 2 * RADIUS_RANGE[1],
  usual: [10, 10_000],
  default: 400,
};

const STRENGTH: NumberControl = {
  type: 'number',
  label: 'Brush strength',
  help: 'Effect of one pass.',
  unit: '%',
  min: WEAKEST_BRUSH,
  max: 1,
  usual: [0, 1],
  default: 1,
};

export function BrushOptions(): ReactNode {
  const { paints } = TOOLS[useEditor(({ tool }) => tool)];
  const radius = useEditor(({ brushRadius }) => brushRadius);
  const strength = useEditor(brushStrength);
  const selectedId = useEditor((editor) => editor.selectedId);
  const masked = useDocument((document) => findLayer(currentWorld(document)!, selectedId)?.name);
  return (
    <>
      {paints === 'mask' && <span>{masked ?? 'Select a layer'}</span>}
      <Setting name="Size" control={SIZE} value={2 * radius} set={(size) => setBrushRadius(size / 2)} />
      <Setting name="Strength" control={STRENGTH} value={strength} set={setBrushStrength} />
    </>
  );
}
