import { z } from 'zod';
import { RUNGS } from '../landscape/ladder';
import { assetHash } from './assets';
import { stageOrder, type Stage } from './stages';

/** A layer's result on one rung, kept as an asset and used in place of computing it. */
export const frozenSchema = z.strictObject({ asset: assetHash, resolution: z.literal(RUNGS) });
export type Frozen = z.infer<typeof frozenSchema>;

/** A finer result of several fields would pass the largest asset that a project holds. */
export const FINEST_FROZEN = 2049;

/** From the Water stage on, layers make rivers, roads and plants, which have to follow the ground. */
export const canFreeze = ({ stage }: { stage: Stage }): boolean => stageOrder(stage) < stageOrder('water');
