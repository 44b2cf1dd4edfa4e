// What some brushes would make of the ground if they covered it in full. Each works from the ground as the stroke
// found it, so scrubbing within one stroke comes to rest, and never runs away into spikes.
import { xOf, yOf, type Rect } from '../landscape/grid';
import { perlin } from '../math/noise';
import { clamp, mix, smoothstep } from '../math/scalar';
import { areaOf, cutOut, widened } from './block';
import { BroadShape } from './broadShape';
import type { Canvas } from './canvas';
import { drawable, spread, weaveFor, type Weave } from './texture';

/** Begins a stroke, and returns what gives heights for the samples of a rectangle, row by row. */
export type Aim = (canvas: Canvas) => (rect: Rect) => Float64Array;

// Lengths are shares of the brush's radius.
const SHARPEN_SPACING = 0.1;
const SHARPEN_GAIN = 2.2;
/** Sharpening moves the ground by less than this, so that a cliff grows no lip. */
const SHARPEN_LIMIT = 0.08;
/** Hollows deepen less than crests rise, or the foot of every slope would get a moat. */
const SHARPEN_HOLLOWS = 0.35;

const CLONE_SPACING = 0.6;
/** The copy fades out where its source comes this near to the edge of the world. */
const CLONE_MARGIN = 0.25;

const ROUGH_WAVELENGTH = 0.7;
/** The height of each octave, as a share of its wavelength. */
const ROUGH_STEEPNESS = 0.2;
const ROUGH_OCTAVES = 3;
const ROUGH_LACUNARITY = 2.45;
/** Folding the noise where it crosses zero gives it the edges of rock. */
const ROUGH_CREASE = 0.7;
/** The mean of the size of Perlin's noise, which is given back so that the ground keeps its height. */
const MEAN_NOISE_SIZE = 0.25;
/** Each octave is turned by this many radians, so that their lattices do not line up. */
const ROUGH_TURN = 0.65;

/** Terraces follow ground smoothed over the lesser of this, and this many times their step. */
const TERRACE_SPACING = 0.1;
const TERRACE_SPACING_STEPS = 0.6;
/** The share of a step that its riser takes up, where the grid is fine enough to draw it. */
const RISER_SHARE = 0.34;
const NARROWEST_RISER_CELLS = 2.2;
/** Terraces keep this share of the ground's own slope and detail. */
const TERRACE_KEEPS = 0.08;

export const unsculpted: Aim =
  ({ grid, below }) =>
  (rect) =>
    cutOut(grid, below, rect);

/** An unsharp mask, softly limited. */
export const sharpened: Aim = ({ grid, before, stroke: { radius } }) => {
  const shape = new BroadShape(grid, before, SHARPEN_SPACING * radius);
  return (rect) => {
    const heights = cutOut(grid, before, rect);
    const broad = shape.over(rect);
    for (let i = 0; i < heights.length; i++) {
      const change = SHARPEN_GAIN * (heights[i] - broad[i]) * (heights[i] < broad[i] ? SHARPEN_HOLLOWS : 1);
      heights[i] += change / (1 + Math.abs(change) / (SHARPEN_LIMIT * radius));
    }
    return heights;
  };
};

/** A height in steps, moved onto the nearest tread or up its riser. Steps too narrow for the grid stay a slope. */
function stepped(steps: number, stepsPerCell: number): number {
  const riser = Math.max(RISER_SHARE, NARROWEST_RISER_CELLS * stepsPerCell);
  const tread = Math.floor(steps);
  const climbed = smoothstep(-0.5, 0.5, (steps - tread - 0.5) / Math.min(1, riser));
  return mix(tread + climbed, steps, clamp(riser - 1));
}

/**
 * Treads lie at whole multiples of the step, so that those of separate strokes meet. They follow the contours of
 * slightly smoothed ground, since those of rough ground would break them into specks.
 */
