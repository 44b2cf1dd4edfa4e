import { floats } from '../../kernels/workspace';

/** A swarm on its way through time. It lives in the workspace, and the caller owns the loop. */
export interface Simulation {
  /** All that a later run needs in order to go on from here. */
  readonly state: Float32Array;
  /** Sets out those that are there from the first. */
  begin(): void;
  /** From one time since the beginning to a later one, in seconds. */
  step(from: number, to: number): void;
  /** Each slot's row. `lookAhead` is the time to the next frame. */
  frame(seconds: number, lookAhead: number): Float32Array;
}

/** One array cut into named columns, each of whole groups of four. */
export function columnsOf<Name extends string>(
  names: readonly Name[],
  slots: number,
): [Float32Array, Record<Name, Float32Array>] {
  const padded = 4 * Math.ceil(slots / 4);
  const state = floats(names.length * padded);
  const columns = names.map((name, i) => [name, state.subarray(i * padded, i * padded + slots)]);
  return [state, Object.fromEntries(columns) as Record<Name, Float32Array>];
}
