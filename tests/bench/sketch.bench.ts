// What a Sketch layer, its diffusion and its pins cost on one thread.
import { runLayer } from '../../main/evaluate/runLayer';
import { diffuse } from '../../main/solvers/sketch/diffuse';
import { holdPins } from '../../main/solvers/sketch/holdPins';
import { sampleCount } from '../../shared/landscape/grid';
import { gridAt, levelOf, type Rung } from '../../shared/landscape/ladder';
import type { Feature } from '../../shared/world/kinds/sketch';
import { makeLayer } from '../../shared/world/stack';
import { parseWorld } from '../../shared/world/world';
import { fiftyCurves, WIDTH } from './drawings';
import { leastCpuTime, type Bench } from './figure';

const world = parseWorld({ format: 1, size: [WIDTH, WIDTH], layers: [] });

function sketchOn(rung: Rung, curves: Feature[]) {
  const [level, layer] = [levelOf(rung), makeLayer(world, 'sketch', { curves })];
  const grid = gridAt(world, level);
  const below = { height: new Float32Array(sampleCount(grid)) };
  const input = { ...world, layer, grid, level, below };
  // Each run roughens the curves differently, so that the thread cannot recall them.
  let key = 0;
  return () =>
    runLayer({ ...input, key: ++key, prepared: undefined, coarser: undefined, earlier: undefined }).parts;
}

const bench: Bench = (report) => {
  const curves = fiftyCurves();
  const preview = ([65, 129, 257] as const).map((rung) => sketchOn(rung, curves));
  report({
    name: '50 sketched curves, on rungs 65 to 257',
    value: leastCpuTime(30, () => preview.map((run) => run())),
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
