import { z } from 'zod';
import { choice, number, share } from '../../world/controls';

/** A length of fallen trunk, which lies along x. */
export const logForm = z.strictObject({
  model: z.literal('log'),
  wood: choice({
    label: 'Wood',
    help: 'The colours of its bark and of the wood beneath.',
    options: { conifer: 'Conifer', broadleaf: 'Broadleaf', driftwood: 'Driftwood', charred: 'Charred' },
    default: 'conifer',
  }),
  length: number({
    label: 'Length',
    help: 'How long the longest is for its thickness.',
    unit: '×',
    min: 2,
    max: 30,
    default: 14,
  }),
  taper: share({ label: 'Taper', help: 'How much thinner its top is than its butt.', default: 0.4 }),
  bend: share({ label: 'Bend', help: 'How crooked it is.', default: 0.35 }),
  stubs: number({
    label: 'Branch stubs',
    help: 'How many broken branches it has.',
    unit: '',
    min: 0,
    max: 16,
    integer: true,
    default: 9,
  }),
  splinters: share({
    label: 'Splinters',
    help: 'How jagged its ends are. With none they are sawn.',
    default: 0.7,
  }),
  peeling: share({ label: 'Peeling', help: 'How much of its bark has come away.', default: 0.3 }),
  moss: share({ label: 'Moss', help: 'How much moss grows along its top.', default: 0.4 }),
});
