// What a frame of each liquid costs at draft quality, with its mesh and its specks, against the estimate that the artist sees.
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { bytesIn } from '../../main/evaluate/sharing';
import { LiquidShoot } from '../../main/motion/liquid/liquidFilm';
import { worldFromTemplate } from '../../main/project/templates';
import { estimateOf, reelOf } from '../../shared/motion/liquid';
import { parseWorld } from '../../shared/world/world';
import { inThreadEngine } from './engine';
import type { Bench } from './figure';

const corners = [
  [-8, -8],
  [-3, -8],
  [-3, 8],
  [-8, 8],
].map(([x, y]) => ({ x, y }));
const dam = { walls: true, curves: [{ kind: 'fill', closed: true, points: corners, depth: 4 }] };
const WORLDS = [
  ...(['waterfall', 'mudslide', 'pool', 'surf'] as const).map(
    (name) => [name, worldFromTemplate(name)] as const,
  ),
  [
    'A dam break',
    parseWorld({
      format: 1,
      size: [100, 100],
      resolution: 129,
      layers: [{ id: 'dam', name: 'Dam', kind: 'liquid', params: dam }],
    }),
  ] as const,
];

const bench: Bench = async (report) => {
  for (const [name, world] of WORLDS) {
    const [engine, reel] = [inThreadEngine(), reelOf({ end: 5, frameRate: 24 })];
    const [liquid] = (await evaluateWorld(engine, world, { wanted: ['liquids'] })).landscape.parts.liquids!;
    const start = performance.now();
    const { frames } = await new LiquidShoot(engine, liquid, reel).whole();
    const [seconds, estimate] = [(performance.now() - start) / 1000, estimateOf(liquid, reel)];
    const count = frames.length + reel.frameRate * liquid.headStart;
    report({
      name: `${name}: a frame`,
      value: (1000 * seconds) / count,
      limit: 200,
      note: `${(count / seconds).toFixed(1)} a second; ${(seconds / estimate.seconds).toFixed(2)} of the estimated time, and ${(bytesIn(frames) / estimate.bytes).toFixed(2)} of the size`,
    });
  }
};
export default bench;
