// Times the built editor from outside, over the protocol that its page uses.
import { expect, test } from '@playwright/test';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { addStroke, strokeTarget } from '../../renderer/tools/strokeTarget';
import type { Stroke } from '../../shared/brushes/stroke';
import { Client } from '../../shared/protocol/client';
import type { World } from '../../shared/world/world';
import { launchInBrowser, serveEditor } from '../support/hosts';

const folder = mkdtempSync(join(tmpdir(), 'fellform-bench-'));
test.beforeAll(() => console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`));
test.afterAll(() => rmSync(folder, { recursive: true }));

function print(label: string, ...milliseconds: number[]) {
  const sorted = milliseconds.map(Math.round).toSorted((a, b) => a - b);
  const figures =
    sorted.length === 1
      ? `${sorted[0]} ms`
      : `median ${sorted[sorted.length >> 1]} ms, worst ${sorted.at(-1)} ms of ${sorted.length}`;
  console.log(`${label.padEnd(58)} ${figures}`);
}

async function connect() {
  const host = await serveEditor({ folder });
  const url = new URL(host.address);
  const socket = new WebSocket(`ws://${url.host}/${url.searchParams.get('token')}/engine`);
  await once(socket, 'open');
  const client = new Client({
    send: (bytes) => socket.send(bytes),
    onMessage: (listener) => socket.on('message', listener),
  });
  let revision = 0;
  /** Resolves when the work has finished or has really stopped. */
  const evaluate = (world: World) =>
    client.request('evaluate', { world, revision: ++revision, fresh: revision === 1 });
  const { world } = await client.request('newWorld', { template: 'alpine' });
  return { client, evaluate, world, stop: host.stop };
}

test('from an edit to its picture', async () => {
  const { client, evaluate, world, stop } = await connect();
  const time = async (label: string, edited: World) => {
    const started = performance.now();
    const arrivals: number[] = [];
    client.on('view', () => arrivals.push(performance.now() - started));
    await evaluate(edited);
    if (arrivals.length > 1) print(`${label}: first picture`, arrivals[0]);
    print(`${label}: finished`, arrivals.at(-1)!);
  };
  const stroked = (id: string | null, paints: 'ground' | 'forest', brush: Stroke['brush']) =>
    addStroke(world, strokeTarget(world, id, paints, 0), paints, {
      brush,
      radius: 600,
      strength: 0.5,
      points: [
        [-900, -5000, 1],
        [900, -4500, 1],
      ],
    });

  await time('Alpine at 1025, from cold', world);
  await time('A stroke under the erosion', stroked('massif', 'ground', 'raise'));
  await time('Undoing it', world);
  await time('A stroke over the erosion', stroked(null, 'ground', 'raise'));
  await evaluate(world);
  await time('A forest stroke', stroked(null, 'forest', 'paint'));
  await stop();
});

for (const [resolution, interruptions] of [
  [1025, 16],
  [2049, 8],
] as const) {
  test(`cancelling at ${resolution}`, async () => {
    const { evaluate, world, stop } = await connect();
    const seeded = (seed: number) => ({ ...world, resolution, seed });
    await evaluate({ ...world, resolution: 513 });
    const started = performance.now();
    await evaluate(seeded(100));
    const whole = performance.now() - started;

    // Each edit interrupts the one before it a little later, so that every layer and rung gets its turn.
    const delays: number[] = [];
    let stopped = evaluate(seeded(101));
    for (let turn = 1; turn <= interruptions; turn++) {
      const finishedFirst = await Promise.race([
        stopped.then(() => true),
        sleep((0.97 * whole * turn) / interruptions, false),
      ]);
      const edited = performance.now();
      const next = evaluate(seeded(101 + turn));
      await stopped;
      if (!finishedFirst) delays.push(performance.now() - edited);
      stopped = next;
    }
    print(`From a new edit until the old work has stopped, at ${resolution}`, ...delays);
    await stop();
  });
}

test('the page while the stack computes', async () => {
  const { page, stop } = await launchInBrowser({ folder, window: { width: 1280, height: 720 } });
  const settled = () =>
    expect(page.getByRole('application')).toHaveAttribute('aria-busy', 'false', { timeout: 120_000 });
  await page.getByRole('button', { name: /^Alpine/ }).click();
  await settled();
  const stalls = await page.evaluateHandle(() => {
    const gaps: number[] = [];
    let last = performance.now();
    setInterval(() => gaps.push(-last + (last = performance.now())), 10);
    return gaps;
  });
  await page.getByRole('spinbutton', { name: 'Seed' }).press('ArrowUp');
  await settled();
  print('Gap between ticks of a 10 ms timer in the page', ...(await stalls.jsonValue()));
  await stop();
});
