import { z } from 'zod';

const coordinate = z.number().min(-1e8).max(1e8);
const point = z.tuple([coordinate, coordinate, coordinate]);

export const cameraSchema = z.strictObject({
  name: z.string().min(1).max(200).default('Camera'),
  position: point,
  target: point,
  /** In millimetres, on a sensor 36 mm wide. */
  focalLength: z.number().min(5).max(1000).default(35),
});
export type Camera = z.infer<typeof cameraSchema>;
