import { z } from 'zod';
import { assetHash } from './assets';

/** A layer's result, kept as an asset and used in place of computing it. */
export const frozenSchema = z.strictObject({ asset: assetHash });
export type Frozen = z.infer<typeof frozenSchema>;
