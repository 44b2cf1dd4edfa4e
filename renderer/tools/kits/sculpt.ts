import { ArrowDownToLine, ArrowUpFromLine, Minus, Waves } from 'lucide-react';
import type { Kit } from '../tool';

const onGround = { machine: 'brush', paints: 'ground' } as const;

export const SCULPT_KIT = {
  raise: {
    ...onGround,
    label: 'Raise',
    icon: ArrowUpFromLine,
    shortcut: '1',
    brushes: ['raise', 'lower', 'smooth'],
    hint: 'Drag to raise · Ctrl lowers · Shift smooths',
  },
  lower: {
    ...onGround,
    label: 'Lower',
    icon: ArrowDownToLine,
    shortcut: '2',
    brushes: ['lower', 'raise', 'smooth'],
    hint: 'Drag to lower · Ctrl raises · Shift smooths',
  },
  smooth: {
    ...onGround,
    label: 'Smooth',
    icon: Waves,
    shortcut: '3',
    brushes: ['smooth', 'smooth', 'smooth'],
    hint: 'Drag to smooth',
  },
  flatten: {
    ...onGround,
    label: 'Flatten',
    icon: Minus,
    shortcut: '4',
    brushes: ['flatten', 'flatten', 'smooth'],
    hint: 'Drag to level with where you start · Shift smooths',
  },
} as const satisfies Kit;
