import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { Species } from '../../../shared/species/species';
import { engine } from '../../store/connection';
import { draft, edit } from '../../store/document';
import { orSayWhy } from '../../store/notices';
import { Choice } from '../controls/Choice';
import { changed, type Editing } from './editing';

const GrammarEditor = lazy(() => import('./GrammarEditor'));

const PARTS = { plant: 'The plant', twig: 'The twig on its leaf cards' };

export function RulesTab({ species, disabled }: Editing): ReactNode {
  const [wanted, setPart] = useState('plant');
  const { id, name, form, look } = species;
  const plant = form.model === 'grammar' && wanted === 'plant' ? form : null;
  const withText = (text: string): Partial<Species> =>
    plant ? { form: { ...plant, grammar: text } } : { look: { ...look, twig: text } };
  return (
    <>
      <Choice
        label="Rules of"
        value={plant ? 'plant' : 'twig'}
        options={Object.entries(PARTS).filter(([part]) => part === 'twig' || form.model === 'grammar')}
        onChange={setPart}
      />
      <Suspense>
        <GrammarEditor
          key={`${id} ${Boolean(plant)}`}
          label={plant ? 'Rules of the plant' : 'Rules of the twig'}
          text={plant?.grammar ?? look.twig}
          dialect="plants"
          problemsIn={(text) => engine.request('checkGrammar', { text, sliders: plant?.sliders ?? {} })}
          whenEmpty={plant ? undefined : 'Without rules, a card shows a single leaf.'}
          disabled={disabled}
          onDraft={(text) => orSayWhy(() => draft((world) => changed(world, species, withText(text))))}
          onCommit={(text) =>
            orSayWhy(() => edit(`Change ${name}’s rules`, (world) => changed(world, species, withText(text))))
          }
        />
      </Suspense>
    </>
  );
}
