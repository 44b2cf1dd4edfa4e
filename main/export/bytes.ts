import { endianness } from 'node:os';

/** An array of four-byte numbers as little-endian bytes. On most machines that copies nothing. */
export function littleEndian(values: Float32Array | Uint32Array): Uint8Array {
  const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
  return endianness() === 'LE' ? bytes : Buffer.from(bytes).swap32();
}
