// What some brushes would make of the ground if they covered it in full. Each works from the ground as the stroke
// found it, so scrubbing within one stroke comes to rest, and never runs away into spikes.
import type { Rect } from '../landscape/grid';
import { clamp, mix, smoothstep } from '../math/scalar';
import { widened } from './block';
import { BroadShape } from './broadShape';
import { newSheet, type Aim } from './target';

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

/** Terraces follow ground smoothed over the lesser of this, and this many times their step. */
const TERRACE_SPACING = 0.1;
const TERRACE_SPACING_STEPS = 0.6;
/** The share of a step that its riser takes up, where the grid is fine enough to draw it. */
const RISER_SHARE = 0.34;
const NARROWEST_RISER_CELLS = 2.2;
/** Terraces keep this share of the ground's own slope and detail. */
const TERRACE_KEEPS = 0.08;

const BROAD = newSheet();
const BROAD_AT_SOURCE = newSheet();

/** An unsharp mask, softly limited. */
export const sharpened: Aim = ({ grid, before, stroke: { radius } }, bounds, target) => {
  const shape = new BroadShape(grid, before, SHARPEN_SPACING * radius, bounds);
  return (piece) => {
    shape.write(piece, BROAD);
    const limit = SHARPEN_LIMIT * radius;
    for (let row = piece.top, at = 0; row < piece.bottom; row++) {
      for (
        let i = row * grid.columns + piece.left, end = row * grid.columns + piece.right;
        i < end;
        i++, at++
      ) {
        const detail = before[i] - BROAD[at];
        const change = SHARPEN_GAIN * detail * (detail < 0 ? SHARPEN_HOLLOWS : 1);
        target[i] = before[i] + (change * limit) / (limit + Math.abs(change));
      }
    }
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
export const terraced: Aim = ({ grid, before, stroke: { step = 1, radius } }, bounds, target) => {
  const spacing = Math.min(TERRACE_SPACING * radius, TERRACE_SPACING_STEPS * step);
  const shape = new BroadShape(grid, before, spacing, widened(bounds));
  return (piece) => {
    shape.write(widened(piece), BROAD);
    const broad = BROAD;
    const width = piece.right - piece.left + 2;
    const perStep = 1 / step;
    for (let row = piece.top, at = width + 1; row < piece.bottom; row++, at += 2) {
      for (
        let i = row * grid.columns + piece.left, end = row * grid.columns + piece.right;
        i < end;
        i++, at++
      ) {
        const eastward = broad[at + 1] - broad[at - 1];
        const southward = broad[at + width] - broad[at - width];
        const stepsPerCell = 0.5 * perStep * Math.sqrt(eastward * eastward + southward * southward);
        target[i] = mix(step * stepped(broad[at] * perStep, stepsPerCell), before[i], TERRACE_KEEPS);
      }
    }
  };
};

/** The broad shape of the ground here, with the detail of the source on it. */
export const cloned: Aim = ({ grid, before, stroke: { radius, points, source } }, bounds, target) => {
  const { columns, rows, cell } = grid;
  const [sourceX, sourceY] = source ?? points[0];
  // A shift by whole cells keeps the detail crisp.
  const east = Math.round((sourceX - points[0][0]) / cell) | 0;
  const south = Math.round((points[0][1] - sourceY) / cell) | 0;
  const atSource = ({ left, top, right, bottom }: Rect): Rect => {
    return { left: left + east, top: top + south, right: right + east, bottom: bottom + south };
  };
  const here = new BroadShape(grid, before, CLONE_SPACING * radius, bounds);
  const there = new BroadShape(grid, before, CLONE_SPACING * radius, atSource(bounds));
  const margin = (CLONE_MARGIN * radius) / cell;
  return (piece) => {
    const from = atSource(piece);
    here.write(piece, BROAD);
    there.write(from, BROAD_AT_SOURCE);
    for (let row = from.top, at = 0; row < from.bottom; row++) {
      let i = (row - south) * columns + piece.left;
      for (let column = from.left; column < from.right; column++, at++, i++) {
        const inside = Math.min(column, columns - 1 - column, row, rows - 1 - row);
        const copy =
          inside > 0 ? BROAD[at] + before[row * columns + column] - BROAD_AT_SOURCE[at] : before[i];
        target[i] = inside < margin ? mix(before[i], copy, smoothstep(0, margin, inside)) : copy;
      }
    }
  };
};
