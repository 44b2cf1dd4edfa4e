import { Eraser, Stone } from 'lucide-react';
import type { Kit } from '../tool';

export const SCATTER_KIT = {
  scatter: {
    machine: 'brush',
    label: 'Paint rocks and logs',
    icon: Stone,
    paints: 'scatter',
    brushes: ['paint', 'erase', 'paint'],
    hint: 'Drag to strew what the Scatter layer lists · Ctrl erases',
  },
  unscatter: {
    machine: 'brush',
    label: 'Erase rocks and logs',
    icon: Eraser,
    paints: 'scatter',
    brushes: ['erase', 'paint', 'erase'],
    hint: 'Drag to clear rocks and logs · Ctrl paints',
  },
} as const satisfies Kit;
