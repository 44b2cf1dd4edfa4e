import { Trash2 } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { TRIGGER_EVENTS, triggerSchema } from '../../../shared/world/kinds/weathering';
import type { Layer } from '../../../shared/world/layer';
import { TOOL_COMMANDS } from '../../commands/tools';
import { TOOLS } from '../../tools/catalogue';
import { removePin, withPin } from '../../tools/pins/pinTool';
import { TRIGGERS } from '../../tools/pins/sorts';
import { CommandButton, IconButton } from '../controls/IconButton';
import { Section } from '../controls/Section';
import { SchemaRows } from '../DocumentControls';

/** The fires and landslides that the artist has started. */
export function WeatheringRows({ layer }: { layer: Layer }): ReactNode {
  if (layer.kind !== 'weathering') return null;
  const { triggers, years } = layer.params;
  const tools = (['wildfire', 'landslide'] as const).map((tool) => (
    <CommandButton key={tool} command={TOOL_COMMANDS[tool]} icon={TOOLS[tool].icon} />
  ));
  return (
    <Section title="Fires and landslides" actions={tools}>
      {triggers.length === 0 && (
        <p className="help">They happen by chance. Start one to choose its place and year.</p>
      )}
      {triggers.map((trigger, index) => (
        <Fragment key={index}>
          <div className="list-heading">
            <span>
              {index + 1}. {TRIGGER_EVENTS[trigger.event]}
            </span>
            <IconButton
              icon={Trash2}
              label={`Remove ${trigger.event} ${index + 1}`}
              disabled={layer.locked}
              onPress={() => removePin(TRIGGERS, layer, index)}
            />
          </div>
          <SchemaRows
            schema={triggerSchema}
            values={trigger}
            disabled={layer.locked}
            write={(world, change) => withPin(TRIGGERS, world, layer, index, { ...trigger, ...change })}
          />
          {trigger.year > years && <p className="help">It has not happened yet: only {years} years pass.</p>}
        </Fragment>
      ))}
    </Section>
  );
}
