import { z } from 'zod';
import { FARTHEST_PLACE } from '../brushes/stroke';
import type { Bounds } from '../landscape/grid';
import { number } from './controls';

export const FINEST_FOCUS_CELL = 0.25;
export const SMALLEST_FOCUS = 1;

const place = (label: string, help: string): z.ZodDefault<z.ZodNumber> =>
  number({
    label,
    help,
    unit: 'm',
    min: -FARTHEST_PLACE,
    max: FARTHEST_PLACE,
    usual: [-1000, 1000],
    default: 0,
  });

const side = (label: string, help: string): z.ZodDefault<z.ZodNumber> =>
  number({
    label,
    help,
    unit: 'm',
    min: SMALLEST_FOCUS,
    max: FARTHEST_PLACE,
    usual: [20, 2000],
    default: 400,
  });

/** A window of the world over which the ladder goes on to finer cells. */
export const focusSchema = z.strictObject({
  x: place('Focus east', 'How far the region’s centre lies east of the world’s.'),
  y: place('Focus north', 'How far the region’s centre lies north of the world’s.'),
  width: side('Focus width', 'From west to east. A smaller region allows finer cells.'),
  length: side('Focus length', 'From south to north. A smaller region allows finer cells.'),
  cell: number({
    label: 'Focus cell',
    unit: 'm',
    min: 0,
    max: 10_000,
    usual: [0, 8],
    default: 0,
    zeroMeans: 'Auto',
    help: `The world’s cells are halved until they are no larger than this, or than ${FINEST_FOCUS_CELL} m.`,
  }),
  detail: number({
    label: 'Focus detail',
    unit: '%',
    min: 0,
    max: 2,
    default: 1,
    help: 'Strength of the gullies, crags and boulders that eroded or surveyed ground gains.',
  }),
});
export type Focus = z.infer<typeof focusSchema>;

export function boundsOfFocus({ x, y, width, length }: Focus): Bounds {
  return { west: x - width / 2, east: x + width / 2, south: y - length / 2, north: y + length / 2 };
}
