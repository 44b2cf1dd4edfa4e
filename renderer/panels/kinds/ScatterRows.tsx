import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { MOST_SPECIES } from '../../../shared/species/species';
import { controlsOf } from '../../../shared/world/controls';
import { scatteredSchema } from '../../../shared/world/kinds/scatter';
import type { Layer } from '../../../shared/world/layer';
import { withThings } from '../../../shared/world/scattering';
import { TOOL_COMMANDS } from '../../commands/tools';
import { edit } from '../../store/document';
import { useCatalogue } from '../../store/species';
import { TOOLS } from '../../tools/catalogue';
import { CommandButton, IconButton } from '../controls/IconButton';
import { DocumentRow } from '../DocumentControls';
import { SpeciesPicker, StudioButton } from '../studio/SpeciesPicker';

const [[, AMOUNT]] = controlsOf(scatteredSchema);

/** What a Scatter layer strews, and how much of each. */
export function ScatterRows({ layer }: { layer: Layer }): ReactNode {
  const catalogue = useCatalogue();
  if (layer.kind !== 'scatter') return null;
  const { things } = layer.params;
  const add = (id: string): void =>
    edit(`Add to ${layer.name}`, (world) =>
      withThings(world, layer.id, [...things, { species: id, amount: 1 }]),
    );
  return (
    <>
      <div className="list-heading">
        <span>Rocks and logs</span>
        <CommandButton command={TOOL_COMMANDS.scatter} icon={TOOLS.scatter.icon} />
        <CommandButton command={TOOL_COMMANDS.unscatter} icon={TOOLS.unscatter.icon} />
      </div>
      {things.length === 0 && <p className="help">Nothing is scattered until you add a rock or a log.</p>}
      {things.map((thing, index) => {
        const species = catalogue.find(({ id }) => id === thing.species);
        const name = species?.name ?? `${thing.species} (missing)`;
        return (
          <div key={thing.species} className="row-with-button">
            <DocumentRow
              control={{ ...AMOUNT, label: name }}
              value={thing.amount}
              disabled={layer.locked}
              write={(world, value) =>
                withThings(world, layer.id, things.with(index, { ...thing, amount: Number(value) }))
              }
            />
            {species && <StudioButton species={species} />}
            <IconButton
              icon={Trash2}
              label={`Remove ${name}`}
              disabled={layer.locked}
              onPress={() =>
                edit(`Remove ${name}`, (world) => withThings(world, layer.id, things.toSpliced(index, 1)))
              }
            />
          </div>
        );
      })}
      <SpeciesPicker
        label="Add a rock or log"
        value={null}
        roles={['rock', 'log']}
        except={things.map(({ species }) => species)}
        disabled={layer.locked || things.length >= MOST_SPECIES}
        onChange={add}
      />
    </>
  );
}
