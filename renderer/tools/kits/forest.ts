import {
  Axe,
  CloudRain,
  Flame,
  Hourglass,
  MapPin,
  Pipette,
  Shrub,
  Sprout,
  SunDim,
  TreePine,
  Trees,
} from 'lucide-react';
import type { Kit } from '../tool';

const more = { machine: 'brush', paints: 'forest', brushes: ['paint', 'erase', 'paint'] } as const;
const less = { ...more, brushes: ['erase', 'paint', 'erase'] } as const;

export const FOREST_KIT = {
  plant: {
    ...more,
    label: 'Paint forest',
    icon: TreePine,
    shortcut: '5',
    hint: 'Drag to grow a biome, a species or a sample · Shift grows it anyway · Ctrl erases',
  },
  fell: {
    ...less,
    label: 'Erase forest',
    icon: Axe,
    shortcut: '6',
    hint: 'Drag to clear forest · Ctrl paints',
  },
  denser: {
    ...more,
    tends: 'density',
    label: 'Denser',
    icon: Trees,
    hint: 'Drag to thicken the forest · Ctrl thins it',
  },
  sparser: {
    ...less,
    tends: 'density',
    label: 'Sparser',
    icon: Shrub,
    hint: 'Drag to thin the forest · Ctrl thickens it',
  },
  older: {
    ...more,
    tends: 'age',
    label: 'Older',
    icon: Hourglass,
    hint: 'Drag to let more years pass · Ctrl takes them back',
  },
  younger: {
    ...less,
    tends: 'age',
    label: 'Younger',
    icon: Sprout,
    hint: 'Drag to take years back · Ctrl lets more pass',
  },
  wetter: {
    ...more,
    tends: 'moisture',
    label: 'Wetter',
    icon: CloudRain,
    hint: 'Drag to give plants more water · Ctrl dries',
  },
  drier: {
    ...less,
    tends: 'moisture',
    label: 'Drier',
    icon: SunDim,
    hint: 'Drag to give plants less water · Ctrl wets',
  },
  burn: {
    ...more,
    tends: 'fire',
    label: 'Burn',
    icon: Flame,
    hint: 'Drag to leave dead trunks and young growth · Ctrl undoes the fire',
  },
  hero: {
    machine: 'hero',
    label: 'Hero plant',
    icon: MapPin,
    hint: 'Click to place one plant exactly · Drag moves it · Ctrl+click removes it',
  },
  sample: {
    machine: 'sample',
    label: 'Sample a patch',
    icon: Pipette,
    hint: 'Click a wood to paint more like it',
  },
} as const satisfies Kit;
