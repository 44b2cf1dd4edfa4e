import { Axe, TreePine } from 'lucide-react';
import type { Kit } from '../tool';

const painting = { machine: 'brush', brushes: ['paint', 'erase', 'paint'] } as const;

export const FOREST_KIT = {
  plant: {
    ...painting,
    label: 'Paint forest',
    icon: TreePine,
    shortcut: '5',
    paints: 'forest',
    hint: 'Drag to grow forest, below the tree line and off cliffs · Ctrl erases',
  },
  fell: {
    machine: 'brush',
    label: 'Erase forest',
    icon: Axe,
    shortcut: '6',
    paints: 'forest',
    brushes: ['erase', 'paint', 'erase'],
    hint: 'Drag to clear forest · Ctrl paints',
  },
} as const satisfies Kit;
