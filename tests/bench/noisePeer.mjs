// Prints the least CPU time, in milliseconds, that fastnoise-lite takes to fill a grid with fBm.
// It is warped as our noise is, by one octave for each axis: its own `DomainWrap` ignores any point that is not of a
// class that it does not export.
import FastNoiseLite from 'fastnoise-lite';

const RUNS = 5;
const { grid, octaves, featureSize, roughness, warp } = JSON.parse(process.argv[2]);

const [noise, eastward, northward] = [1, 2, 3].map((seed) => {
  const perlin = new FastNoiseLite(seed);
  perlin.SetNoiseType(FastNoiseLite.NoiseType.Perlin);
  perlin.SetFrequency(1 / featureSize);
  return perlin;
});
noise.SetFractalType(FastNoiseLite.FractalType.FBm);
noise.SetFractalOctaves(octaves);
noise.SetFractalGain(roughness);

const pattern = new Float32Array(grid.columns * grid.rows);
const push = warp * featureSize;

function fillRow(row) {
  const y = grid.north - row * grid.cell;
  for (let column = 0, i = row * grid.columns; column < grid.columns; column++, i++) {
    const x = grid.west + column * grid.cell;
    pattern[i] =
      push === 0
        ? noise.GetNoise(x, y)
        : noise.GetNoise(x + push * eastward.GetNoise(x, y), y + push * northward.GetNoise(x, y));
  }
}

const times = Array.from({ length: RUNS }, () => {
  const before = process.cpuUsage();
  for (let row = 0; row < grid.rows; row++) fillRow(row);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
});
console.log(Math.min(...times));
