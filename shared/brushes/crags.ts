// The roughen brush: a few octaves of creased gradient noise.
import { xOf, yOf, type Grid, type Rect } from '../landscape/grid';
import { hash } from '../math/random';
import { mix } from '../math/scalar';
import { areaOf } from './block';
import type { Canvas } from './canvas';
import { newSheet, type Aim } from './target';
import { drawable, onWeave, spread, weaveFor } from './texture';

/** As a share of the brush's radius. */
const WAVELENGTH = 0.7;
/** The height of each octave, as a share of its wavelength. */
const STEEPNESS = 0.2;
const OCTAVES = 3;
const LACUNARITY = 2.45;
/** Folding the noise where it crosses zero gives it the edges of rock. */
const CREASE = 0.7;
/** The mean of the size of Perlin's noise, which is given back so that the ground keeps its height. */
const MEAN_NOISE_SIZE = 0.25;
/** Each octave is turned by this many radians, so that their lattices do not line up. */
const TURN = 0.65;

const DIRECTIONS = 32;
const LAST_DIRECTION = DIRECTIONS - 1;
const gradients = (part: (angle: number) => number): Float64Array =>
  Float64Array.from(
    { length: DIRECTIONS },
    (_, i) => Math.SQRT2 * part(((i + 0.5) * 2 * Math.PI) / DIRECTIONS),
  );
const GRADIENT_U = gradients(Math.cos);
const GRADIENT_V = gradients(Math.sin);

const RISES = newSheet();
const SPREAD_RISES = newSheet();

interface Octave {
  readonly key: number;
  readonly amplitude: number;
  /** Of its turn, in cells of its lattice to the metre. */
  readonly cos: number;
  readonly sin: number;
}

function octavesOf({ key, stroke }: Canvas, cell: number): Octave[] {
  const octaves: Octave[] = [];
  for (let index = 0; index < OCTAVES; index++) {
    const wavelength = (WAVELENGTH * stroke.radius) / LACUNARITY ** index;
    const amplitude = STEEPNESS * wavelength * drawable(wavelength, cell);
    const turn = TURN * (index + 1);
    if (amplitude > 0)
      octaves.push({
        key: key + index,
        amplitude,
        cos: Math.cos(turn) / wavelength,
        sin: Math.sin(turn) / wavelength,
      });
  }
  return octaves;
}

const quintic = (t: number): number => t * t * t * (t * (t * 6 - 15) + 10);

/** Perlin's noise, whose gradients are looked up only where a row enters another cell of the lattice. */
function addOctave({ flip }: Canvas, grid: Grid, rect: Rect, { key, amplitude, cos, sin }: Octave): void {
  const rises = RISES;
  const gradientU = GRADIENT_U;
  const gradientV = GRADIENT_V;
  const west = flip[0] * xOf(grid, 0);
  const apart = flip[0] * grid.cell;
  for (let row = rect.top, at = 0; row < rect.bottom; row++) {
    const y = flip[1] * yOf(grid, row);
    for (let column = rect.left; column < rect.right;) {
      let u = cos * (west + column * apart) - sin * y;
      let v = sin * (west + column * apart) + cos * y;
      const cellU = Math.floor(u);
      const cellV = Math.floor(v);
      const a = hash(cellU, cellV, key) & LAST_DIRECTION;
      const b = hash(cellU + 1, cellV, key) & LAST_DIRECTION;
      const c = hash(cellU, cellV + 1, key) & LAST_DIRECTION;
      const d = hash(cellU + 1, cellV + 1, key) & LAST_DIRECTION;
      do {
        const du = u - cellU;
        const dv = v - cellV;
        const across = quintic(du);
        const near = mix(
          gradientU[a] * du + gradientV[a] * dv,
          gradientU[b] * (du - 1) + gradientV[b] * dv,
          across,
        );
        const far = mix(
          gradientU[c] * du + gradientV[c] * (dv - 1),
          gradientU[d] * (du - 1) + gradientV[d] * (dv - 1),
          across,
        );
        const noise = mix(near, far, quintic(dv));
        rises[at++] += amplitude * (noise + CREASE * (MEAN_NOISE_SIZE - Math.abs(noise)));
        column++;
        u = cos * (west + column * apart) - sin * y;
        v = sin * (west + column * apart) + cos * y;
      } while (column < rect.right && Math.floor(u) === cellU && Math.floor(v) === cellV);
    }
  }
}

/** Noise keyed to the place, so that a second stroke builds on the same crags. */
export const roughened: Aim = (canvas, _, target) => {
  const { grid, before } = canvas;
  const weave = weaveFor(canvas);
  const octaves = octavesOf(canvas, weave.grid.cell);
  return (piece) => {
    const rect = onWeave(weave, piece);
    RISES.fill(0, 0, areaOf(rect));
    for (const octave of octaves) addOctave(canvas, weave.grid, rect, octave);
    const rises = spread(weave, RISES, piece, SPREAD_RISES);
    for (let row = piece.top, at = 0; row < piece.bottom; row++)
      for (let i = row * grid.columns + piece.left, end = row * grid.columns + piece.right; i < end; i++)
        target[i] = before[i] + rises[at++];
  };
};
