import { Contrast, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Layer } from '../../shared/world/layer';
import { MASK_COMMANDS } from '../commands/masks';
import { TOOL_COMMANDS } from '../commands/tools';
import { TOOLS } from '../tools/catalogue';
import { CommandButton } from './controls/IconButton';

export function MaskRows(_props: { layer: Layer }): ReactNode {
  return (
    <div className="control-row">
      <span>Mask</span>
      <div>
        <CommandButton command={TOOL_COMMANDS.maskOut} icon={TOOLS.maskOut.icon} />
        <CommandButton command={TOOL_COMMANDS.maskIn} icon={TOOLS.maskIn.icon} />
        <CommandButton command={MASK_COMMANDS.invertMask} icon={Contrast} />
        <CommandButton command={MASK_COMMANDS.removeMask} icon={Trash2} />
      </div>
    </div>
  );
}
