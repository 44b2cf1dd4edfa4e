/** Throws through the kernel if its work is no longer wanted. */
declare function checkpoint(): void;

/** For kernels that cannot be cut into bands: a checkpoint once in every 65,536 counts. */
export function checkpointAt(count: i32): void {
  if ((count & 0xffff) === 0) checkpoint();
}
