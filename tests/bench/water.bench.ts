// The whole Water layer, on hills that are full of hollows and so harder to drain than eroded ground.
import { runLayer } from '../../main/evaluate/runLayer';
import { gridAt, RUNGS } from '../../shared/landscape/ladder';
import { parseWorld } from '../../shared/world/world';
import { leastCpuTime, type Bench } from './figure';

const CASES = [
  { level: 2, runs: 30, limit: 25 },
  { level: 4, runs: 5, limit: 350 },
  { level: 5, runs: 2 },
];

const world = parseWorld({
  format: 1,
  size: [15_360, 15_360],
  layers: [
    { id: 'noise', name: 'Hills', kind: 'noise', params: { height: 1500, featureSize: 6000 } },
    { id: 'water', name: 'Water', kind: 'water' },
  ],
});

const bench: Bench = (report) => {
  const [hills, layer] = world.layers;
  for (const { level, runs, limit } of CASES) {
    const grid = gridAt(world, level);
    const input = {
      ...world,
      grid,
      level,
      key: 1,
      prepared: undefined,
      coarser: undefined,
      earlier: undefined,
    };
    const bare = { height: new Float32Array(grid.columns * grid.rows) };
    const below = { ...bare, ...runLayer({ ...input, layer: hills, below: bare }).parts };
    const value = leastCpuTime(runs, () => runLayer({ ...input, layer, below }));
    report({ name: `Water layer at ${RUNGS[level]}`, value, limit });
  }
};

export default bench;
