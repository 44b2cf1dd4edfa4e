import { produce } from 'immer';
import { CloudRain, Crosshair, Globe, Images, Ruler, Sun, Video } from 'lucide-react';
import type { ReactNode } from 'react';
import { gridAt, levelOf, samplesAcross } from '../../shared/landscape/ladder';
import type { ChoiceControl, NumberControl } from '../../shared/world/controls';
import { formatLength } from '../../shared/world/quantity';
import { SIZE_RANGE, weatherSchema, WORKING_RUNGS, worldSchema, type World } from '../../shared/world/world';
import { CameraRows } from './CameraRows';
import { Section, SectionLinks } from './controls/Section';
import { DocumentRow, SchemaRows } from './DocumentControls';
import { FocusRows } from './FocusRows';
import { InspectorFrame } from './InspectorFrame';
import { ReferenceRows } from './ReferenceRows';
import { SeedRows } from './SeedRows';
import { SkyRows } from './SkyRows';
import { useRestingWorld } from './timeline/useRestingWorld';
import { WorldWindRows } from './kinds/MotionRows';

const SECTION_ICONS = {
  'Size and seed': Ruler,
  'Sun and sky': Sun,
  Weather: CloudRain,
  Cameras: Video,
  Focus: Crosshair,
  References: Images,
};

/** A world's size has no default to return to, so the control takes the present one. */
function sideControl(label: string, value: number): NumberControl {
  const [min, max] = SIZE_RANGE;
  const help = 'The ground is cropped or extended about its centre. Strokes stay where they are.';
  return { type: 'number', label, help, unit: 'm', min, max, usual: [250, 50_000], default: value };
}

function resolutionControl(world: World): ChoiceControl {
  const describe = (level: number): string =>
    `${samplesAcross(world, level)} · ${formatLength(gridAt(world, level).cell)}`;
  return {
    type: 'choice',
    label: 'Resolution',
    help: 'Samples along the long side, and the distance between them. Finer takes longer.',
    options: Object.fromEntries(WORKING_RUNGS.map((rung) => [rung, describe(levelOf(rung))])),
    default: String(world.resolution),
  };
}

export function WorldInspector({ world }: { world: World }): ReactNode {
  return (
    <InspectorFrame icon={Globe} title="World" actions={<SectionLinks icons={SECTION_ICONS} />}>
      <Section title="Size and seed">
        {['Width', 'Length'].map((label, axis) => (
          <DocumentRow
            key={label}
            control={sideControl(label, world.size[axis])}
            value={world.size[axis]}
            write={(old, value) => produce(old, ({ size }) => void (size[axis] = Number(value)))}
          />
        ))}
        <DocumentRow
          control={resolutionControl(world)}
          value={String(world.resolution)}
          write={(old, value) => ({ ...old, resolution: Number(value) as World['resolution'] })}
        />
        <SchemaRows
          schema={worldSchema}
          values={world}
          write={(old, change) => produce(old, (draft) => void Object.assign(draft, change))}
        />
        <SeedRows />
      </Section>
      <Section title="Sun and sky">
        <SkyRows world={useRestingWorld(world)} />
      </Section>
      <Section title="Weather">
        <SchemaRows
          schema={weatherSchema}
          values={world.weather}
          write={(old, change) => ({ ...old, weather: { ...old.weather, ...change } })}
        />
        <WorldWindRows />
      </Section>
      <Section title="Cameras">
        <CameraRows world={world} />
      </Section>
      <FocusRows />
      <Section title="References">
        <ReferenceRows />
      </Section>
    </InspectorFrame>
  );
}
