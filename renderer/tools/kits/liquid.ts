import { Cuboid, Cylinder, PaintBucket, ShowerHead, Stone, WavesArrowUp } from 'lucide-react';
import type { Kit } from '../tool';
import { planTool } from './curves';

export const LIQUID_KIT = {
  box: {
    machine: 'box',
    label: 'Place liquid box',
    icon: Cuboid,
    hint: 'Drag out a box for a liquid · Drag it to move it, or a handle to resize it · Shift starts afresh',
  },
  pour: planTool('Place pour', ShowerHead, 'Click under a spout of water or mud'),
  fill: planTool(
    'Draw fill',
    PaintBucket,
    'Drag round a body of water or mud that is let go, as behind a dam',
  ),
  log: planTool('Drop log', Cylinder, 'Click where a log falls into a pool'),
  boulder: planTool('Drop boulder', Stone, 'Click where a boulder falls into a pool'),
  breaker: planTool(
    'Draw breaker',
    WavesArrowUp,
    'Drag along the shore, in the water, where a wave should break',
  ),
} as const satisfies Kit;
