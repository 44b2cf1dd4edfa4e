import { ScanSearch, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeFocus } from '../../shared/world/describeFocus';
import { focusSchema } from '../../shared/world/focus';
import { FOCUS_COMMANDS } from '../commands/focus';
import { TOOL_COMMANDS } from '../commands/tools';
import { currentWorld, useDocument } from '../store/document';
import '../styles/focus.css';
import { TOOLS } from '../tools/catalogue';
import { CommandButton } from './controls/IconButton';
import { SchemaRows } from './DocumentControls';

export function FocusButtons(): ReactNode {
  return (
    <>
      <CommandButton command={FOCUS_COMMANDS.frameFocus} icon={ScanSearch} />
      <CommandButton command={FOCUS_COMMANDS.removeFocus} icon={Trash2} />
    </>
  );
}

export function FocusRows(): ReactNode {
  const world = useDocument(currentWorld);
  const focus = world?.focus;
  return (
    <>
      <hr />
      <div className="control-row" title="A part of the world that is refined for close shots.">
        <span>Focus region</span>
        <div className="focus-buttons">
          <CommandButton
            command={{ ...TOOL_COMMANDS.focus, label: 'Draw focus region' }}
            icon={TOOLS.focus.icon}
          />
          {focus && <FocusButtons />}
        </div>
      </div>
      {focus && (
        <>
          <SchemaRows
            schema={focusSchema}
            values={focus}
            write={(old, change) => ({ ...old, focus: { ...focus, ...old.focus, ...change } })}
          />
          <p className="help">{describeFocus(world, focus)}</p>
        </>
      )}
    </>
  );
}
