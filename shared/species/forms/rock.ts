import { z } from 'zod';
import { choice, number, share } from '../../world/controls';

/** A block that is broken along joints and beds, and then chipped and worn. */
export const rockForm = z.strictObject({
  model: z.literal('rock'),
  stone: choice({
    label: 'Stone',
    help: 'The colour and the grain.',
    options: {
      granite: 'Granite',
      limestone: 'Limestone',
      sandstone: 'Sandstone',
      slate: 'Slate',
      basalt: 'Basalt',
    },
    default: 'granite',
  }),
  width: number({
    label: 'Width',
    help: 'How wide it is for its thickness.',
    unit: '×',
    min: 0.3,
    max: 6,
    default: 1.2,
  }),
  elongation: number({
    label: 'Elongation',
    help: 'How long it is for its width.',
    unit: '×',
    min: 1,
    max: 3,
    default: 1.3,
  }),
  blockiness: share({ label: 'Blockiness', help: 'How much of a squared block is left.', default: 0.4 }),
  joints: number({
    label: 'Joints',
    help: 'The most cracks that split it from top to bottom.',
    unit: '',
    min: 0,
    max: 3,
    integer: true,
    default: 2,
  }),
  beds: number({
    label: 'Beds',
    help: 'How many layers it is made of. Each breaks off at a ledge of its own.',
    unit: '',
    min: 1,
    max: 5,
    integer: true,
    default: 1,
  }),
  wear: share({ label: 'Wear', help: 'How far weather and water have rounded its edges.', default: 0.4 }),
  lichen: share({ label: 'Lichen', help: 'How much of it is crusted with lichen.', default: 0.45 }),
  moss: share({ label: 'Moss', help: 'How much moss grows on its top and in its cracks.', default: 0.2 }),
  sunk: number({
    label: 'Sunk',
    help: 'The share of its thickness that is below the ground.',
    unit: '%',
    min: 0.1,
    max: 0.7,
    default: 0.28,
  }),
});
