import { Map, Scan } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Separator, Toolbar } from 'react-aria-components';
import { COMMANDS, TOOL_COMMANDS } from '../commands/registry';
import { TOOL_NAMES, type ToolName } from '../tools/catalogue';
import { CommandButton } from './controls/IconButton';
import { TOOL_ICONS } from './icons';

const GROUP_STARTS: readonly ToolName[] = ['raise', 'uplift', 'plant', 'maskOut'];

export function ToolShelf(): ReactNode {
  return (
    <Toolbar className="tool-shelf" aria-label="Tools" orientation="vertical">
      {TOOL_NAMES.map((name) => (
        <Fragment key={name}>
          {GROUP_STARTS.includes(name) && <Separator />}
          <CommandButton command={TOOL_COMMANDS[name]} icon={TOOL_ICONS[name]} placement="right" />
        </Fragment>
      ))}
      <span className="spacer" />
      <CommandButton command={COMMANDS.mapView} icon={Map} placement="right" />
      <CommandButton command={COMMANDS.frameAll} icon={Scan} placement="right" />
    </Toolbar>
  );
}
