// The selected settlement's rules, beside the view, so that the village changes as they are typed.
import { X } from 'lucide-react';
import { lazy, Suspense, useRef, type ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { STYLE_RULES } from '../../shared/buildings/styleRules';
import { STYLES } from '../../shared/buildings/styles';
import type { Problem } from '../../shared/grammar/source';
import { findLayer, withParams } from '../../shared/world/stack';
import { useBuildingChoices, type SettlementLayer } from '../store/buildingChoices';
import { engine } from '../store/connection';
import { currentWorld, draft, edit, useDocument, type Change } from '../store/document';
import { useEditor } from '../store/editor';
import '../styles/buildingRules.css';
import { IconButton } from './controls/IconButton';

const GrammarEditor = lazy(() => import('./studio/GrammarEditor'));

function Rules({ layer }: { layer: SettlementLayer }): ReactNode {
  const { style, rules, lastGoodRules, sliders, parts } = layer.params;
  const lastGood = useRef(lastGoodRules);
  const own = (text: string): string => (text === STYLE_RULES[style] || text.trim() === '' ? '' : text);
  const writing =
    (text: string): Change =>
    (world) =>
      withParams(world, layer, { rules: own(text), lastGoodRules: own(text) && lastGood.current });
  const problemsIn = async (text: string): Promise<readonly Problem[]> => {
    const problems = await engine.request('checkShapes', {
      text,
      sliders,
      fileNames: parts.map(({ fileName }) => fileName),
    });
    if (!problems.some(({ severity }) => severity === 'error')) lastGood.current = own(text);
    return problems;
  };
  return (
    <section className="building-rules" aria-label="Building rules">
      <header>
        <h2>Rules of {layer.name}</h2>
        {rules && (
          <Button
            className="button quiet"
            isDisabled={layer.locked}
            onPress={() => edit(`Revert ${layer.name}’s rules`, writing(''))}
          >
            Back to {STYLES[style].label}
          </Button>
        )}
        <IconButton
          icon={X}
          label="Close the rules"
          onPress={() => useBuildingChoices.setState({ showsRules: false })}
        />
      </header>
      <Suspense>
        <GrammarEditor
          key={parts.map(({ asset }) => asset).join()}
          label="Rules of the buildings"
          text={rules || STYLE_RULES[style]}
          dialect="buildings"
          problemsIn={problemsIn}
          whenEmpty="Without rules, the style’s own are used."
          disabled={layer.locked}
          onDraft={(text) => draft(writing(text))}
          onCommit={(text) => edit(`Change ${layer.name}’s rules`, writing(text))}
        />
      </Suspense>
    </section>
  );
}

export function BuildingRules(): ReactNode {
  const selectedId = useEditor((editor) => editor.selectedId);
  const isOpen = useBuildingChoices(({ showsRules }) => showsRules);
  const layer = useDocument((document) =>
    isOpen ? findLayer(currentWorld(document)!, selectedId) : undefined,
  );
  return layer?.kind === 'settlement' && <Rules key={layer.id} layer={layer} />;
}
