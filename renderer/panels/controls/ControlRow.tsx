import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Control, ControlValue } from '../../../shared/world/controls';
import { IconButton } from './IconButton';
import { NumberField } from './NumberField';

export interface ControlRowProps {
  readonly control: Control;
  readonly value: ControlValue;
  readonly disabled?: boolean;
  readonly onDraft?: (value: number | null) => void;
  readonly onCommit: (value: ControlValue) => void;
}

function Input({ control, value, disabled, onCommit, onDraft }: ControlRowProps): ReactNode {
  const named = { 'aria-label': control.label, disabled };
  switch (control.type) {
    case 'number': {
      const draft = onDraft ?? ((passing: number | null) => passing !== null && onCommit(passing));
      return (
        <NumberField
          control={control}
          value={Number(value)}
          disabled={disabled}
          onDraft={draft}
          onCommit={onCommit}
        />
      );
    }
    case 'toggle':
      return (
        <input
          {...named}
          type="checkbox"
          checked={Boolean(value)}
          onChange={({ target }) => onCommit(target.checked)}
        />
      );
    case 'choice':
      return (
        <select {...named} value={String(value)} onChange={({ target }) => onCommit(target.value)}>
          {Object.entries(control.options).map(([option, label]) => (
            <option key={option} value={option}>
              {label}
            </option>
          ))}
        </select>
      );
  }
}

/** Any parameter, from its description alone. */
export function ControlRow(props: ControlRowProps): ReactNode {
  const { control, value, disabled, onCommit } = props;
  return (
    <div className="control-row" title={control.help}>
      <span>{control.label}</span>
      <Input {...props} />
      {value !== control.default && !disabled && (
        <IconButton
          icon={RotateCcw}
          label={`Reset ${control.label}`}
          onPress={() => onCommit(control.default)}
        />
      )}
    </div>
  );
}
