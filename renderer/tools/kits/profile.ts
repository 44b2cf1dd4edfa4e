import { Ruler } from 'lucide-react';
import type { Kit } from '../tool';

export const PROFILE_KIT = {
  profile: {
    machine: 'profile',
    label: 'Measure profile',
    icon: Ruler,
    shortcut: 'I',
    hint: 'Drag a line to see the heights along it',
  },
} as const satisfies Kit;
