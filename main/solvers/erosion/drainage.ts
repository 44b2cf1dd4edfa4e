// How water runs over the land. A priority flood (Barnes, Lehman and Mulla 2014) raises a copy of the ground until
// it drains everywhere, and lists the samples from low to high. Its queue is a row of buckets, each shallower than
// the least rise between two samples, so it needs no heap. Area is then shared among all lower neighbours, in
// proportion to slope (Quinn 1991) or to a power of it (Holmgren 1994), which favours no direction of the grid.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { accumulate, findReceivers, flood } from '../../kernels/built/erosionDrainage';
import { bytes, floats, ints, inWorkspace } from '../../kernels/workspace';
import { difference, summaryOf } from './arithmetic';
import { edgeOutlets } from './land';

/** A bucket's depth, in cells. A filled hollow slopes about four times as much. */
const BUCKET_DEPTH = 0.002;
const MOST_BUCKETS = 2 ** 21;
/** Room above the highest ground for fills, in buckets for each sample along the grid's sides. */
const HEADROOM = 8;
const NARROW = 4;
/** A level fill has this share of the usual slope. */
const LEVEL_FILL = 0.1;

/** One is routed again and again, so that its arrays are made once, in the caller's workspace scope. */
export class Drainage {
  /** The ground with its hollows filled. */
  readonly surface: Field;
  /** In cells, the sample's own included. */
  readonly area: Field;
  /** The first `count` are the samples that drain, each after all that it drains to. */
  readonly order: Int32Array;
  count = 0;
  private depth = 0;

  /** `levelness` runs from 0, for fills that slope like valley floors, to 1, for fills that are all but level. */
  constructor(
    private readonly grid: Grid & { readonly outlets: Uint8Array },
    private readonly levelness = 0,
  ) {
    const { length } = grid.outlets;
    this.surface = floats(length);
    this.area = floats(length);
    this.order = ints(length);
  }

  /** Finds `surface` and `order`, and spoils `area`. */
  flood(height: Field, key: number): void {
    const { surface, order, area } = this;
    const { columns, rows, cell, outlets } = this.grid;
    const { least, greatest } = summaryOf(this.grid, height);
    const depth = (this.depth = Math.max(
      BUCKET_DEPTH * LEVEL_FILL ** this.levelness * cell,
      (greatest - least) / MOST_BUCKETS,
    ));
    const buckets = Math.ceil((greatest - least) / depth) + HEADROOM * (columns + rows);
    surface.set(height);
    inWorkspace(() => {
      const margin = columns + 1;
      const seen = bytes(outlets.length + 2 * margin)
        .fill(1)
        .subarray(margin, -margin);
      seen.set(outlets);
      const links = new Int32Array(area.buffer, area.byteOffset, area.length);
      const heads = ints(buckets).fill(-1);
      this.count = flood({
        surface,
        seen,
        order,
        links,
        heads,
        buckets,
        low: least,
        depth,
        columns,
        rows,
        key,
      });
    });
  }

  /** Finds `area`. `focus` is the power of the slope that shares it out: 1, 2 or 4. */
  accumulate(focus = NARROW): void {
    const { surface, order, area, count, depth } = this;
    area.fill(1);
    accumulate({ surface, order, area, count, columns: this.grid.columns, depth, focus });
  }

  /** Each sample's steepest neighbour, or itself at an outlet. */
  receivers(): Int32Array {
    const receivers = ints(this.order.length);
    findReceivers(this.grid.rows, { ...this.grid, surface: this.surface, receivers });
    return receivers;
  }
}

/** The depth of water that hollows would hold.  */
export function pondDepths(grid: Grid, height: Field): Field {
  const drainage = new Drainage({ ...grid, outlets: edgeOutlets(grid) }, 1);
  drainage.flood(height, 0);
  return difference(grid, drainage.surface, height, drainage.area);
}
