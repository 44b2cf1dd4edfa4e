import type { ReactNode } from 'react';
import { barkSchema, lookSchema } from '../../../shared/species/look';
import type { World } from '../../../shared/world/world';
import { Section } from '../controls/Section';
import { SchemaRows } from '../DocumentControls';
import { ColourRows } from './ColourRows';
import { changed, type Editing } from './editing';

export function LookTab({ species, disabled }: Editing): ReactNode {
  const { look } = species;
  const write = (world: World, change: object): World =>
    changed(world, species, { look: { ...look, ...change } });
  const sections = {
    'Leaves and blooms': { schema: lookSchema, values: look, write },
    'Trunk and limbs': {
      schema: barkSchema,
      values: look.bark,
      write: (world: World, change: object) => write(world, { bark: { ...look.bark, ...change } }),
    },
  };
  return Object.entries(sections).map(([title, rows]) => (
    <Section key={title} title={title}>
      <ColourRows {...rows} disabled={disabled} />
      <SchemaRows {...rows} disabled={disabled} />
    </Section>
  ));
}
