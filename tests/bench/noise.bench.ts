import FastNoiseLite from 'fastnoise-lite';
import { floats, inWorkspace } from '../../main/kernels/workspace';
import { fractalNoise, type Fractal } from '../../main/solvers/fractalNoise';
import { sampleCount, xOf, yOf, type Field, type Grid } from '../../shared/landscape/grid';
import { leastCpuTime, type Bench } from './figure';

const GRID: Grid = { columns: 1024, rows: 1024, cell: 10, west: -5120, north: 5120 };
const OCTAVES = 8;
const FEATURE_SIZE = 2560;
const CASES = [
  { name: '8-octave fBm on a grid, 1024²', warp: 0, target: { least: 25, aim: 40 } },
  { name: '8-octave fBm, warped, 1024²', warp: 0.25, target: { least: 6, aim: 10 } },
];

function perlinOf(seed: number) {
  const noise = new FastNoiseLite(seed);
  noise.SetNoiseType(FastNoiseLite.NoiseType.Perlin);
  noise.SetFrequency(1 / FEATURE_SIZE);
  return noise;
}

/**
 * The peer is warped as our noise is, by one octave for each axis. Its own `DomainWrap` ignores any point that is
 * not of a class that it does not export.
 */
function peerFor({ roughness, warp }: Fractal) {
  const [noise, eastward, northward] = [1, 2, 3].map(perlinOf);
  noise.SetFractalType(FastNoiseLite.FractalType.FBm);
  noise.SetFractalOctaves(OCTAVES);
  noise.SetFractalGain(roughness);
  const push = warp * FEATURE_SIZE;
  return (pattern: Field) => {
    for (let row = 0, i = 0; row < GRID.rows; row++) {
      for (let column = 0; column < GRID.columns; column++, i++) {
        const x = xOf(GRID, column);
        const y = yOf(GRID, row);
        pattern[i] =
          push === 0
            ? noise.GetNoise(x, y)
            : noise.GetNoise(x + push * eastward.GetNoise(x, y), y + push * northward.GetNoise(x, y));
      }
    }
  };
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
    const peer = peerFor(fractal);
    const theirs = new Float32Array(sampleCount(GRID));
    inWorkspace(() => {
      const ours = floats(sampleCount(GRID));
      report({
        name,
        value: leastCpuTime(12, () => fractalNoise(GRID, fractal, 1, ours)),
        peer: { name: 'fastnoise-lite', value: leastCpuTime(3, () => peer(theirs)) },
        target,
      });
    });
  }
};

export default bench;
