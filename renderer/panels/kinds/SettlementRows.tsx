// The picked building, the sliders of a settlement's rules, and the parts that those can insert.
import { FileUp, Trash2 } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { isDeleted, isKept } from '../../../shared/buildings/lotEdits';
import { STYLE_RULES } from '../../../shared/buildings/styleRules';
import { checkShapes } from '../../../shared/grammar/shapes/checkShapes';
import type { Layer } from '../../../shared/world/layer';
import { formatCount } from '../../../shared/world/quantity';
import { withParams } from '../../../shared/world/stack';
import { BUILDING_COMMANDS, editLot, verbOf } from '../../commands/buildings';
import { attempt } from '../../commands/command';
import { TOOL_COMMANDS } from '../../commands/tools';
import { pickedLot, useBuildingChoices, type SettlementLayer } from '../../store/buildingChoices';
import { edit } from '../../store/document';
import { useEditor } from '../../store/editor';
import { useResults } from '../../store/results';
import { TOOLS } from '../../tools/catalogue';
import { CommandButton, IconButton } from '../controls/IconButton';
import { Section } from '../controls/Section';
import { GrammarSliders } from '../GrammarSliders';

const reveal = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' });

function PickedRows({ layer }: { layer: SettlementLayer }): ReactNode {
  const choices = useBuildingChoices();
  const isPicking = useEditor(({ tool }) => tool === 'building');
  const lot = useResults((results) => (isPicking ? pickedLot(layer.id, choices, results) : undefined));
  const count = useResults(
    ({ settlements }) => settlements.find(({ layerId }) => layerId === layer.id)?.buildings.length ?? 0,
  );
  const barred = { reroll: isKept, lock: isDeleted, delete: isKept };
  return (
    <>
      <div className="list-heading">
        <span>{count === 1 ? '1 building' : `${formatCount(count)} buildings`}</span>
        <CommandButton command={TOOL_COMMANDS.building} icon={TOOLS.building.icon} />
      </div>
      {lot && (
        <div key={lot.x} ref={reveal} className="button-row" role="group" aria-label="Picked building">
          {(['reroll', 'lock', 'delete'] as const).map((name) => (
            <Button
              key={name}
              className="button"
              isDisabled={layer.locked || barred[name](layer.params, lot)}
              onPress={() => attempt(() => editLot(name, layer, lot))}
            >
              {verbOf(name, layer, lot)}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

function RuleRows({ layer }: { layer: SettlementLayer }): ReactNode {
  const { style, rules, sliders: values, parts } = layer.params;
  const { sliders } = useMemo(() => checkShapes(rules || STYLE_RULES[style], []), [rules, style]);
  return (
    <Section
      title="Building rules"
      actions={<CommandButton command={BUILDING_COMMANDS.importPart} icon={FileUp} />}
    >
      <GrammarSliders
        sliders={sliders}
        values={values}
        disabled={layer.locked}
        write={(world, changed) => withParams(world, layer, { sliders: changed })}
      />
      {parts.map(({ fileName }, index) => (
        <div key={fileName} className="list-heading">
          <span>{fileName}</span>
          <IconButton
            icon={Trash2}
            label={`Remove ${fileName}`}
            disabled={layer.locked}
            onPress={() =>
              edit(`Remove ${fileName}`, (world) =>
                withParams(world, layer, { parts: parts.toSpliced(index, 1) }),
              )
            }
          />
        </div>
      ))}
      <Button className="button" onPress={() => useBuildingChoices.setState({ showsRules: true })}>
        Edit the rules
      </Button>
    </Section>
  );
}

export function SettlementRows({ layer }: { layer: Layer }): ReactNode {
  if (layer.kind !== 'settlement') return null;
  return (
    <>
      <PickedRows layer={layer} />
      <RuleRows layer={layer} />
    </>
  );
}
