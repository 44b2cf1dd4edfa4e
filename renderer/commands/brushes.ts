import type { Mirror } from '../../shared/brushes/stroke';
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

/** Each axis is switched by itself, and the two together mirror both ways. */
function mirroring(label: string, axis: Mirror, other: Mirror, shortcuts?: string[]): Command {
  const mirrors = (across: Mirror): boolean =>
    [across, 'both'].includes(useEditor.getState().brushMirror ?? '');
  const switched = (): Mirror | null => {
    if (mirrors(axis)) return mirrors(other) ? other : null;
    return mirrors(other) ? 'both' : axis;
  };
  return {
    label,
    shortcuts,
    enabled: hasBrush,
    checked: () => mirrors(axis),
    run: () => useEditor.setState({ brushMirror: switched() }),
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
  mirrorEastWest: mirroring('Mirror east to west', 'eastWest', 'northSouth', ['X']),
  mirrorNorthSouth: mirroring('Mirror north to south', 'northSouth', 'eastWest'),
} satisfies Record<string, Command>;
