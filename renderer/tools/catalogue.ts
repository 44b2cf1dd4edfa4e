import type { Brush } from '../../shared/brushes/stroke';

export type Painted = 'ground' | 'uplift' | 'hard rock' | 'forest' | 'mask';

export interface Tool {
  readonly label: string;
  readonly shortcut: string;
  readonly hint: string;
  /** What its strokes go on, and with which brush: plain, with Ctrl, and with Shift. */
  readonly paints?: Painted;
  readonly brushes?: readonly [plain: Brush, inverted: Brush, shifted: Brush];
  /** What a click puts on the ground, for a tool that is no brush. */
  readonly places?: 'spring';
}

const CATALOGUE = {
  navigate: {
    label: 'Navigate',
    shortcut: 'V',
    hint: 'Drag to orbit · Shift pans · Wheel zooms · Right drag flies',
  },
  raise: {
    label: 'Raise',
    shortcut: '1',
    paints: 'ground',
    brushes: ['raise', 'lower', 'smooth'],
    hint: 'Drag to raise · Ctrl lowers · Shift smooths',
  },
  lower: {
    label: 'Lower',
    shortcut: '2',
    paints: 'ground',
    brushes: ['lower', 'raise', 'smooth'],
    hint: 'Drag to lower · Ctrl raises · Shift smooths',
  },
  smooth: {
    label: 'Smooth',
    shortcut: '3',
    paints: 'ground',
    brushes: ['smooth', 'smooth', 'smooth'],
    hint: 'Drag to smooth',
  },
  flatten: {
    label: 'Flatten',
    shortcut: '4',
    paints: 'ground',
    brushes: ['flatten', 'flatten', 'smooth'],
    hint: 'Drag to level with where you start · Shift smooths',
  },
  uplift: {
    label: 'Paint uplift',
    shortcut: 'U',
    paints: 'uplift',
    brushes: ['paint', 'erase', 'paint'],
    hint: 'Drag where a mountain range should rise · Ctrl erases',
  },
  harden: {
    label: 'Paint hard rock',
    shortcut: 'R',
    paints: 'hard rock',
    brushes: ['paint', 'erase', 'paint'],
    hint: 'Drag where rock should stand up to the erosion · Ctrl erases',
  },
  spring: {
    label: 'Place spring',
    shortcut: 'P',
    places: 'spring',
    hint: 'Click to start a river · Drag a spring to move it · Ctrl+click removes it',
  },
  plant: {
    label: 'Paint forest',
    shortcut: '5',
    paints: 'forest',
    brushes: ['paint', 'erase', 'paint'],
    hint: 'Drag to grow forest, below the tree line and off cliffs · Ctrl erases',
  },
  fell: {
    label: 'Erase forest',
    shortcut: '6',
    paints: 'forest',
    brushes: ['erase', 'paint', 'erase'],
    hint: 'Drag to clear forest · Ctrl paints',
  },
  maskOut: {
    label: 'Mask out',
    shortcut: 'M',
    paints: 'mask',
    brushes: ['erase', 'paint', 'erase'],
    hint: 'Drag where the selected layer should not act · Ctrl brings it back',
  },
  maskIn: {
    label: 'Mask in',
    shortcut: 'Shift+M',
    paints: 'mask',
    brushes: ['paint', 'erase', 'paint'],
    hint: 'Drag where the selected layer should act · Ctrl takes it away',
  },
} as const satisfies Record<string, Tool>;

export type ToolName = keyof typeof CATALOGUE;
export const TOOLS: Record<ToolName, Tool> = CATALOGUE;
export const TOOL_NAMES = Object.keys(TOOLS) as ToolName[];
