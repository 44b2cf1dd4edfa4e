import type { ReactNode } from 'react';
import type { Slider } from '../../shared/grammar/grammar';
import { clamp } from '../../shared/math/scalar';
import type { World } from '../../shared/world/world';
import { DocumentRow } from './DocumentControls';

interface GrammarSlidersProps {
  readonly sliders: readonly Slider[];
  readonly values: Readonly<Record<string, number>>;
  readonly disabled: boolean;
  readonly write: (world: World, values: Record<string, number>) => World;
}

/** A row for each slider that some rules declare. */
export function GrammarSliders({ sliders, values, disabled, write }: GrammarSlidersProps): ReactNode {
  if (sliders.length === 0)
    return (
      <p className="help">
        Its rules declare no sliders. A line such as <code>slider tall "Height" 0 1 0.3</code> adds one.
      </p>
    );
  return sliders.map(({ name, control }) => (
    <DocumentRow
      key={name}
      control={control}
      value={clamp(Object.hasOwn(values, name) ? values[name] : control.default, control.min, control.max)}
      disabled={disabled}
      write={(world, value) => write(world, { ...values, [name]: Number(value) })}
    />
  ));
}
