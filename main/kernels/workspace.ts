// The one WebAssembly memory that a thread's kernels work in. Arrays are stacked in it, and freed scope by scope.
// It is shared memory, so arrays stay valid when it grows, and other threads can lend a hand (see crew.ts).
import { checkpoint } from '../solvers/checkpoint';

export const PAGE_BYTES = 65_536;
const MOST_PAGES = 65_536;
/** Unused memory before the first array and after the last, so that a stencil may read a row too far. */
const MARGIN_BYTES = PAGE_BYTES;
/** Also the least padding after each array. */
const ALIGNMENT = 64;

export type WorkArray = Float32Array | Int32Array | Uint8Array;

interface ArrayType<T> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: SharedArrayBuffer, byteOffset: number, length: number): T;
}

export function newMemory(): WebAssembly.Memory {
  return new WebAssembly.Memory({ initial: 1, maximum: MOST_PAGES, shared: true });
}

let memory: WebAssembly.Memory | undefined;
let top = MARGIN_BYTES;
let openScopes = 0;
/** Each growth gives the memory a new buffer object. */
const buffers = new WeakSet<ArrayBufferLike>();

export const ownMemory = (): WebAssembly.Memory => (memory ??= newMemory());

/** Makes a memory that the pool also knows this thread's own. It must come before any other use. */
export function adoptMemory(given: WebAssembly.Memory): void {
  memory = given;
}

export const isInWorkspace = (array: ArrayBufferView): boolean => buffers.has(array.buffer);

/** Frees all that `work` allocates. What must outlive it has to be copied out with `keep`. */
export function inWorkspace<T>(work: () => T): T {
  const mark = top;
  openScopes++;
  try {
    return work();
  } finally {
    openScopes--;
    top = mark;
  }
}

function reserve(bytes: number): SharedArrayBuffer {
  const own = ownMemory();
  const missing = Math.ceil((bytes - own.buffer.byteLength) / PAGE_BYTES);
  try {
    if (missing > 0) own.grow(missing);
  } catch (cause) {
    throw new Error('It needs more than the 4 GB that one layer can use. Choose a lower resolution', {
      cause,
    });
  }
  buffers.add(own.buffer);
  return own.buffer;
}

function allocate<T>(Type: ArrayType<T>, length: number): T {
  checkpoint();
  if (openScopes === 0) throw new Error('Workspace arrays can be made only within inWorkspace');
  const start = top;
  const end = start + ALIGNMENT * (Math.ceil((length * Type.BYTES_PER_ELEMENT) / ALIGNMENT) + 1);
  const array = new Type(reserve(end + MARGIN_BYTES), start, length);
  top = end;
  return array;
}

export const floats = (length: number): Float32Array => allocate<Float32Array>(Float32Array, length).fill(0);
export const ints = (length: number): Int32Array => allocate<Int32Array>(Int32Array, length).fill(0);
export const bytes = (length: number): Uint8Array => allocate<Uint8Array>(Uint8Array, length).fill(0);

const typeOf = <T extends WorkArray>(array: T): ArrayType<T> => array.constructor as unknown as ArrayType<T>;

/** A copy in the workspace. */
export function copyIn<T extends WorkArray>(array: T): T {
  const copy = allocate(typeOf(array), array.length);
  copy.set(array);
  return copy;
}

/** An array that kernels can read again and again without copying: itself, if it is in the workspace already. */
export const resident = <T extends WorkArray>(array: T): T => (isInWorkspace(array) ? array : copyIn(array));

/** Lets several kernels change an array, which is copied in and out at most once. */
export function changeInWorkspace<T extends WorkArray>(array: T, change: (inside: T) => void): T {
  inWorkspace(() => {
    const inside = resident(array);
    change(inside);
    if (inside !== array) array.set(inside);
  });
  return array;
}

/** A copy outside the workspace, which can go to other threads as it is. */
export function keep<T extends WorkArray>(array: T): T {
  checkpoint();
  const copy = new (typeOf(array))(new SharedArrayBuffer(array.byteLength), 0, array.length);
  copy.set(array);
  return copy;
}
