// How water runs over the land. A priority flood (Barnes, Lehman and Mulla 2014) raises a copy of the ground until
// it drains everywhere, and lists the samples from low to high. Its queue is a row of buckets, each shallower than
// the least rise between two samples, so it needs no heap. Area is then shared among all lower neighbours, in
// proportion to slope (Quinn 1991) or to its fourth power (Holmgren 1994), which favours no direction of the grid.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { accumulate, findReceivers, flood } from '../../kernels/built/erosionDrainage';
import { bytes, floats, ints, inWorkspace } from '../../kernels/workspace';
import { summaryOf } from './arithmetic';

/** A bucket's depth, in cells. A filled hollow slopes about four times as much. */
const BUCKET_DEPTH = 0.002;
const MOST_BUCKETS = 2 ** 21;
/** Room above the highest ground for fills, in buckets for each sample along the grid's sides. */
const HEADROOM = 8;
/** Streams on more sediment than this, in metres, always keep to narrow beds. */
const STREAM_BED_SEDIMENT = 2;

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

  constructor(private readonly grid: Grid & { readonly outlets: Uint8Array }) {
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
    const depth = (this.depth = Math.max(BUCKET_DEPTH * cell, (greatest - least) / MOST_BUCKETS));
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

  /** Finds `area`. Flow keeps to the steepest ways down, unless `sediment` is given: then it spreads on bare ground. */
  accumulate(sediment?: Field): void {
    const { surface, order, area, count, depth } = this;
    const narrowFrom = sediment ? STREAM_BED_SEDIMENT : -1;
    area.fill(1);
    accumulate({
      surface,
      sediment: sediment ?? surface,
      order,
      area,
      count,
      columns: this.grid.columns,
      depth,
      narrowFrom,
    });
  }

  /** Each sample's steepest neighbour, or itself at an outlet. */
  receivers(): Int32Array {
    const receivers = ints(this.order.length);
    findReceivers(this.grid.rows, { ...this.grid, surface: this.surface, receivers });
    return receivers;
  }
}
