// Long loops call `checkpoint` every few milliseconds. It throws if this thread's work is no longer wanted.

let flag: Int32Array | null = null;

export class Cancelled extends Error {
  constructor() {
    super('Cancelled');
  }
}

/** Names the shared word that another thread sets to stop this one. */
export function watchCancellation(sharedFlag: Int32Array): void {
  flag = sharedFlag;
}

export function checkpoint(): void {
  if (flag !== null && Atomics.load(flag, 0) !== 0) throw new Cancelled();
}

/** For loops over single samples: a checkpoint once in every 16,384 counts. */
export function checkpointAt(count: number): void {
  if ((count & 0x3fff) === 0) checkpoint();
}
