import { availableParallelism } from 'node:os';
import { DiskCache } from '../../main/evaluate/diskCache';
import { Engine } from '../../main/evaluate/engine';
import { Pool } from '../../main/evaluate/pool';
import { Cancelled } from '../../main/solvers/checkpoint';
import { clearProgress } from './terminal';

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Lends an engine. Ctrl+C cancels the work and lets it clear up; a second ends the process at once. */
export async function withEngine<T>(
  worker: URL,
  work: (engine: Engine, signal: AbortSignal) => Promise<T>,
  threads = availableParallelism(),
): Promise<T> {
  const pool = new Pool(worker, threads);
  pool.warmUp(1);
  const controller = new AbortController();
  const cancel = (): void => {
    controller.abort();
    void pool.close();
  };
  for (const name of STOP_SIGNALS) process.once(name, cancel);
  try {
    return await work(new Engine(pool, undefined, new DiskCache()), controller.signal);
  } catch (error) {
    throw controller.signal.aborted ? new Cancelled() : error;
  } finally {
    for (const name of STOP_SIGNALS) process.off(name, cancel);
    clearProgress();
    await pool.close();
  }
}
