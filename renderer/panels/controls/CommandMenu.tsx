import { Check, ChevronRight } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import {
  Keyboard,
  Menu,
  MenuItem,
  MenuTrigger,
  Popover,
  Separator,
  SubmenuTrigger,
} from 'react-aria-components';
import type { Command } from '../../commands/command';
import { runCommand, type MenuGroups, type Submenu } from '../../commands/registry';
import { shortcutLabel } from '../../commands/shortcuts';
import { useCommand } from '../useCommand';

export function CommandItem({ command, before }: { command: Command; before?: () => void }): ReactNode {
  const { enabled, checked } = useCommand(command);
  const run = (): void => {
    before?.();
    runCommand(command);
  };
  return (
    <MenuItem
      className="menu-item"
      id={command.label}
      textValue={command.label}
      isDisabled={!enabled}
      onAction={run}
    >
      <span className="tick">{checked && <Check aria-label="on" />}</span>
      {command.label}
      {command.shortcuts && <Keyboard>{shortcutLabel(command.shortcuts[0])}</Keyboard>}
    </MenuItem>
  );
}

function CommandSubmenu({ label, commands }: Submenu): ReactNode {
  return (
    <SubmenuTrigger>
      <MenuItem className="menu-item" textValue={label}>
        <span className="tick" />
        {label}
        <ChevronRight className="opens" aria-hidden />
      </MenuItem>
      <Popover className="popover" offset={0}>
        <Menu className="menu">
          {commands.map((command) => (
            <CommandItem key={command.label} command={command} />
          ))}
        </Menu>
      </Popover>
    </SubmenuTrigger>
  );
}

interface MenuProps {
  readonly groups: MenuGroups;
  /** Beside its button, a long menu has the whole height of the window. */
  readonly placement?: 'bottom start' | 'left';
  readonly children: ReactNode;
}

/** A menu of commands in groups, opened by its child. */
export function CommandMenu({ groups, placement = 'bottom start', children }: MenuProps): ReactNode {
  return (
    <MenuTrigger>
      {children}
      <Popover className="popover" placement={placement} offset={2}>
        <Menu className="menu">
          {groups
            .filter((group) => group.length > 0)
            .map((group, index) => (
              <Fragment key={group[0].label}>
                {index > 0 && <Separator />}
                {group.map((entry) =>
                  'commands' in entry ? (
                    <CommandSubmenu key={entry.label} {...entry} />
                  ) : (
                    <CommandItem key={entry.label} command={entry} />
                  ),
                )}
              </Fragment>
            ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
