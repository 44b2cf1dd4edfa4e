import type { ReactNode } from 'react';
import type { z } from 'zod';
import type { Colour } from '../../../shared/landscape/picture';
import { coloursOf } from '../../../shared/species/look';
import type { World } from '../../../shared/world/world';
import { ColourRow } from '../controls/ColourRow';

interface ColourRowsProps {
  readonly schema: z.ZodObject;
  readonly values: Readonly<Record<string, unknown>>;
  readonly disabled: boolean;
  readonly write: (world: World, change: Record<string, Colour>) => World;
}

/** A row for each colour of a schema. */
export function ColourRows({ schema, values, disabled, write }: ColourRowsProps): ReactNode {
  return coloursOf(schema).map(([name, label]) => (
    <ColourRow
      key={name}
      label={label}
      colour={values[name] as Colour}
      disabled={disabled}
      write={(world, colour) => write(world, { [name]: colour })}
    />
  ));
}
