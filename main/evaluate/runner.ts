import type { Station } from '../kernels/crew';
import type { TASKS } from './tasks';

export type TaskName = keyof typeof TASKS;
export type TaskInput<N extends TaskName> = Parameters<(typeof TASKS)[N]>[0];
export type TaskOutput<N extends TaskName> = Awaited<ReturnType<(typeof TASKS)[N]>>;

export interface RunOptions {
  readonly signal?: AbortSignal;
  /** Waits until no other task does. */
  readonly background?: boolean;
}

/** Somewhere to run tasks. An aborted task rejects with `Cancelled` once it has really stopped. */
export interface Runner {
  run<N extends TaskName>(name: N, input: TaskInput<N>, options?: RunOptions): Promise<TaskOutput<N>>;
}

/** What a pool hands a new thread. */
export interface ThreadSetup {
  readonly cancelFlag: Int32Array;
  readonly station: Station;
}

export interface TaskMessage {
  readonly name: TaskName;
  readonly input: unknown;
}

export type TaskReply = { readonly output: unknown } | { readonly error: string };
