// What the inspectors of the moving layers hold besides their parameters.
import { Diamond } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { useStore } from 'zustand';
import { significantHeight } from '../../../shared/motion/ocean';
import type { Layer } from '../../../shared/world/layer';
import { formatLength } from '../../../shared/world/quantity';
import { updateLayer } from '../../../shared/world/stack';
import { windSchema } from '../../../shared/world/weather';
import { freezeLava } from '../../commands/lava';
import { addKind } from '../../commands/layers';
import { TIMELINE_COMMANDS } from '../../commands/timeline';
import { currentWorld, useDocument } from '../../store/document';
import { useEditor } from '../../store/editor';
import { attempt } from '../../commands/command';
import { lavaFilming } from '../../store/films';
import { useResults } from '../../store/results';
import { ColourRow } from '../controls/ColourRow';
import { CommandButton } from '../controls/IconButton';
import { SchemaRows } from '../DocumentControls';
import { useRestingWorld } from '../timeline/useRestingWorld';

/** The one wind of the world, wherever it matters. */
export function WorldWindRows(): ReactNode {
  const world = useRestingWorld(useDocument((document) => currentWorld(document)!));
  return (
    <>
      <div className="list-heading">
        <span>The world’s wind</span>
        <CommandButton command={TIMELINE_COMMANDS.keyWind} icon={Diamond} />
      </div>
      <SchemaRows
        schema={windSchema}
        values={world.wind}
        write={(old, change) => ({ ...old, wind: { ...old.wind, ...change } })}
      />
    </>
  );
}

export function GrassRows({ layer }: { layer: Layer }): ReactNode {
  if (layer.kind !== 'grass') return null;
  return (
    <ColourRow
      label="Blades"
      colour={layer.params.colour}
      disabled={layer.locked}
      write={(world, colour) =>
        updateLayer(world, layer.id, ({ params }) => void Object.assign(params, { colour }))
      }
    />
  );
}

function addTrain(): void {
  addKind('waves');
  useEditor.setState({ tool: 'maskIn' });
}

export function OceanRows(): ReactNode {
  const ocean = useResults(({ motion }) => motion.ocean);
  const trains = ocean?.families.flatMap((family) => family.trains) ?? [];
  return (
    <>
      {ocean && (
        <p className="help">
          {trains.length} trains, with a significant height of {formatLength(significantHeight(trains))} in
          the open.
        </p>
      )}
      <Button className="button" onPress={() => attempt(addTrain)}>
        Add a train, and paint where it runs
      </Button>
    </>
  );
}

export function LavaRows({ layer }: { layer: Layer }): ReactNode {
  const isFilmed = useStore(lavaFilming.store, ({ shoots }) =>
    shoots.some(({ film }) => film?.layerId === layer.id && film.progress === 1),
  );
  return (
    <Button
      className="button"
      isDisabled={!isFilmed || layer.locked}
      onPress={() => attempt(() => freezeLava(layer))}
    >
      Freeze this frame as basalt
    </Button>
  );
}
