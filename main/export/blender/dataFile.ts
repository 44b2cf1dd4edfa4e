import { littleEndian } from '../bytes';

/** Where an array lies in a data file. The offset is in bytes and the count in numbers. */
interface Slice {
  readonly file: string;
  readonly type: 'float32' | 'uint32';
  readonly offset: number;
  readonly count: number;
}

/** Arrays laid end to end in one file. */
export class DataFile {
  private readonly chunks: Uint8Array[] = [];
  private length = 0;

  constructor(readonly file: string) {}

  get isEmpty(): boolean {
    return this.chunks.length === 0;
  }

  add(values: Float32Array | Uint32Array): Slice {
    const offset = this.length;
    this.chunks.push(littleEndian(values));
    this.length += values.byteLength;
    return {
      file: this.file,
      type: values instanceof Float32Array ? 'float32' : 'uint32',
      offset,
      count: values.length,
    };
  }

  bytes(): Uint8Array {
    return Buffer.concat(this.chunks);
  }
}
