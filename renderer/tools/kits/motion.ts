// The tools of the layers that move.
import { Eraser, Flame, Hexagon, MoveRight, Radio, Tornado, Wheat, Wind, Zap } from 'lucide-react';
import type { Kit } from '../tool';
import { PLAN_EDITS } from './curves';

const more = { machine: 'brush', brushes: ['paint', 'erase', 'paint'] } as const;
const PLACING = 'Drag moves it · Ctrl+click removes it';

export const GRASS_KIT = {
  sow: {
    ...more,
    paints: 'grass',
    label: 'Paint grass',
    icon: Wheat,
    shortcut: 'Shift+R',
    hint: 'Drag to grow long grass · Ctrl erases',
  },
  mow: {
    ...more,
    brushes: ['erase', 'paint', 'erase'],
    paints: 'grass',
    label: 'Erase grass',
    icon: Eraser,
    hint: 'Drag to clear long grass · Ctrl paints',
  },
} as const satisfies Kit;

export const WIND_KIT = {
  gust: {
    machine: 'curve',
    label: 'Draw gust',
    icon: Wind,
    shortcut: 'Shift+B',
    hint: `Drag along the way that it sweeps · ${PLAN_EDITS}`,
  },
  breeze: {
    machine: 'curve',
    label: 'Draw breeze',
    icon: MoveRight,
    hint: `Drag the way that it blows, over the ground that it covers · ${PLAN_EDITS}`,
  },
  whirlwind: {
    machine: 'curve',
    label: 'Draw whirlwind',
    icon: Tornado,
    hint: `Drag along the way that it wanders · ${PLAN_EDITS}`,
  },
  blast: {
    machine: 'curve',
    label: 'Place blast',
    icon: Radio,
    hint: `Click where its ring starts · ${PLACING}`,
  },
} as const satisfies Kit;

export const LAVA_KIT = {
  vent: {
    machine: 'curve',
    label: 'Place vent',
    icon: Flame,
    shortcut: 'Shift+V',
    hint: `Click where lava wells up · ${PLACING}`,
  },
  fissure: {
    machine: 'curve',
    label: 'Draw fissure',
    icon: Zap,
    hint: `Drag along a crack that lava wells from · ${PLAN_EDITS}`,
  },
  basalt: {
    ...more,
    paints: 'basalt',
    label: 'Paint basalt',
    icon: Hexagon,
    hint: 'Drag to lay cold lava · Ctrl erases',
  },
} as const satisfies Kit;
