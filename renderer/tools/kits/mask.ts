import { CircleDashed, CircleDot, Lasso } from 'lucide-react';
import type { Kit } from '../tool';

const onMask = { machine: 'brush', paints: 'mask' } as const;

export const MASK_KIT = {
  maskOut: {
    ...onMask,
    label: 'Mask out',
    icon: CircleDashed,
    shortcut: 'M',
    brushes: ['erase', 'paint', 'erase'],
    hint: 'Drag where the selected layer should not act · Ctrl brings it back',
  },
  maskIn: {
    ...onMask,
    label: 'Mask in',
    icon: CircleDot,
    shortcut: 'Shift+M',
    brushes: ['paint', 'erase', 'paint'],
    hint: 'Drag where the selected layer should act · Ctrl takes it away',
  },
  region: {
    machine: 'curve',
    label: 'Draw mask region',
    icon: Lasso,
    hint: 'Drag round where the selected layer should act · Drag a point to move it · Ctrl+click removes one',
  },
} as const satisfies Kit;
