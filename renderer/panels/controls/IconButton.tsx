import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, ToggleButton, Tooltip, TooltipTrigger, type TooltipProps } from 'react-aria-components';
import type { Command } from '../../commands/command';
import { runCommand } from '../../commands/registry';
import { shortcutLabel } from '../../commands/shortcuts';
import { useCommand } from '../useCommand';

const TOOLTIP_DELAY_MS = 450;

interface IconButtonProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly onPress?: () => void;
  readonly shortcut?: string;
  /** Makes it a toggle. */
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly placement?: TooltipProps['placement'];
}

export function IconButton({
  icon: Icon,
  label,
  onPress,
  shortcut,
  pressed,
  disabled,
  placement,
}: IconButtonProps): ReactNode {
  const props = {
    className: 'icon-button',
    'aria-label': label,
    isDisabled: disabled,
    onPress,
    children: <Icon aria-hidden />,
  };
  return (
    <TooltipTrigger delay={TOOLTIP_DELAY_MS} closeDelay={0}>
      {pressed === undefined ? <Button {...props} /> : <ToggleButton {...props} isSelected={pressed} />}
      <Tooltip className="tooltip" placement={placement ?? 'bottom'} offset={6}>
        {label} {shortcut && <kbd>{shortcutLabel(shortcut)}</kbd>}
      </Tooltip>
    </TooltipTrigger>
  );
}

export function CommandButton({
  command,
  ...look
}: { command: Command } & Pick<IconButtonProps, 'icon' | 'placement'>): ReactNode {
  const { enabled, checked } = useCommand(command);
  return (
    <IconButton
      {...look}
      label={command.label}
      shortcut={command.shortcuts?.[0]}
      pressed={command.checked && checked}
      disabled={!enabled}
      onPress={() => runCommand(command)}
    />
  );
}
