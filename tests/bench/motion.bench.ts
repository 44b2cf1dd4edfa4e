// The moving layers: how fast lava is filmed, and what the ocean and the grass cost in the viewport.
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { Engine } from '../../main/evaluate/engine';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { Pool } from '../../main/evaluate/pool';
import { LavaShoot } from '../../main/motion/lavaFilm';
import { worldFromTemplate } from '../../main/project/templates';
import { bytesIn } from '../../main/evaluate/sharing';
import { PARTICLES_PER_SCALE } from '../../shared/motion/lava';
import { parseWorld, type World } from '../../shared/world/world';
import { BROWSER, CLI } from '../support/hosts';
import { during, untilFrames } from '../support/probes/probes';
import { inScratchFolder, type Bench } from './figure';
import { ProbedEditor } from './probedEditor';

type Report = Parameters<Bench>[0];

const FRAMES = 40;

async function lava(report: Report) {
  const pool = new Pool(join(dirname(CLI), 'worker.mjs'), availableParallelism());
  const engine = new Engine(pool);
  const [flow] = (await evaluateWorld(engine, worldFromTemplate('island'), { wanted: ['lavas'] })).landscape
    .parts.lavas!;
  const timed = async (settings: object) => {
    const shoot = new LavaShoot(
      engine,
      { ...flow, key: JSON.stringify(settings), settings: { ...flow.settings, ...settings } },
      10,
    );
    const started = performance.now();
    let early = await shoot.past(0);
    while (early.frames.length === 0) early = await shoot.past(0);
    const firstAt = performance.now();
    const film = await shoot.whole();
    return {
      film,
      first: firstAt - started,
      each: (performance.now() - firstAt) / (film.length - early.frames.length),
    };
  };
  report({ name: 'The island’s lava, until its first frame', value: (await timed({})).first });
  // All have erupted by the first frame, and none sets.
  const { film, each } = await timed({ particles: 20_000, duration: flow.settings.headStart, cooling: 0 });
  const particles = (PARTICLES_PER_SCALE * film.frames[0].scales.length) / 2;
  report({
    name: 'A frame of lava, simulated and meshed',
    value: each,
    limit: 100,
    note: `${particles} molten particles`,
  });
  report({ name: 'Its film', value: bytesIn(film) / 1e6, unit: 'MB', note: `${film.length} frames` });
  await pool.close();
}

async function viewport(report: Report, folder: string, name: string, world: World) {
  const editor = new ProbedEditor(folder);
  await editor.with(world, { width: 1920, height: 1080 }, async () => {
    const { page } = editor;
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    const scriptMs = async () =>
      1000 *
      (await devtools.send('Performance.getMetrics')).metrics.find(
        (metric) => metric.name === 'ScriptDuration',
      )!.value;
    await editor.button('Last frame').click();
    await editor.settled();
    await editor.viewport.focus();
    await editor.press('Shift+Space');
    await untilFrames(page, FRAMES);
    const before = await scriptMs();
    const { frames } = await during(page, () => untilFrames(page, FRAMES));
    const milliseconds = ((await scriptMs()) - before) / frames.length;
    const [triangles, calls] = (['triangles', 'calls'] as const).map((what) =>
      Math.max(...frames.map((frame) => frame[what])),
    );
    report({
      name: `${name}: triangles`,
      value: triangles,
      unit: '',
      limit: 3e6,
      note: `${calls} draw calls`,
    });
    report({ name: `${name}: JavaScript a frame, CPU time`, value: milliseconds, limit: 4 });
  });
}

/** Level ground at the sea's level, with grass on it and waves over it, seen from eye height. */
function shore(side: number, moving: boolean): World {
  const layers = [
    { kind: 'noise', params: { height: 0, base: 1 } },
    { kind: 'water', params: { sea: true } },
    ...(moving ? [{ kind: 'grass' }, { kind: 'ocean' }] : []),
  ];
  return parseWorld({
    format: 1,
    size: [side, side],
    resolution: 257,
    cameras: [{ position: [0, 0, 2.7], target: [0, 100, 0] }],
    layers: layers.map((layer) => ({ id: layer.kind, name: layer.kind, ...layer })),
  });
}

const bench: Bench = (report) =>
  inScratchFolder(async (folder) => {
    await lava(report);
    if (!BROWSER) return;
    for (const name of ['island', 'meadow'] as const)
      await viewport(report, folder, `Playing ${name}`, worldFromTemplate(name));
    for (const side of [500, 50_000]) {
      await viewport(report, folder, `A bare world of ${side} m`, shore(side, false));
      await viewport(report, folder, 'With grass and an ocean', shore(side, true));
    }
  });
export default bench;
