// Requests about the stack as a whole: freezing, copying, and pictures of other seeds.
import { z } from 'zod';
import { RUNGS } from '../landscape/ladder';
import type { Picture } from '../landscape/picture';
import { cameraSchema } from '../world/camera';
import { FINEST_FROZEN, type Frozen } from '../world/frozen';
import { worldSchema, type World } from '../world/world';

const pixels = z.int().min(1).max(1024);

export const STACK_REQUESTS = {
  freeze: z.strictObject({
    world: worldSchema,
    layerId: z.string(),
    resolution: z.literal(RUNGS.filter((rung) => rung <= FINEST_FROZEN)),
  }),
  portrait: z.strictObject({ world: worldSchema, camera: cameraSchema, width: pixels, height: pixels }),
  /** Stops a freeze or a portrait. */
  cancelSideWork: z.enum(['freeze', 'portrait']),
  copyLayers: worldSchema,
  pasteLayers: z.null(),
};

export interface StackReplies {
  /** Null if it was cancelled, as is a portrait. */
  freeze: Frozen | null;
  portrait: Picture | null;
  /** Null if nothing has been copied. */
  pasteLayers: World | null;
}
