import { Contrast, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ToggleControl } from '../../shared/world/controls';
import { KINDS, layerBasics, type Layer } from '../../shared/world/layer';
import { updateLayer } from '../../shared/world/stack';
import { canBeEroded, toggleEroded } from '../commands/layers';
import { COMMANDS, TOOL_COMMANDS } from '../commands/registry';
import { useResults } from '../store/results';
import { ControlRow } from './controls/ControlRow';
import { CommandButton } from './controls/IconButton';
import { SchemaRows } from './DocumentControls';
import { TOOL_ICONS } from './icons';
import { SpringRows } from './SpringRows';

const ERODED: ToggleControl = {
  type: 'toggle',
  label: COMMANDS.erodeStrokes.label,
  default: false,
  help: 'Puts the layer under the erosion, which then reworks it. Otherwise it stays exactly as drawn.',
};

export function LayerInspector({ layer }: { layer: Layer }): ReactNode {
  const { help, weightMeans, params } = KINDS[layer.kind];
  const error = useResults(({ layers }) => layers[layer.id]?.error);
  return (
    <>
      <h2>{layer.name}</h2>
      <p className="help">{help}</p>
      {error && <p className="error-box">{error}</p>}
      {canBeEroded(layer) && (
        <ControlRow
          control={ERODED}
          value={layer.stage === 'shape'}
          disabled={layer.locked}
          onCommit={() => toggleEroded(layer)}
        />
      )}
      <SchemaRows
        schema={params}
        values={layer.params}
        disabled={layer.locked}
        write={(world, change) =>
          updateLayer(world, layer.id, (draft) => void Object.assign(draft.params, change))
        }
      />
      {'springs' in layer.params && <SpringRows layer={layer} />}
      <hr />
      <SchemaRows
        schema={layerBasics}
        values={layer}
        disabled={layer.locked}
        write={(world, change) => updateLayer(world, layer.id, (draft) => void Object.assign(draft, change))}
      />
      <div className="control-row">
        <span>Mask</span>
        <div>
          <CommandButton command={TOOL_COMMANDS.maskOut} icon={TOOL_ICONS.maskOut} />
          <CommandButton command={TOOL_COMMANDS.maskIn} icon={TOOL_ICONS.maskIn} />
          <CommandButton command={COMMANDS.invertMask} icon={Contrast} />
          <CommandButton command={COMMANDS.removeMask} icon={Trash2} />
        </div>
      </div>
      <p className="help">Strength and mask set {weightMeans[0].toLowerCase() + weightMeans.slice(1)}.</p>
    </>
  );
}
