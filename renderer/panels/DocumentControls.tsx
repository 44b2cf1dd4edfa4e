// Inspector rows that edit the document: a drag is a draft until it ends, and then one named step.
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { z } from 'zod';
import { controlsOf, type Control, type ControlValue } from '../../shared/world/controls';
import type { World } from '../../shared/world/world';
import { draft, edit } from '../store/document';
import { ControlRow } from './controls/ControlRow';

interface DocumentRowProps {
  readonly control: Control;
  readonly value: ControlValue;
  readonly disabled?: boolean;
  readonly write: (world: World, value: ControlValue) => World;
}

export function DocumentRow({ write, ...row }: DocumentRowProps): ReactNode {
  return (
    <ControlRow
      {...row}
      onDraft={(value) => draft(value === null ? null : (world) => write(world, value))}
      onCommit={(value) => edit(`Change ${row.control.label.toLowerCase()}`, (world) => write(world, value))}
    />
  );
}

interface SchemaRowsProps {
  readonly schema: z.ZodObject;
  /** Which of its parameters. By default, all. */
  readonly only?: (name: string) => boolean;
  readonly values: Readonly<Record<string, unknown>>;
  readonly disabled?: boolean;
  readonly write: (world: World, change: Record<string, ControlValue>) => World;
}

/** A row for each parameter of a schema, with the advanced ones folded away. */
export function SchemaRows({
  schema,
  only = () => true,
  values,
  disabled,
  write,
}: SchemaRowsProps): ReactNode {
  const [main, advanced] = [false, true].map((wanted) =>
    controlsOf(schema)
      .filter(([name]) => only(name))
      .filter(([, control]) => (control.advanced ?? false) === wanted && (control.matters?.(values) ?? true))
      .map(([name, control]) => (
        <DocumentRow
          key={name}
          control={control}
          value={values[name] as ControlValue}
          disabled={disabled}
          write={(world, value) => write(world, { [name]: value })}
        />
      )),
  );
  return (
    <>
      {main}
      {advanced.length > 0 && (
        <details>
          <summary>
            <ChevronRight aria-hidden />
            More
          </summary>
          {advanced}
        </details>
      )}
    </>
  );
}
