import { z } from 'zod';
import { coordinate } from '../brushes/stroke';

/** A window of the world over which the ladder goes on to finer cells. */
export const focusSchema = z.strictObject({ x: coordinate, y: coordinate });
export type Focus = z.infer<typeof focusSchema>;
