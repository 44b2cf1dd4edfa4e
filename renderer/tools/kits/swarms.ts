// The tools of particles and flocks.
import { Bird, Box, Expand, Fence, Magnet, Minus, Sparkles, SprayCan, TriangleAlert } from 'lucide-react';
import type { Kit } from '../tool';
import { planTool } from './curves';

export const PARTICLE_KIT = {
  emitter: planTool('Place emitter', Sparkles, 'Click where particles are born'),
  line: planTool('Draw line emitter', Minus, 'Drag along where particles are born'),
  volume: planTool('Draw volume emitter', Box, 'Drag round the ground that particles are born over'),
  spray: {
    machine: 'brush',
    brushes: ['paint', 'erase', 'paint'],
    paints: 'emitter',
    label: 'Paint emitter',
    icon: SprayCan,
    hint: 'Drag over the ground that particles are born from · Ctrl erases',
  },
  attractor: planTool('Place attractor', Magnet, 'Click under a place that draws particles in'),
  repeller: planTool('Place repeller', Expand, 'Click under a place that pushes particles away'),
} as const satisfies Kit;

export const FLOCK_KIT = {
  route: planTool('Draw flock route', Bird, 'Drag along the way that the flock goes'),
  home: planTool('Draw home area', Fence, 'Drag round the ground that the flock roams'),
  threat: planTool('Place threat', TriangleAlert, 'Click where something stands that the flock flees'),
} as const satisfies Kit;
