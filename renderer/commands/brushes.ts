import { currentWorld } from '../store/document';
import { useEditor } from '../store/editor';
import { setBrushRadius } from '../tools/brushSettings';
import { brushTool } from '../tools/brushTool';
import { TOOLS } from '../tools/catalogue';
import type { Command } from './command';

const BRUSH_SIZE_STEP = 1.2;

const hasBrush = (): boolean =>
  currentWorld() !== null && TOOLS[useEditor.getState().tool].paints !== undefined;

function resizingBrush(label: string, shortcut: string, factor: number): Command {
  return {
    label,
    shortcuts: [shortcut],
    enabled: hasBrush,
    run: () => setBrushRadius(useEditor.getState().brushRadius * factor),
  };
}

export const BRUSH_COMMANDS = {
  largerBrush: resizingBrush('Larger brush', ']', BRUSH_SIZE_STEP),
  smallerBrush: resizingBrush('Smaller brush', '[', 1 / BRUSH_SIZE_STEP),
  dragSize: {
    label: 'Set brush size with the pointer',
    shortcuts: ['F'],
    enabled: hasBrush,
    run: () => brushTool.adjust('size'),
  },
  dragStrength: {
    label: 'Set brush strength with the pointer',
    shortcuts: ['Shift+F'],
    enabled: hasBrush,
    run: () => brushTool.adjust('strength'),
  },
} satisfies Record<string, Command>;
