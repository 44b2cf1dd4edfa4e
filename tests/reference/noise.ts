// The sums of main/kernels/assembly/noise.ts, one sample at a time.
import { octavesOf, pushesOf, type Fractal, type Octave } from '../../main/solvers/fractalNoise';
import type { Field, Grid } from '../../shared/landscape/grid';
import { fieldOf } from '../support/terrain';

const fade = (distance: number) => (1 - distance ** 2) ** 4;

function planeAt(column: number, row: number, key: number) {
  const mixed = Math.imul(column, 0x27d4eb2d) ^ (Math.imul(row, 0x165667b1) + key);
  const bits = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return { slopeU: bits / 2 ** 31, slopeV: (bits << 8) / 2 ** 31, level: (0.2 * (bits << 16)) / 2 ** 31 };
}

export function octaveAt({ frequency, shiftU, shiftV, key }: Octave, x: number, y: number) {
  const u = shiftU + frequency * x;
  const v = shiftV + frequency * y;
  let sum = 0;
  for (const row of [Math.floor(v), Math.floor(v) + 1]) {
    for (const column of [Math.floor(u), Math.floor(u) + 1]) {
      const { slopeU, slopeV, level } = planeAt(column, row, key);
      sum += (level + slopeU * (u - column) + slopeV * (v - row)) * fade(u - column) * fade(v - row);
    }
  }
  return 2.33 * sum;
}

export function referenceNoise(grid: Grid, fractal: Fractal, key: number): Field {
  const octaves = octavesOf(fractal, key);
  const pushes = pushesOf(fractal, key);
  return fieldOf(grid, (x, y) => {
    const [east, north] = pushes.map((push) => push.amplitude * octaveAt(push, x, y));
    let rolling = 0.5;
    let ridged = 0;
    let letThrough = 1;
    for (const octave of octaves) {
      const noise = octaveAt(octave, x + octave.warpShare * east, y + octave.warpShare * north);
      const ridge = (1 - Math.abs(noise)) ** 2 * letThrough;
      rolling += octave.amplitude * noise;
      ridged += octave.amplitude * ridge;
      letThrough = Math.min(1, 2 * ridge);
    }
    return fractal.style === 'ridged' ? ridged : rolling;
  });
}
