// Gives every hollow a way out, without changing a height. Basins are joined by a minimum spanning tree over their
// passes, and the path from each pit to its pass is turned around (Cordonnier, Bovy and Braun 2019).
//
// As water rises, two pools can first meet only at a saddle: a sample whose lower neighbours fall into separate
// groups. Saddles are about as few as pits, so only they are listed and only the paths below them are walked.
import type { Field, Grid } from '../../../shared/landscape/grid';
import {
  keepPasses,
  listPasses,
  markLower,
  openSpillways,
  sortByDigit,
  spanBasins,
} from '../../kernels/built/streamPowerLakes';
import { bytes, ints, inWorkspace } from '../../kernels/workspace';

/** Three digits of eleven bits cover a key. */
const DIGITS = 3;
const DIGIT_VALUES = 2048;
/** Basins are numbered from 2, after "unknown" and "outside". */
const FIRST_BASIN = 2;

interface Routing {
  readonly direction: Uint8Array;
  readonly offsets: Int32Array;
  /** A place for each sample, which is overwritten. */
  readonly scratch: Int32Array;
}

function lowestFirst(unsorted: Int32Array, heights: Int32Array, count: number): Int32Array {
  const starts = ints(DIGIT_VALUES);
  let [keys, passes, sortedKeys, sortedPasses] = [heights, unsorted, ints(count), ints(count)];
  for (let digit = 0; digit < DIGITS; digit++) {
    sortByDigit({ keys, passes, sortedKeys, sortedPasses, starts, digit, count });
    [keys, passes, sortedKeys, sortedPasses] = [sortedKeys, sortedPasses, keys, passes];
  }
  return passes;
}

export function drainHollows(
  { columns, rows }: Grid,
  height: Field,
  { direction, offsets, scratch }: Routing,
): void {
  inWorkspace(() => {
    const { length } = direction;
    const sides = bytes(length);
    markLower(rows, { height, lower: sides, columns });
    const most = keepPasses({ direction, offsets, lower: sides, length });

    const [basin, basinCount, found, keys] = [scratch.fill(0), ints(1), ints(most), ints(most)];
    const count = listPasses({
      height,
      direction,
      offsets,
      sides,
      basin,
      basinCount,
      passes: found,
      keys,
      length,
    });
    const passes = lowestFirst(found, keys, count);

    const basins = FIRST_BASIN + basinCount[0];
    const [parent, degree, links] = [ints(basins), ints(basins), ints(basins)];
    spanBasins({ passes, offsets, basin, parent, degree, links, count });
    openSpillways({ direction, offsets, basin, degree, links, basins });
  });
}
