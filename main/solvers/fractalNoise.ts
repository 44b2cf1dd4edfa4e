// Sums of Perlin octaves: fractional Brownian motion, and the ridged multifractal of Musgrave (Texturing and
// Modeling, 1994). Both are functions of a place in metres, so all grids agree wherever they share a sample.
// Nothing is filtered: octaves finer than a grid's cells alias on it.
import { sampleCount, xOf, yOf, type Field, type Grid } from '../../shared/landscape/grid';
import { perlin } from '../../shared/math/noise';
import { random } from '../../shared/math/random';
import { clamp } from '../../shared/math/scalar';
import { checkpoint } from './checkpoint';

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

/** A turned, scaled and shifted copy of Perlin's lattice. */
interface Octave {
  readonly cosine: number;
  readonly sine: number;
  readonly shiftU: number;
  readonly shiftV: number;
  readonly amplitude: number;
  readonly warpShare: number;
  readonly key: number;
}

const MOST_OCTAVES = 16;
/** Successive turns by this angle never bring two lattices into line. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** How quickly a ridged octave lets the next one through. Valleys, where it is low, stay smooth. */
const RIDGE_GAIN = 2;
/** Each octave feels this much of the warp of the one before. In full, it would draw fine detail into streaks. */
const WARP_FADE = 0.6;

function makeOctave(index: number, spacing: number, amplitude: number, key: number): Octave {
  const angle = 2 * Math.PI * random(0, 0, key) + index * GOLDEN_ANGLE;
  return {
    cosine: Math.cos(angle) / spacing,
    sine: Math.sin(angle) / spacing,
    shiftU: random(index, 1, key),
    shiftV: random(index, 2, key),
    amplitude,
    warpShare: WARP_FADE ** index,
    key: key + index,
  };
}

function octavesOf({ featureSize, smallestFeature, roughness }: Fractal, key: number): Octave[] {
  const count = clamp(1 + Math.floor(Math.log2(featureSize / smallestFeature)), 1, MOST_OCTAVES);
  return Array.from({ length: count }, (_, index) =>
    makeOctave(index, featureSize / 2 ** index, roughness ** index, key),
  );
}

function octaveAt({ cosine, sine, shiftU, shiftV, key }: Octave, x: number, y: number): number {
  return perlin(cosine * x - sine * y + shiftU, sine * x + cosine * y + shiftV, key);
}

/** One row of a grid, and how far the warp pushes each of its samples. */
interface Row {
  readonly xs: Float64Array;
  readonly y: number;
  readonly pushEast: Float64Array;
  readonly pushNorth: Float64Array;
}

function warpedOctaveAt(octave: Octave, { xs, y, pushEast, pushNorth }: Row, i: number): number {
  return octaveAt(octave, xs[i] + octave.warpShare * pushEast[i], y + octave.warpShare * pushNorth[i]);
}

function fillRolling(heights: Field, row: Row, octaves: readonly Octave[]): void {
  // Independent octaves add in quadrature.
  const scale = 0.5 / Math.hypot(...octaves.map(({ amplitude }) => amplitude));
  heights.fill(0.5);
  for (const octave of octaves) {
    const amplitude = scale * octave.amplitude;
    for (let i = 0; i < heights.length; i++) heights[i] += amplitude * warpedOctaveAt(octave, row, i);
  }
}

function fillRidged(heights: Field, row: Row, octaves: readonly Octave[]): void {
  const scale = 1 / octaves.reduce((sum, { amplitude }) => sum + amplitude, 0);
  const letThrough = new Float64Array(heights.length).fill(1);
  for (const octave of octaves) {
    const amplitude = scale * octave.amplitude;
    for (let i = 0; i < heights.length; i++) {
      const crest = 1 - Math.abs(warpedOctaveAt(octave, row, i));
      const signal = crest * crest * letThrough[i];
      heights[i] += amplitude * signal;
      letThrough[i] = Math.min(1, RIDGE_GAIN * signal);
    }
  }
}

function fillPushes(pushes: Float64Array, octave: Octave, xs: Float64Array, y: number): void {
  if (octave.amplitude === 0) return;
  for (let i = 0; i < pushes.length; i++) pushes[i] = octave.amplitude * octaveAt(octave, xs[i], y);
}

/** The pattern on a grid, from about 0 in the deepest hollows to about 1 on the highest tops. */
export function fractalNoise(grid: Grid, fractal: Fractal, key: number): Field {
  const { columns, rows } = grid;
  const { style, featureSize, warp } = fractal;
  const octaves = octavesOf(fractal, key);
  const fill = style === 'ridged' ? fillRidged : fillRolling;
  const eastward = makeOctave(MOST_OCTAVES, featureSize, warp * featureSize, key);
  const northward = makeOctave(MOST_OCTAVES + 1, featureSize, warp * featureSize, key);
  const pattern = new Float32Array(sampleCount(grid));
  const xs = Float64Array.from({ length: columns }, (_, column) => xOf(grid, column));
  const pushEast = new Float64Array(columns);
  const pushNorth = new Float64Array(columns);
  for (let row = 0; row < rows; row++) {
    checkpoint();
    const y = yOf(grid, row);
    fillPushes(pushEast, eastward, xs, y);
    fillPushes(pushNorth, northward, xs, y);
    fill(pattern.subarray(row * columns, (row + 1) * columns), { xs, y, pushEast, pushNorth }, octaves);
  }
  return pattern;
}
