// Where water goes: each sample drains to the steepest of its eight neighbours (D8, O'Callaghan and Mark 1984), and
// hollows spill over their lowest passes. The grid's edge is all outlets. It lives in the workspace.
import { sampleCount, type Field, type Grid } from '../../../shared/landscape/grid';
import { accumulate, countDonors, findReceivers, markOutlets } from '../../kernels/built/streamPowerFlow';
import { bytes, copyIn, ints } from '../../kernels/workspace';
import { foursIn } from '../fields/arithmetic';
import { neighbourOffsets } from '../fields/neighbours';
import { drainHollows } from './spillways';

/** These match assembly/streamPower/directions.ts. */
const OUTLET = 8;
const DONOR_BITS = 4;

/** For each mask of four bits, four places, of which the first hold the numbers of its set bits. */
const PACKINGS = Int32Array.from(
  { length: 64 },
  (_, place) => [0, 1, 2, 3].filter((bit) => (place >> 2) & (1 << bit))[place & 3] ?? 0,
);

const SPAN = 1 << 18;

/** A part of the order, with what a kernel needs to find receivers. */
interface Span {
  direction: Uint8Array;
  offsets: Int32Array;
  order: Int32Array;
  from: number;
  to: number;
}

export class Drainage {
  readonly offsets: Int32Array;
  /** Which neighbour each sample drains to, as a place in `offsets`. */
  readonly direction: Uint8Array;
  /** The number of samples that drain through each, packed for the kernels. */
  readonly tally: Int32Array;
  /** The first `count` are all the samples but the outlets, each before its receiver. */
  readonly order: Int32Array;
  count = 0;
  private readonly packings = copyIn(PACKINGS);
  private readonly hasPits: Int32Array;

  /** Where `inland` is given, samples at which it is not above zero are outlets too. */
  constructor(
    readonly grid: Grid,
    inland?: Field,
  ) {
    const { columns, rows } = grid;
    const length = sampleCount(grid);
    this.offsets = copyIn(neighbourOffsets(grid));
    this.direction = bytes(length);
    this.tally = ints(length);
    this.order = ints(length);
    this.hasPits = ints(rows);
    if (inland) markOutlets(foursIn(inland), { direction: this.direction, inland });
    this.direction.fill(OUTLET, 0, columns).fill(OUTLET, length - columns);
    for (let start = columns; start < length; start += columns)
      this.direction.fill(OUTLET, start - 1, start + 1);
  }

  route(height: Field): void {
    const { direction, offsets, tally, order, hasPits } = this;
    const { columns, rows } = this.grid;
    findReceivers(rows, { height, direction, hasPits, columns });
    if (hasPits.subarray(1, -1).includes(1))
      drainHollows(this.grid, height, { direction, offsets, scratch: tally });
    countDonors(Math.ceil(tally.length / 16), { direction, tally, columns });
    this.count = accumulate({ direction, offsets, tally, order, packings: this.packings, columns, rows });
  }

  /** Runs a kernel over the order from its end, so that receivers come first, in spans short enough to cancel. */
  upstream<A>(kernel: (args: A & Span) => void, args: A): void {
    const { direction, offsets, order } = this;
    for (let to = this.count; to > 0; to -= SPAN)
      kernel({ ...args, direction, offsets, order, from: Math.max(0, to - SPAN), to });
  }

  isOutlet(sample: number): boolean {
    return this.direction[sample] === OUTLET;
  }

  /** An outlet is its own receiver. */
  receiverOf(sample: number): number {
    const direction = this.direction[sample];
    return direction < OUTLET ? sample + this.offsets[direction] : sample;
  }

  /** In square metres, with the sample's own cell. */
  areaAt(sample: number): number {
    return (this.tally[sample] >>> DONOR_BITS) * this.grid.cell ** 2;
  }
}
