import type { Bounds } from '../../../shared/landscape/grid';

/** Things sorted into squares by their bounds, so that a place is tested against few of them. */
export class Buckets<T> {
  private readonly held = new Map<number, T[]>();

  constructor(private readonly metres: number) {}

  add(thing: T, { west, east, south, north }: Bounds): void {
    for (let row = this.indexOf(south); row <= this.indexOf(north); row++) {
      for (let column = this.indexOf(west); column <= this.indexOf(east); column++) {
        const bucket = this.held.get(nameOf(column, row));
        if (bucket) bucket.push(thing);
        else this.held.set(nameOf(column, row), [thing]);
      }
    }
  }

  /** All whose bounds hold a place, and some others. */
  near(x: number, y: number): readonly T[] {
    return this.held.get(nameOf(this.indexOf(x), this.indexOf(y))) ?? NOTHING;
  }

  private indexOf(place: number): number {
    return Math.floor(place / this.metres);
  }
}

const NOTHING: readonly never[] = [];

/** Buckets far apart may share a name, which costs only a few needless tests. */
const nameOf = (column: number, row: number): number => ((row & 0x3fff) << 14) | (column & 0x3fff);
