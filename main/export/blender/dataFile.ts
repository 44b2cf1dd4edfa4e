import { littleEndian } from '../../formats/littleEndian';

/** Where an array lies in a data file. The offset is in bytes and the count in numbers. */
interface Slice {
  readonly file: string;
  readonly type: 'float16' | 'float32' | 'uint16' | 'uint32';
  readonly offset: number;
  readonly count: number;
}

const LARGEST_HALF = 0x7b_ff;

/** The bits of a 16-bit float, from those of a 32-bit one. What is too small becomes zero, and too large the largest. */
function halfOf(word: number): number {
  const size = (((word & 0x7f_ff_ff_ff) + 0x10_00) >>> 13) - ((127 - 15) << 10);
  return size < 1 << 10 ? 0 : ((word >>> 16) & 0x80_00) | Math.min(size, LARGEST_HALF);
}

/** Arrays laid end to end in one file. */
export class DataFile {
  private readonly chunks: Uint8Array[] = [];
  private length = 0;

  constructor(readonly file: string) {}

  get isEmpty(): boolean {
    return this.chunks.length === 0;
  }

  add(values: Float32Array | Uint32Array | Uint16Array): Slice {
    const offset = this.length;
    this.chunks.push(littleEndian(values));
    this.length += values.byteLength;
    return {
      file: this.file,
      type: values instanceof Float32Array ? 'float32' : values instanceof Uint32Array ? 'uint32' : 'float16',
      offset,
      count: values.length,
    };
  }

  /** Whole numbers, where `add` would take them for the bits of halves. */
  addShorts(values: Uint16Array): Slice {
    return { ...this.add(values), type: 'uint16' };
  }

  /** Three digits of each value are kept. */
  addHalves(values: Float32Array): Slice {
    const words = new Uint32Array(values.buffer, values.byteOffset, values.length);
    const halves = new Uint16Array(values.length);
    for (let i = 0; i < halves.length; i++) halves[i] = halfOf(words[i]);
    return this.add(halves);
  }

  bytes(): Uint8Array {
    return Buffer.concat(this.chunks);
  }
}
