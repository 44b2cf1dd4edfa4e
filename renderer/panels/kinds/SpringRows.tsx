import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { NumberControl } from '../../../shared/world/controls';
import { DEFAULT_SPRING_DISCHARGE, springSchema } from '../../../shared/world/kinds/water';
import type { Layer } from '../../../shared/world/layer';
import { TOOL_COMMANDS } from '../../commands/tools';
import { TOOLS } from '../../tools/catalogue';
import { removePin, withPin } from '../../tools/pins/pinTool';
import { SPRINGS } from '../../tools/pins/sorts';
import { CommandButton, IconButton } from '../controls/IconButton';
import { DocumentRow } from '../DocumentControls';

const { minValue, maxValue } = springSchema.shape.discharge.unwrap();

const DISCHARGE: NumberControl = {
  type: 'number',
  label: 'Discharge',
  help: 'Water that the spring gives. A brook carries 0.1 m³/s, and a river 10 or more.',
  unit: 'm³/s',
  min: minValue!,
  max: maxValue!,
  usual: [0.01, 20],
  default: DEFAULT_SPRING_DISCHARGE,
};

/** The discharge of each spring, numbered as its pin is. */
export function SpringRows({ layer }: { layer: Layer }): ReactNode {
  return (
    <>
      <div className="list-heading">
        <span>Springs</span>
        <CommandButton command={TOOL_COMMANDS.spring} icon={TOOLS.spring.icon} />
      </div>
      {SPRINGS.listOf(layer).length === 0 && (
        <p className="help">Rain feeds the rivers. Place a spring to start one more.</p>
      )}
      {SPRINGS.listOf(layer).map((spring, index) => (
        <div key={index} className="row-with-button">
          <DocumentRow
            control={{ ...DISCHARGE, label: `Spring ${index + 1}` }}
            value={spring.discharge}
            disabled={layer.locked}
            write={(world, value) =>
              withPin(SPRINGS, world, layer, index, { ...spring, discharge: Number(value) })
            }
          />
          <IconButton
            icon={Trash2}
            label={`Remove spring ${index + 1}`}
            disabled={layer.locked}
            onPress={() => removePin(SPRINGS, layer, index)}
          />
        </div>
      ))}
    </>
  );
}
