// The layers that dress the ground, as the engine runs them, on ridged mountains.
import { runLayer } from '../../main/evaluate/runLayer';
import { groundLook } from '../../main/solvers/groundLook';
import { gridAt } from '../../shared/landscape/ladder';
import type { Landscape } from '../../shared/landscape/landscape';
import { parseWorld } from '../../shared/world/world';
import { cpuTime, leastCpuTime, type Bench } from './figure';

const LAST_LEVEL = 4;
const PREVIEW_LEVEL = 2;
const RUNS = 5;

const world = parseWorld({
  format: 1,
  size: [15_360, 15_360],
  layers: [
    { kind: 'noise', params: { style: 'ridged', height: 3000, featureSize: 6000 } },
    { kind: 'climate', params: { freezingLevel: 1900 } },
    { kind: 'snow' },
    { kind: 'surface' },
  ].map((layer) => ({ id: layer.kind, name: layer.kind, ...layer })),
});

/** The finest landscape, and each layer's time on each rung. */
function climb() {
  const carries: Record<string, unknown> = {};
  const times: Record<string, number[]> = {};
  for (let level = 0; ; level++) {
    const grid = gridAt(world, level);
    const parts: Landscape['parts'] = { height: new Float32Array(grid.columns * grid.rows) };
    for (const layer of world.layers) {
      const input = {
        ...world,
        layer,
        grid,
        level,
        key: 1,
        below: parts,
        prepared: undefined,
        earlier: undefined,
      };
      const time = cpuTime(() => {
        const result = runLayer({ ...input, coarser: carries[layer.id] });
        carries[layer.id] = result.carry;
        Object.assign(parts, result.parts);
      });
      (times[layer.id] ??= []).push(time);
    }
    if (level === LAST_LEVEL) return { landscape: { grid, size: world.size, parts }, times };
  }
}

const bench: Bench = (report) => {
  const runs = Array.from({ length: RUNS }, () => climb().times);
  const timeOf = (id: string, from: number, to: number) =>
    Math.min(...runs.map((times) => times[id].slice(from, to + 1).reduce((sum, time) => sum + time)));
  report({ name: 'Climate, all rungs to 257', value: timeOf('climate', 0, PREVIEW_LEVEL), limit: 15 });
  report({ name: 'Climate, all rungs to 1025', value: timeOf('climate', 0, LAST_LEVEL), limit: 90 });
  report({ name: 'Snow, all rungs to 257', value: timeOf('snow', 0, PREVIEW_LEVEL), limit: 15 });
  report({ name: 'Snow, all rungs to 1025', value: timeOf('snow', 0, LAST_LEVEL), limit: 150 });
  report({ name: 'Surface at 1025', value: timeOf('surface', LAST_LEVEL, LAST_LEVEL), limit: 80 });
  const { landscape } = climb();
  report({
    name: 'The ground’s colours at 1025',
    value: leastCpuTime(RUNS, () => groundLook(landscape)),
    limit: 80,
  });
};
export default bench;
