import { execFileSync } from 'node:child_process';
import { floats, inWorkspace } from '../../main/kernels/workspace';
import { fractalNoise, type Fractal } from '../../main/solvers/fractalNoise';
import { sampleCount, type Grid } from '../../shared/landscape/grid';
import { leastCpuTime, type Bench } from './figure';

const GRID: Grid = { columns: 1024, rows: 1024, cell: 10, west: -5120, north: 5120 };
const OCTAVES = 8;
const FEATURE_SIZE = 2560;
const CASES = [
  { name: '8-octave fBm on a grid, 1024²', warp: 0, target: { least: 25, aim: 40 } },
  { name: '8-octave fBm, warped, 1024²', warp: 0.25, target: { least: 6, aim: 10 } },
];

/** The peer gets a process for each case. Sharing one slows it threefold, as its code is then optimised for both. */
function peerTime({ roughness, warp }: Fractal) {
  const problem = { grid: GRID, octaves: OCTAVES, featureSize: FEATURE_SIZE, roughness, warp };
  return Number(execFileSync(process.execPath, ['tests/bench/noisePeer.mjs', JSON.stringify(problem)]));
}

const bench: Bench = (report) => {
  for (const { name, warp, target } of CASES) {
    const smallestFeature = FEATURE_SIZE / 2 ** (OCTAVES - 1);
    const fractal: Fractal = {
      style: 'fbm',
      featureSize: FEATURE_SIZE,
      smallestFeature,
      roughness: 0.5,
      warp,
    };
    inWorkspace(() => {
      const ours = floats(sampleCount(GRID));
      report({
        name,
        value: leastCpuTime(12, () => fractalNoise(GRID, fractal, 1, ours)),
        peer: { name: 'fastnoise-lite', value: peerTime(fractal) },
        target,
      });
    });
  }
};

export default bench;
