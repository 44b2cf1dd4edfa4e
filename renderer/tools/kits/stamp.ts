import { Stamp } from 'lucide-react';
import type { Kit } from '../tool';

export const STAMP_KIT = {
  stamp: { machine: 'stamp', label: 'Stamp mountain', icon: Stamp, shortcut: 'T', hint: 'Click to place' },
} as const satisfies Kit;
