// Sums of Perlin octaves: fractional Brownian motion, and the ridged multifractal of Musgrave (Texturing and
// Modeling, 1994). Both are functions of a place in metres, so all grids agree wherever they share a sample.
// Lattices lie along the grid, which lets its rows share their work. So that this does not show, gradients fade
// by a nearly round kernel in place of Perlin's quintic, and lattice points have random levels where his are zero.
// Nothing is filtered: octaves finer than a grid's cells alias on it.
import { sampleCount, xOf, yOf, type Field, type Grid } from '../../shared/landscape/grid';
import { hash, random } from '../../shared/math/random';
import { clamp } from '../../shared/math/scalar';
import { sumOnGrid, sumWarped } from '../kernels/built/noise';
import { floats, inWorkspace } from '../kernels/workspace';

export interface Fractal {
  readonly style: 'fbm' | 'ridged';
  /** Lattice spacings of the first octave and, at the least, of the last, in metres. */
  readonly featureSize: number;
  readonly smallestFeature: number;
  /** Amplitude of each octave against the one before. */
  readonly roughness: number;
  /** How far the pattern is pushed about, as a share of the feature size. */
  readonly warp: number;
}

/** A scaled and shifted copy of the lattice. */
export interface Octave {
  readonly frequency: number;
  readonly shiftU: number;
  readonly shiftV: number;
  readonly amplitude: number;
  readonly warpShare: number;
  readonly key: number;
}

const MOST_OCTAVES = 16;
/** Each octave feels this much of the warp of the one before. In full, it would draw fine detail into streaks. */
const WARP_FADE = 0.6;
/** The kernels work on strips of this many columns. */
const STRIP = 128;
/** Room for the constants that they keep at the start of each strip's scratch. */
const CONSTANT_FLOATS = 32;
/** The rows of scratch that a warped strip needs. */
const WARPED_ROWS = 8;

function makeOctave(index: number, spacing: number, amplitude: number, key: number): Octave {
  return {
    frequency: 1 / spacing,
    shiftU: random(index, 1, key),
    shiftV: random(index, 2, key),
    amplitude,
    warpShare: WARP_FADE ** index,
    key: hash(index, 3, key),
  };
}

export function octavesOf(
  { style, featureSize, smallestFeature, roughness }: Fractal,
  key: number,
): Octave[] {
  const count = clamp(1 + Math.floor(Math.log2(featureSize / smallestFeature)), 1, MOST_OCTAVES);
  const amplitudes = Array.from({ length: count }, (_, index) => roughness ** index);
  // Ridges all add upwards, while rolling octaves are independent and add in quadrature.
  const span =
    style === 'ridged' ? amplitudes.reduce((sum, each) => sum + each) : 2 * Math.hypot(...amplitudes);
  return amplitudes.map((amplitude, index) =>
    makeOctave(index, featureSize / 2 ** index, amplitude / span, key),
  );
}

/** The octaves that push the pattern east and north, in metres. */
export function pushesOf({ featureSize, warp }: Fractal, key: number): Octave[] {
  return [0, 1].map((axis) => makeOctave(MOST_OCTAVES + axis, featureSize, warp * featureSize, key));
}

/** As the kernels read them. */
export function packed(octaves: readonly Octave[]): Float32Array {
  return Float32Array.from(
    octaves.flatMap(({ frequency, shiftU, shiftV, amplitude, warpShare }) => [
      frequency,
      shiftU,
      shiftV,
      amplitude,
      warpShare,
    ]),
  );
}

/** The pattern on a grid, from about 0 in the deepest hollows to about 1 on the highest tops. */
export function fractalNoise(
  grid: Grid,
  fractal: Fractal,
  key: number,
  pattern: Field = new Float32Array(sampleCount(grid)),
): Field {
  const { columns, rows } = grid;
  const summed = octavesOf(fractal, key);
  const octaves = [...summed, ...pushesOf(fractal, key)];
  const strips = Math.ceil(columns / STRIP);
  // For each octave, the heights and slopes of two lattice rows, and their weights.
  const scratchPerStrip = CONSTANT_FLOATS + Math.max(4 * (STRIP + 4) * summed.length, WARPED_ROWS * STRIP);
  const sum = fractal.warp === 0 ? sumOnGrid : sumWarped;
  inWorkspace(() =>
    sum(strips, {
      xs: new Float32Array(columns).map((_, column) => xOf(grid, column)),
      ys: new Float32Array(rows).map((_, row) => yOf(grid, row)),
      columns,
      rows,
      octaves: packed(octaves),
      keys: Int32Array.from(octaves, (octave) => octave.key),
      count: summed.length,
      isRidged: fractal.style === 'ridged',
      scratch: floats(strips * scratchPerStrip),
      scratchPerStrip,
      pattern,
    }),
  );
  return pattern;
}
