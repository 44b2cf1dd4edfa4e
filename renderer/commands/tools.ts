import { useEditor } from '../store/editor';
import { TOOL_NAMES, TOOLS, type ToolName } from '../tools/catalogue';
import { tabulate, type Command } from './command';

export const TOOL_COMMANDS: Record<ToolName, Command> = tabulate(TOOL_NAMES, (tool) => ({
  label: TOOLS[tool].label,
  shortcuts: TOOLS[tool].shortcut === undefined ? undefined : [TOOLS[tool].shortcut],
  checked: () => useEditor.getState().tool === tool,
  run: () => useEditor.setState({ tool }),
}));
