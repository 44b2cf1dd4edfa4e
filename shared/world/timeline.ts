// The stretch of time that is played and pictured, and the keys of all but the cameras, which hold their own.
import { z } from 'zod';
import { frameAt, secondsSchema, trackSchema } from '../keys/track';
import { sunSchema } from './sky';
import { windSchema } from './weather';

export const FRAME_RATE_RANGE = [1, 120] as const;
/** The sides of a picture, in pixels. */
export const PICTURE_SIDE_RANGE = [16, 3840] as const;

const pixels = z.int().min(PICTURE_SIDE_RANGE[0]).max(PICTURE_SIDE_RANGE[1]);

const sunKeySchema = z.strictObject({
  seconds: secondsSchema,
  azimuthDeg: sunSchema.shape.azimuthDeg.unwrap(),
  elevationDeg: sunSchema.shape.elevationDeg.unwrap(),
});

const windKeySchema = z.strictObject({
  seconds: secondsSchema,
  fromDeg: windSchema.shape.fromDeg.unwrap(),
  speed: windSchema.shape.speed.unwrap(),
});

export const timelineSchema = z
  .strictObject({
    /** Both in seconds. */
    start: secondsSchema.default(0),
    end: secondsSchema.default(10),
    frameRate: z.int().min(FRAME_RATE_RANGE[0]).max(FRAME_RATE_RANGE[1]).default(24),
    /** Width and height of what the cameras see. */
    pictureSize: z.tuple([pixels, pixels]).default([1920, 1080]),
    tracks: z
      .strictObject({
        sun: trackSchema(sunKeySchema).optional(),
        wind: trackSchema(windKeySchema).optional(),
      })
      .default({}),
  })
  .refine(({ start, end }) => start < end, 'it must end after it starts');
export type Timeline = z.infer<typeof timelineSchema>;
export type PictureSize = Timeline['pictureSize'];

/** The first and last frames of the range, both of which are in it. */
export function framesOf({ start, end, frameRate }: Timeline): [first: number, last: number] {
  const first = frameAt(start, frameRate);
  return [first, Math.max(first + 1, frameAt(end, frameRate))];
}
