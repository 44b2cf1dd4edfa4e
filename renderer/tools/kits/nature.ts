// The tools that steer the simulations: where land rises and water runs.
import { Droplet, Gem, MountainSnow, Spline, Waypoints } from 'lucide-react';
import type { Kit } from '../tool';
import { PLAN_EDITS } from './curves';

const painting = { machine: 'brush', brushes: ['paint', 'erase', 'paint'] } as const;

export const ROCK_KIT = {
  uplift: {
    ...painting,
    label: 'Paint uplift',
    icon: MountainSnow,
    shortcut: 'U',
    paints: 'uplift',
    hint: 'Drag where a mountain range should rise · Ctrl erases',
  },
  range: {
    machine: 'curve',
    label: 'Draw range',
    icon: Spline,
    shortcut: 'Shift+U',
    hint: `Drag along the line of a mountain range · ${PLAN_EDITS}`,
  },
  harden: {
    ...painting,
    label: 'Paint hard rock',
    icon: Gem,
    shortcut: 'R',
    paints: 'hard rock',
    hint: 'Drag where rock should stand up to the erosion · Ctrl erases',
  },
} as const satisfies Kit;

export const WATER_KIT = {
  spring: {
    machine: 'spring',
    label: 'Place spring',
    icon: Droplet,
    shortcut: 'P',
    hint: 'Click to start a river · Drag a spring to move it · Ctrl+click removes it',
  },
  river: {
    machine: 'curve',
    label: 'Draw river',
    icon: Waypoints,
    shortcut: 'Shift+P',
    hint: `Drag along the course that a river should take · ${PLAN_EDITS}`,
  },
} as const satisfies Kit;
