// A layer's mask in the inspector: its parts in the order in which they are applied.
import { Contrast, Eye, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { isCompound } from '../../shared/brushes/compoundMask';
import type { Layer } from '../../shared/world/layer';
import { layerMaskSchema, type LayerMask } from '../../shared/world/mask';
import { ANALYSIS_COMMANDS } from '../commands/analysis';
import { MASK_COMMANDS, RULE_COMMANDS, withMaskChanged } from '../commands/masks';
import { TOOL_COMMANDS } from '../commands/tools';
import '../styles/masks.css';
import { TOOLS } from '../tools/catalogue';
import { CommandMenu } from './controls/CommandMenu';
import { CommandButton } from './controls/IconButton';
import { SchemaRows } from './DocumentControls';
import { RegionRows } from './kinds/CurveRows';
import { PaintingPart, SourcePart } from './MaskParts';

const MASK_TOOLS = ['maskOut', 'maskIn', 'region'] as const;

function MaskContents({ layer, mask }: { layer: Layer; mask: LayerMask }): ReactNode {
  const painting = (mask.strokes.length > 0 || !isCompound(mask)) && (
    <PaintingPart layer={layer} mask={mask} />
  );
  return (
    <>
      {!mask.painting.onTop && painting}
      {mask.regions.length > 0 && <RegionRows layer={layer} />}
      {mask.sources.map((source, index) => (
        <SourcePart key={index} layer={layer} source={source} index={index} />
      ))}
      {mask.painting.onTop && painting}
      <SchemaRows
        schema={layerMaskSchema}
        values={mask}
        disabled={layer.locked}
        write={(world, change) => withMaskChanged(world, layer, (draft) => Object.assign(draft, change))}
      />
    </>
  );
}

export function MaskRows({ layer }: { layer: Layer }): ReactNode {
  const additions = [Object.values(RULE_COMMANDS), [MASK_COMMANDS.addGenerator, MASK_COMMANDS.addImage]];
  return (
    <section className="mask" aria-label="Mask">
      <header>
        <span>Mask</span>
        <CommandMenu groups={additions}>
          <Button className="button" aria-label="Add to mask" isDisabled={layer.locked}>
            <Plus aria-hidden /> Add
          </Button>
        </CommandMenu>
        {MASK_TOOLS.map((tool) => (
          <CommandButton key={tool} command={TOOL_COMMANDS[tool]} icon={TOOLS[tool].icon} />
        ))}
        <CommandButton command={ANALYSIS_COMMANDS.showMask} icon={Eye} />
        <CommandButton command={MASK_COMMANDS.invertMask} icon={Contrast} />
        <CommandButton command={MASK_COMMANDS.removeMask} icon={Trash2} />
      </header>
      {layer.mask && <MaskContents layer={layer} mask={layer.mask} />}
    </section>
  );
}
