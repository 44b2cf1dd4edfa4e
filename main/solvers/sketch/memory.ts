// While a point is dragged, all the other curves are the same from one evaluation to the next. A thread remembers what
// it worked out for them, under the very numbers that went in, so a result has the same bits whether recalled or not.
import type { Grid } from '../../../shared/landscape/grid';

/** Plain data: all that a piece of work depends on. */
export type Inputs = readonly (number | readonly number[])[];

/** For each sort of work. Fifty curves take about a third of it. */
const BUDGET_BYTES = 32 * 2 ** 20;
/** Grids past the rung of 257 are not waited for, and would only push out what is. */
const MOST_SAMPLES_ALONG = 400;
const LIST_BYTES = 256;

export const isWorthRemembering = ({ columns, rows }: Grid): boolean =>
  Math.max(columns, rows) <= MOST_SAMPLES_ALONG;

export const inputsOf = ({ columns, rows, cell, west, north }: Grid): number[] => [
  columns,
  rows,
  cell,
  west,
  north,
];

/** About what some lists of numbers take, with the objects that hold them. */
export const bytesOfLists = (count: number, length: number): number =>
  count * (LIST_BYTES + Float64Array.BYTES_PER_ELEMENT * length);

/** The inputs' own bytes, so that different inputs never share a key. */
function keyOf(inputs: Inputs): string {
  let length = inputs.length;
  for (const input of inputs) if (typeof input !== 'number') length += input.length;
  const numbers = new Float64Array(length);
  let at = 0;
  for (const input of inputs) {
    numbers[at++] = typeof input === 'number' ? input : input.length;
    if (typeof input === 'number') continue;
    numbers.set(input, at);
    at += input.length;
  }
  return Buffer.from(numbers.buffer).toString('latin1');
}

/** Results of one sort of work, which nobody may change. Past its budget it drops what was used longest ago. */
export class Memory<T> {
  private readonly entries = new Map<string, T>();
  private total = 0;

  constructor(
    private readonly bytesOf: (value: T) => number,
    private readonly budgetBytes = BUDGET_BYTES,
  ) {}

  recall(inputs: Inputs, workOut: () => T): T {
    const key = keyOf(inputs);
    const isKnown = this.entries.has(key);
    const value = isKnown ? (this.entries.get(key) as T) : workOut();
    // A map keeps insertion order, so putting the entry back makes it the newest.
    this.entries.delete(key);
    this.entries.set(key, value);
    if (!isKnown) this.makeRoom(key.length + this.bytesOf(value));
    return value;
  }

  private makeRoom(added: number): void {
    this.total += added;
    for (const [key, oldest] of this.entries) {
      if (this.total <= this.budgetBytes) break;
      this.entries.delete(key);
      this.total -= key.length + this.bytesOf(oldest);
    }
  }
}
