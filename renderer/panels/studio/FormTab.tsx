// The sliders of a species' form: those that its grammar declares, or its model's own.
import { useMemo, type ReactNode } from 'react';
import { checkGrammar } from '../../../shared/grammar/checkGrammar';
import { formSchema, type FormOf } from '../../../shared/species/form';
import { traitsSchema } from '../../../shared/species/traits';
import type { World } from '../../../shared/world/world';
import { SchemaRows } from '../DocumentControls';
import { GrammarSliders } from '../GrammarSliders';
import { ColourRows } from './ColourRows';
import { changed, type Editing } from './editing';

const HEIGHT = traitsSchema.pick({ height: true });

function FormSliders({ species, disabled, form }: Editing & { form: FormOf<'grammar'> }): ReactNode {
  const { sliders } = useMemo(() => checkGrammar(form.grammar), [form.grammar]);
  return (
    <GrammarSliders
      sliders={sliders}
      values={form.sliders}
      disabled={disabled}
      write={(world, values) => changed(world, species, { form: { ...form, sliders: values } })}
    />
  );
}

export function FormTab({ species, disabled }: Editing): ReactNode {
  const { form, traits } = species;
  const schema = formSchema.options.find(({ shape }) => shape.model.value === form.model)!;
  const rows = {
    schema,
    values: form,
    disabled,
    write: (world: World, change: object) => changed(world, species, { form: { ...form, ...change } }),
  };
  return (
    <>
      <SchemaRows
        schema={HEIGHT}
        values={traits}
        disabled={disabled}
        write={(world, change) => changed(world, species, { traits: { ...traits, ...change } })}
      />
      {form.model === 'grammar' && <FormSliders species={species} disabled={disabled} form={form} />}
      {form.model === 'mesh' && (
        <p className="help">Imported from {form.fileName}, which the project now holds.</p>
      )}
      <ColourRows {...rows} />
      <SchemaRows {...rows} />
    </>
  );
}
