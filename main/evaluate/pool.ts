import { Worker } from 'node:worker_threads';
import { Cancelled } from '../solvers/checkpoint';
import type { Runner, RunOptions, TaskInput, TaskMessage, TaskName, TaskOutput, TaskReply } from './runner';

/** A cancelled task that reaches no checkpoint in this time loses its thread. */
const GRACE_MS = 45;

interface Job extends TaskMessage, RunOptions {
  readonly resolve: (output: unknown) => void;
  readonly reject: (error: Error) => void;
}

interface Thread {
  readonly worker: Worker;
  readonly cancelFlag: Int32Array;
  job: Job | null;
  deadline?: NodeJS.Timeout;
}

/** Runs tasks on worker threads, which it starts as they are needed and replaces if they die. */
export class Pool implements Runner {
  private readonly threads = new Set<Thread>();
  private waiting: Job[] = [];
  private closed = false;

  constructor(
    private readonly workerFile: string | URL,
    private readonly size: number,
  ) {}

  run<N extends TaskName>(name: N, input: TaskInput<N>, options: RunOptions = {}): Promise<TaskOutput<N>> {
    if (this.closed || options.signal?.aborted) return Promise.reject(new Cancelled());
    let job: Job;
    const cancel = (): void => this.cancel(job);
    const output = new Promise((resolve, reject) => {
      job = { name, input, ...options, resolve, reject };
      this.waiting.push(job);
    });
    options.signal?.addEventListener('abort', cancel);
    this.dispatch();
    return output.finally(() => options.signal?.removeEventListener('abort', cancel)) as Promise<
      TaskOutput<N>
    >;
  }

  async close(): Promise<void> {
    this.closed = true;
    for (const job of this.waiting.splice(0)) job.reject(new Cancelled());
    await Promise.all([...this.threads].map((thread) => this.retire(thread, new Cancelled())));
  }

  private dispatch(): void {
    while (this.waiting.length > 0) {
      const thread =
        [...this.threads].find(({ job }) => !job) ?? (this.threads.size < this.size && this.spawn());
      if (!thread) return;
      const urgent = this.waiting.findIndex(({ background }) => !background);
      const [job] = this.waiting.splice(Math.max(0, urgent), 1);
      thread.job = job;
      Atomics.store(thread.cancelFlag, 0, 0);
      thread.worker.postMessage({ name: job.name, input: job.input } satisfies TaskMessage);
    }
  }

  private spawn(): Thread {
    const cancelFlag = new Int32Array(new SharedArrayBuffer(4));
    const thread: Thread = {
      worker: new Worker(this.workerFile, { workerData: cancelFlag }),
      cancelFlag,
      job: null,
    };
    thread.worker.on('message', (reply: TaskReply) => this.finish(thread, reply));
    thread.worker.on(
      'error',
      ({ message }) => void this.retire(thread, new Error(`A worker stopped: ${message}`)),
    );
    thread.worker.on('exit', () => void this.retire(thread, new Error('A worker stopped unexpectedly')));
    this.threads.add(thread);
    return thread;
  }

  private finish(thread: Thread, reply: TaskReply): void {
    const { job } = thread;
    clearTimeout(thread.deadline);
    thread.job = null;
    if (job?.signal?.aborted) job.reject(new Cancelled());
    else if ('error' in reply) job?.reject(new Error(reply.error));
    else job?.resolve(reply.output);
    this.dispatch();
  }

  private cancel(job: Job): void {
    const thread = [...this.threads].find((candidate) => candidate.job === job);
    if (thread) {
      Atomics.store(thread.cancelFlag, 0, 1);
      thread.deadline = setTimeout(() => void this.retire(thread, new Cancelled()), GRACE_MS);
    } else {
      this.waiting = this.waiting.filter((other) => other !== job);
      job.reject(new Cancelled());
    }
  }

  private async retire(thread: Thread, reason: Error): Promise<void> {
    if (!this.threads.delete(thread)) return;
    const { job } = thread;
    clearTimeout(thread.deadline);
    thread.job = null;
    await thread.worker.terminate();
    job?.reject(reason);
    this.dispatch();
  }
}
