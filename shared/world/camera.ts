import { z } from 'zod';
import { length, normalise, subtract, type Vec3 } from '../math/vector';

export const FOCAL_RANGE = [5, 1000] as const;
/** Cameras this near in metres, and in radians, give the same picture. */
const SAME_PLACE = 0.05;
const SAME_AIM = 1e-4;

const coordinate = z.number().min(-1e8).max(1e8);
export const pointSchema = z.tuple([coordinate, coordinate, coordinate]);

export const cameraSchema = z.strictObject({
  name: z.string().min(1).max(200).default('Camera'),
  position: pointSchema,
  target: pointSchema,
  /** In millimetres, on a sensor 36 mm wide. */
  focalLength: z.number().min(FOCAL_RANGE[0]).max(FOCAL_RANGE[1]).default(35),
});
export type Camera = z.infer<typeof cameraSchema>;

export const standsAt = (camera: Camera, position: Vec3): boolean =>
  length(subtract(camera.position, position)) < SAME_PLACE;

/** Whether a camera has a place and an aim, whatever its lens. */
export const hasPose = (camera: Camera, position: Vec3, forward: Vec3): boolean =>
  standsAt(camera, position) &&
  length(subtract(normalise(subtract(camera.target, camera.position)), forward)) < SAME_AIM;
