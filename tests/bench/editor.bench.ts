// Times the built editor from outside, over the protocol that its page uses.
import { expect } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { addStroke, strokeTarget } from '../../renderer/tools/strokeTarget';
import type { Stroke } from '../../shared/brushes/stroke';
import type { World } from '../../shared/world/world';
import { BROWSER, launchInBrowser } from '../support/hosts';
import { inScratchFolder, median, type Bench } from './figure';
import { connect, spread } from './session';

type Report = Parameters<Bench>[0];

function stroked(
  world: World,
  id: string | null,
  paints: 'ground' | 'forest',
  brush: Stroke['brush'],
  turn: number,
) {
  const y = 1500 * turn - 5000;
  return addStroke(world, strokeTarget(world, id, paints, 0), paints, {
    brush,
    radius: 600,
    strength: 0.5,
    points: [
      [-900, y, 1],
      [900, y + 500, 1],
    ],
  });
}

async function fromEditToPicture(report: Report, folder: string) {
  const { time, world, stop } = await connect(folder);
  /** Draws a stroke in five places in turn, undoing it each time. */
  const strokes = async (id: string | null, paints: 'ground' | 'forest', brush: Stroke['brush']) => {
    const runs = [];
    for (let turn = 0; turn < 5; turn++) {
      runs.push({
        ...(await time(stroked(world, id, paints, brush, turn))),
        undone: (await time(world)).finished,
      });
    }
    return (moment: keyof (typeof runs)[number]) => runs.map((run) => run[moment]);
  };

  const cold = await time(world);
  report({ name: 'Alpine from cold: first picture', value: cold.first });
  report({ name: 'Alpine from cold: finished at 1025', value: cold.finished });
  const lowest = world.layers.find(({ kind, stage }) => kind === 'sculpt' && stage === 'shape')!;
  const under = await strokes(lowest.id, 'ground', 'raise');
  report({
    ...spread('A stroke under the erosion: ground and rivers at 257', under('withRivers')),
    limit: 400,
  });
  report(spread('A stroke under the erosion: finished', under('finished')));
  report(spread('Undoing it', under('undone')));
  report(spread('A stroke over the erosion: finished', (await strokes(null, 'ground', 'raise'))('finished')));
  report(spread('A forest stroke: finished', (await strokes(null, 'forest', 'paint'))('finished')));
  await stop();
}

async function cancelling(report: Report, folder: string, resolution: 1025 | 2049, interruptions: number) {
  const { evaluate, world, stop } = await connect(folder);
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
  report({
    name: `From a new edit until the old work has stopped, at ${resolution}`,
    value: Math.max(...delays),
    limit: 100,
    note: `worst of ${delays.length}, median ${Math.round(median(delays))} ms`,
  });
  await stop();
}

async function pageWhileComputing(report: Report, folder: string) {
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
  report(spread('Gap between ticks of a 10 ms timer in the page', await stalls.jsonValue()));
  await stop();
}

const bench: Bench = (report) =>
  inScratchFolder(async (folder) => {
    await fromEditToPicture(report, folder);
    await cancelling(report, folder, 1025, 24);
    await cancelling(report, folder, 2049, 12);
    if (BROWSER) await pageWhileComputing(report, folder);
  });
export default bench;