export const terraced: Aim = ({ grid, before, stroke: { step = 1, radius } }) => {
  const shape = new BroadShape(
    grid,
    before,
    Math.min(TERRACE_SPACING * radius, TERRACE_SPACING_STEPS * step),
  );
  return (rect) => {
    const heights = cutOut(grid, before, rect);
    const broad = shape.over(widened(rect));
    const width = rect.right - rect.left + 2;
    for (let row = 1, at = 0; row <= rect.bottom - rect.top; row++) {
      for (let i = row * width + 1; i < (row + 1) * width - 1; i++, at++) {
        const eastward = broad[i + 1] - broad[i - 1];
        const southward = broad[i + width] - broad[i - width];
        const stepsPerCell = Math.sqrt(eastward * eastward + southward * southward) / (2 * step);
        heights[at] = mix(step * stepped(broad[i] / step, stepsPerCell), heights[at], TERRACE_KEEPS);
      }
    }
    return heights;
  };
};

function crags({ key, flip, stroke: { radius } }: Canvas, { grid, rect }: Weave): Float64Array {
  const rises = new Float64Array(areaOf(rect));
  for (let octave = 0; octave < ROUGH_OCTAVES; octave++) {
    const wavelength = (ROUGH_WAVELENGTH * radius) / ROUGH_LACUNARITY ** octave;
    const amplitude = ROUGH_STEEPNESS * wavelength * drawable(wavelength, grid.cell);
    if (amplitude === 0) break;
    const cos = Math.cos(ROUGH_TURN * (octave + 1)) / wavelength;
    const sin = Math.sin(ROUGH_TURN * (octave + 1)) / wavelength;
    for (let row = rect.top, at = 0; row < rect.bottom; row++) {
      const y = flip[1] * yOf(grid, row);
      for (let column = rect.left; column < rect.right; column++, at++) {
        const x = flip[0] * xOf(grid, column);
        const noise = perlin(cos * x - sin * y, sin * x + cos * y, key + octave);
        rises[at] += amplitude * (noise + ROUGH_CREASE * (MEAN_NOISE_SIZE - Math.abs(noise)));
      }
    }
  }
  return rises;
}

/** Noise keyed to the place, so that a second stroke builds on the same crags. */
export const roughened: Aim = (canvas) => (rect) => {
  const heights = cutOut(canvas.grid, canvas.before, rect);
  const weave = weaveFor(canvas, rect);
  const rises = spread(weave, crags(canvas, weave), rect);
  for (let i = 0; i < heights.length; i++) heights[i] += rises[i];
  return heights;
};

/** The broad shape of the ground here, with the detail of the source on it. */
export const cloned: Aim = ({ grid, before, stroke: { radius, points, source } }) => {
  const { columns, rows, cell } = grid;
  const [sourceX, sourceY] = source ?? points[0];
  // A shift by whole cells keeps the detail crisp.
  const east = Math.round((sourceX - points[0][0]) / cell) | 0;
  const south = Math.round((points[0][1] - sourceY) / cell) | 0;
  const shape = new BroadShape(grid, before, CLONE_SPACING * radius);
  const margin = (CLONE_MARGIN * radius) / cell;
  return (rect) => {
    const from = {
      left: rect.left + east,
      top: rect.top + south,
      right: rect.right + east,
      bottom: rect.bottom + south,
    };
    const heights = cutOut(grid, before, rect);
    const here = shape.over(rect);
    const there = shape.over(from);
    for (let row = from.top, at = 0; row < from.bottom; row++) {
      for (let column = from.left; column < from.right; column++, at++) {
        const inside = Math.min(column, columns - 1 - column, row, rows - 1 - row);
        if (inside <= 0) continue;
        const copy = here[at] + before[row * columns + column] - there[at];
        heights[at] = inside < margin ? mix(heights[at], copy, smoothstep(0, margin, inside)) : copy;
      }
    }
    return heights;
  };
};
