// Keeps erosion within a greatest change. Clipping full erosion would leave blotches at the limit, so each rung's
// work is scaled down to a share of it, and broad forms that far exceed it give way to fine ones that do not.
import { rescale } from '../../kernels/built/erosionFields';
import { copyIn, inWorkspace } from '../../kernels/workspace';
import { blurInPlace } from '../fields/blur';
import { addTo, difference, summaryOf } from './arithmetic';
import type { Land } from './land';

/** The share of the limit that one rung may take, as a root mean square. */
const RUNG_ALLOWANCE = 0.22;
/** With a smaller limit than this, in metres, hollows would fill only in part, so they are left. */
const DEEP_FILL = 400;

/** Change that is broader than this many cells is the first to go. */
const BROAD_CELLS = 2.5;

/** The share of each hollow's depth that may be filled. */
export const fillingWithin = (limit: number): number => Math.min(1, limit / DEEP_FILL) ** 2;

/** Lets `work` change the land by no more than its share of `limit`, in reference metres. */
export function withinLimit(land: Land, limit: number, work: () => void): void {
  if (limit === Infinity) return work();
  const before = { height: land.height.slice(), sediment: land.sediment.slice() };
  work();
  inWorkspace(() => {
    const change = difference(land, land.height, before.height);
    const allowed = (): number => Math.min(1, (RUNG_ALLOWANCE * limit) / summaryOf(land, change).rms);
    const broad = blurInPlace(land, copyIn(change), BROAD_CELLS * land.cell);
    addTo(land, change, broad, allowed() - 1);
    const share = allowed() * Math.min(1, 3 * allowed());
    land.height.set(before.height);
    addTo(land, land.height, change, share);
    rescale(land.rows, { ...land, from: land.sediment, into: land.sediment, offset: 0, factor: share });
    addTo(land, land.sediment, before.sediment, 1 - share);
  });
}
