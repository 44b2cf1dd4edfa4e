// The sliders of a species' form: those that its grammar declares, or its model's own.
import { useMemo, type ReactNode } from 'react';
import { checkGrammar } from '../../../shared/grammar/checkGrammar';
import { clamp } from '../../../shared/math/scalar';
import { formSchema, type FormOf } from '../../../shared/species/form';
import { traitsSchema } from '../../../shared/species/traits';
import type { World } from '../../../shared/world/world';
import { DocumentRow, SchemaRows } from '../DocumentControls';
import { ColourRows } from './ColourRows';
import { changed, type Editing } from './editing';

const HEIGHT = traitsSchema.pick({ height: true });

function GrammarSliders({ species, disabled, form }: Editing & { form: FormOf<'grammar'> }): ReactNode {
  const { sliders } = useMemo(() => checkGrammar(form.grammar), [form.grammar]);
  if (sliders.length === 0)
    return (
      <p className="help">
        Its rules declare no sliders. A line such as <code>slider droop "Droop" 0 1 0.3</code> adds one.
      </p>
    );
  return sliders.map(({ name, control }) => (
    <DocumentRow
      key={name}
      control={control}
      value={clamp(
        Object.hasOwn(form.sliders, name) ? form.sliders[name] : control.default,
        control.min,
        control.max,
      )}
      disabled={disabled}
      write={(world, value) =>
        changed(world, species, { form: { ...form, sliders: { ...form.sliders, [name]: Number(value) } } })
      }
    />
  ));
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
      {form.model === 'grammar' && <GrammarSliders species={species} disabled={disabled} form={form} />}
      {form.model === 'mesh' && (
        <p className="help">Imported from {form.fileName}, which the project now holds.</p>
      )}
      <ColourRows {...rows} />
      <SchemaRows {...rows} />
    </>
  );
}
