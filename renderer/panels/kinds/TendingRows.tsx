// What has been placed and sampled in a forest.
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Layer, LayerOf } from '../../../shared/world/layer';
import { updateLayer } from '../../../shared/world/stack';
import { heroSchema } from '../../../shared/brushes/tending';
import { TOOL_COMMANDS } from '../../commands/tools';
import { edit } from '../../store/document';
import { useCatalogue } from '../../store/species';
import { TOOLS } from '../../tools/catalogue';
import { removePin, useChosenPin, withPin } from '../../tools/pins/pinTool';
import { HEROES } from '../../tools/pins/sorts';
import { Choice } from '../controls/Choice';
import { CommandButton, IconButton } from '../controls/IconButton';
import { Section } from '../controls/Section';
import { SchemaRows } from '../DocumentControls';
import { SpeciesPicker } from '../studio/SpeciesPicker';

type Forest = Layer & LayerOf<'ecosystem'>;

function HeroRows({ layer }: { layer: Forest }): ReactNode {
  const catalogue = useCatalogue();
  const { heroes } = layer.params;
  const index = Math.min(
    useChosenPin((chosen) => chosen.index),
    heroes.length - 1,
  );
  if (heroes.length === 0) return <p className="help">A hero plant stands exactly where it is put.</p>;
  const hero = heroes[index];
  const nameOf = (id: string): string => catalogue.find((species) => species.id === id)?.name ?? id;
  return (
    <>
      <div className="list-heading">
        <Choice
          label="Hero plant to edit"
          value={String(index)}
          options={heroes.map(({ species }, i) => [String(i), `${i + 1}. ${nameOf(species)}`])}
          onChange={(value) => useChosenPin.setState({ index: Number(value) })}
        />
        <IconButton
          icon={Trash2}
          label="Remove hero plant"
          disabled={layer.locked}
          onPress={() => removePin(HEROES, layer, index)}
        />
      </div>
      <div className="control-row">
        <span>Species</span>
        <SpeciesPicker
          label="Hero’s species"
          value={hero.species}
          disabled={layer.locked}
          onChange={(species) =>
            edit('Change species', (world) => withPin(HEROES, world, layer, index, { ...hero, species }))
          }
        />
      </div>
      <SchemaRows
        schema={heroSchema}
        values={hero}
        disabled={layer.locked}
        write={(world, change) => withPin(HEROES, world, layer, index, { ...hero, ...change })}
      />
    </>
  );
}

function SampleRows({ layer }: { layer: Forest }): ReactNode {
  const { patches, strokes } = layer.params;
  if (patches.length === 0) return <p className="help">Sample a wood to paint more like it.</p>;
  return patches.map(({ name, groups }) => {
    const others = {
      patches: patches.filter((patch) => patch.name !== name),
      strokes: strokes.filter(({ sows }) => !sows || !('patch' in sows) || sows.patch !== name),
    };
    const label = `Remove ${name}${others.strokes.length < strokes.length ? ' and its strokes' : ''}`;
    return (
      <div key={name} className="species-row">
        <span>{name}</span>
        <small>{new Set(groups.map(({ species }) => species)).size} species</small>
        <IconButton
          icon={Trash2}
          label={label}
          disabled={layer.locked}
          onPress={() =>
            edit(label, (world) =>
              updateLayer(world, layer.id, ({ params }) => void Object.assign(params, others)),
            )
          }
        />
      </div>
    );
  });
}

export function TendingRows({ layer }: { layer: Layer }): ReactNode {
  if (layer.kind !== 'ecosystem') return null;
  return (
    <>
      <Section
        title="Hero plants"
        actions={<CommandButton command={TOOL_COMMANDS.hero} icon={TOOLS.hero.icon} />}
      >
        <HeroRows layer={layer} />
      </Section>
      <Section
        title="Samples"
        actions={<CommandButton command={TOOL_COMMANDS.sample} icon={TOOLS.sample.icon} />}
      >
        <SampleRows layer={layer} />
      </Section>
    </>
  );
}
