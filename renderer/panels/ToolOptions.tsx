import type { ComponentType, ReactNode } from 'react';
import { Toolbar } from 'react-aria-components';
import { TOOL_COMMANDS } from '../commands/tools';
import { useEditor } from '../store/editor';
import { placeOf, TOOLS } from '../tools/catalogue';
import { purposeOf } from '../tools/hints';
import type { MachineName } from '../tools/tool';
import { CommandButton } from './controls/IconButton';
import { BrushOptions } from './options/BrushOptions';
import { FocusOptions } from './options/FocusOptions';
import { HeroOptions, SampleOptions } from './options/ForestOptions';
import { SkylineOptions } from './options/SkylineOptions';
import { StampOptions } from './options/StampOptions';
import { SunOptions } from './options/SunOptions';
import { ViewOptions } from './options/ViewOptions';

const OPTIONS: Partial<Record<MachineName, ComponentType>> = {
  brush: BrushOptions,
  hero: HeroOptions,
  sample: SampleOptions,
  skyline: SkylineOptions,
  stamp: StampOptions,
  focus: FocusOptions,
  sun: SunOptions,
};

/** The other tools of the kit in hand, and the settings of the one that is chosen. It is always there, so that the view keeps its size. */
export function ToolOptions(): ReactNode {
  const name = useEditor(({ tool }) => tool);
  const { label, machine } = TOOLS[name];
  const { title, tools } = placeOf(name);
  const Options = machine ? OPTIONS[machine] : ViewOptions;
  return (
    <div className="tool-options" role="group" aria-label="Tool options">
      {tools.length > 1 && (
        <Toolbar className="kit" aria-label={`${title} tools`}>
          {tools.map((tool) => (
            <CommandButton
              key={tool}
              command={TOOL_COMMANDS[tool]}
              icon={TOOLS[tool].icon}
              help={purposeOf(tool)}
            />
          ))}
        </Toolbar>
      )}
      <strong>{label}</strong>
      {Options && <Options />}
    </div>
  );
}
