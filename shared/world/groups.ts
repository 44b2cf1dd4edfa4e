import { z } from 'zod';
import type { Layer } from './layer';

export const groupSchema = z.strictObject({ id: z.string(), name: z.string() });
export type Group = z.infer<typeof groupSchema>;

/** The layers as they act, with what their groups say of them folded in. */
export function effectiveLayers(world: {
  layers: readonly Layer[];
  groups: readonly Group[];
}): readonly Layer[] {
  return world.layers;
}
