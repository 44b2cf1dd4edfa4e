// Moves results into shared memory, so that passing them between threads copies nothing.
import { isInWorkspace } from '../kernels/workspace';
import { checkpoint } from '../solvers/checkpoint';

/** Smaller arrays are cheaper to copy than to share. */
const SMALLEST_SHARED_BYTES = 16_384;

type TypedArray = Float32Array | Uint8Array | Uint32Array | Int32Array;

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

export function sharedCopy<T extends TypedArray>(array: T): T {
  checkpoint();
  const Type = (array instanceof Uint8Array ? Uint8Array : array.constructor) as new (
    buffer: SharedArrayBuffer,
  ) => T;
  const copy = new Type(new SharedArrayBuffer(array.byteLength));
  copy.set(array);
  return copy;
}

/** A deep copy of plain data in which every large typed array lies in a `SharedArrayBuffer`. */
export function toShared<T>(value: T): T {
  const copies = new Map<object, TypedArray>();
  const visit = (item: unknown): unknown => {
    if (ArrayBuffer.isView(item)) {
      if (isInWorkspace(item)) throw new Error('A result was left in the workspace, and not kept');
      if (item.buffer instanceof SharedArrayBuffer) return item;
      if (item.byteLength < SMALLEST_SHARED_BYTES) return (item as TypedArray).slice();
      if (!copies.has(item)) copies.set(item, sharedCopy(item as TypedArray));
      return copies.get(item);
    }
    if (Array.isArray(item)) return item.map(visit);
    if (isRecord(item))
      return Object.fromEntries(Object.entries(item).map(([name, part]) => [name, visit(part)]));
    return item;
  };
  return visit(value) as T;
}

/** The bytes held by the typed arrays within plain data. */
export function bytesIn(value: unknown, seen = new Set<object>()): number {
  if (typeof value !== 'object' || value === null || seen.has(value)) return 0;
  seen.add(value);
  if (ArrayBuffer.isView(value)) return value.byteLength;
  return Object.values(value).reduce((sum: number, part) => sum + bytesIn(part, seen), 0);
}
