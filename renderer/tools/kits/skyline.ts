import { TrendingUp } from 'lucide-react';
import type { Kit } from '../tool';

export const SKYLINE_KIT = {
  skyline: {
    machine: 'skyline',
    label: 'Draw skyline',
    icon: TrendingUp,
    shortcut: 'K',
    hint: 'Draw a mountain’s outline in the sky · More strokes give more ranges · Shift redraws part of one',
  },
} as const satisfies Kit;
