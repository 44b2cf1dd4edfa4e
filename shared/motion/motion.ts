// The parts of a landscape that move. Each is a recipe for any moment, and holds no time of its own.
import type { LavaFlow } from './lava';
import type { LiquidView } from './liquid';
import type { Ocean } from './ocean';
import type { Sward } from './sward';
import type { Swarm } from './swarm';
import type { Winds } from './wind';

export interface Motion {
  winds: Winds;
  ocean: Ocean;
  sward: Sward;
  lavas: readonly LavaFlow[];
  swarms: readonly Swarm[];
  liquids: readonly LiquidView[];
}

export const MOTION_PARTS = [
  'winds',
  'ocean',
  'sward',
  'lavas',
  'swarms',
  'liquids',
] as const satisfies (keyof Motion)[];
