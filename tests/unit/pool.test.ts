import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { Engine } from '../../main/evaluate/engine';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { Pool } from '../../main/evaluate/pool';
import type { RunOptions } from '../../main/evaluate/runner';
import { Cancelled } from '../../main/solvers/checkpoint';
import { expectSameBits, inlineEngine, worldOf } from '../support/engine';
import { scratchFolder } from '../support/scratchFolder';

function poolOf(file: string, size: number) {
  const pool = new Pool(file, size);
  onTestFinished(() => pool.close());
  return pool;
}

/** One thread whose tasks misbehave to order, and which otherwise answers with its own id. */
function scriptedPool() {
  const file = join(scratchFolder(), 'worker.mjs');
  writeFileSync(
    file,
    `import { parentPort, threadId, workerData } from 'node:worker_threads';
    parentPort.on('message', ({ name }) => {
      if (name === 'die') process.exit(1);
      while (name === 'spin');
      if (name === 'wait') while (Atomics.load(workerData.cancelFlag, 0) === 0);
      parentPort.postMessage(name === 'fail' ? { error: 'It failed' } : { output: threadId });
    });`,
  );
  const pool = poolOf(file, 1);
  return (name: string, options?: RunOptions) =>
    pool.run(name as never, undefined as never, options) as Promise<number>;
}

it('gives the same bits on worker threads as on one, in shared memory', async () => {
  const world = worldOf(['noise', 'erosion', 'water', 'surface', 'ecosystem'].map((kind) => ({ kind })));
  const { landscape } = await evaluateWorld(new Engine(poolOf(resolve('out/node/worker.mjs'), 2)), world);
  const inline = (await evaluateWorld(inlineEngine(), world)).landscape;
  expect(landscape.parts.height.buffer).toBeInstanceOf(SharedArrayBuffer);
  for (const name of ['height', 'flow', 'grass', 'canopy'] as const)
    expectSameBits(landscape.parts[name], inline.parts[name]);
});

it.each(['wait', 'spin'])('stops a task that is told to %s, and goes on to the next', async (name) => {
  const run = scriptedPool();
  const thread = await run('answer');
  const cancelling = new AbortController();
  const stopped = [run(name, { signal: cancelling.signal }), run('answer', { signal: cancelling.signal })];
  const next = run('answer');
  cancelling.abort();
  await Promise.all(stopped.map((task) => expect(task).rejects.toBeInstanceOf(Cancelled)));
  expect(await next).toBeGreaterThanOrEqual(name === 'spin' ? thread + 1 : thread);
});

it('reports a failed task, and replaces a thread that dies', async () => {
  const run = scriptedPool();
  const thread = await run('answer');
  await expect(run('fail')).rejects.toThrow('It failed');
  expect(await run('answer')).toBe(thread);
  await expect(run('die')).rejects.toThrow('A worker stopped');
  expect(await run('answer')).not.toBe(thread);
});

it('runs background tasks last', async () => {
  const run = scriptedPool();
  const order: string[] = [];
  await Promise.all(
    ['first', 'background', 'urgent'].map((name) =>
      run(name, { background: name === 'background' }).then(() => order.push(name)),
    ),
  );
  expect(order).toEqual(['first', 'urgent', 'background']);
});
