import type { ReactNode } from 'react';
import type { NumberControl } from '../../../shared/world/controls';
import { NumberField } from '../controls/NumberField';

/** A number in the bar of tool options. */
export function Setting({
  name,
  control,
  value,
  set,
}: {
  name: string;
  control: NumberControl;
  value: number;
  set: (value: number) => void;
}): ReactNode {
  return (
    <div title={control.help}>
      {name}
      <NumberField
        control={control}
        value={value}
        onDraft={(passing) => passing !== null && set(passing)}
        onCommit={set}
      />
    </div>
  );
}
