// What a Sketch layer, its diffusion and its pins cost on one thread.
import { runLayer } from '../../main/evaluate/runLayer';
import { diffuse } from '../../main/solvers/sketch/diffuse';
import { holdPins } from '../../main/solvers/sketch/holdPins';
import { sampleCount } from '../../shared/landscape/grid';
import { gridAt, levelOf, type Rung } from '../../shared/landscape/ladder';
import { random, signedRandom } from '../../shared/math/random';
import { drawnFeature, type Feature, type FeatureKind } from '../../shared/world/kinds/sketch';
import { makeLayer } from '../../shared/world/stack';
import { parseWorld } from '../../shared/world/world';
import { leastCpuTime, type Bench } from './figure';

const SIDE = 12_000;
const KINDS: FeatureKind[] = ['ridge', 'valley', 'ridge', 'peak', 'cliff', 'ridge', 'plateau'];
const world = parseWorld({ format: 1, size: [SIDE, SIDE], layers: [] });

/** One coast about the world, and arcs of eight points that are a sixth to a third of its side long. */
function featureOf(index: number): Feature {
  const kind = index === 0 ? 'coastline' : KINDS[index % KINDS.length];
  const closed = kind === 'coastline' || kind === 'plateau';
  const [x, y] = [1, 2].map((axis) => (index === 0 ? 0 : 0.4 * SIDE * signedRandom(index, axis, 0)));
  const radius = SIDE * (index === 0 ? 0.45 : (closed ? 0.04 : 0.1) * (1 + random(index, 3, 0)));
  const points = Array.from({ length: kind === 'peak' ? 1 : 8 }, (_, i) => {
    const angle = index + i * (closed ? Math.PI / 4 : 0.24);
    const along = (part: (angle: number) => number) =>
      radius * (part(angle) - (closed ? 0 : part(index + 0.8)));
    return { x: x + along(Math.cos), y: y + along(Math.sin), z: null };
  });
  return drawnFeature(kind, { points, closed }, { size: world.size, groundAt: () => 0, seaLevel: 0 });
}

function sketchOn(rung: Rung, curves: Feature[]) {
  const [level, layer] = [levelOf(rung), makeLayer(world, 'sketch', { curves })];
  const grid = gridAt(world, level);
  const below = { height: new Float32Array(sampleCount(grid)) };
  const input = { ...world, layer, grid, level, below, key: 1 };
  return () => runLayer({ ...input, prepared: undefined, coarser: undefined, earlier: undefined }).parts;
}

const bench: Bench = (report) => {
  const curves = Array.from({ length: 50 }, (_, index) => featureOf(index));
  const preview = ([65, 129, 257] as const).map((rung) => sketchOn(rung, curves));
  report({
    name: '50 sketched curves, on rungs 65 to 257',
    value: leastCpuTime(30, () => preview.map((run) => run())),
    limit: 35,
  });
  report({ name: '50 sketched curves, at 257 alone', value: leastCpuTime(10, preview[2]) });
  report({ name: '50 sketched curves, at 1025', value: leastCpuTime(3, sketchOn(1025, curves)) });

  const grid = gridAt(world, levelOf(1025));
  const { height, pins } = sketchOn(1025, curves)();
  const worn = height!.map((value) => 0.9 * value);
  report({
    name: `Holding ${pins!.length} pinned curves, at 1025`,
    value: leastCpuTime(3, () => holdPins(grid, height!, worn, pins!)),
  });
  report({ name: 'Diffusing their heights, at 1025', value: leastCpuTime(3, () => diffuse(grid, pins!)) });
};
export default bench;
