import { z } from 'zod';

/** A grid as files state it. */
export const gridSchema = z.object({
  columns: z.int().min(2),
  rows: z.int().min(2),
  cell: z.number().positive(),
  west: z.number(),
  north: z.number(),
});
