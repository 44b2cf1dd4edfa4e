import { FlameKindling, TrendingDown } from 'lucide-react';
import type { Kit } from '../tool';

const PLACING = 'Drag moves it · Ctrl+click removes it';

export const EVENT_KIT = {
  wildfire: {
    machine: 'trigger',
    label: 'Start a fire',
    icon: FlameKindling,
    hint: `Click where a Weathering layer’s fire begins · ${PLACING}`,
  },
  landslide: {
    machine: 'trigger',
    label: 'Start a landslide',
    icon: TrendingDown,
    hint: `Click a slope that gives way in a Weathering layer · ${PLACING}`,
  },
} as const satisfies Kit;
