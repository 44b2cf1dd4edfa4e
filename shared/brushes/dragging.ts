// The brushes that act once, between the first point of a stroke and its last.
import { columnOf, rowOf, type Field, type Grid, type Rect } from '../landscape/grid';
import { sampleAt, valueAt } from '../landscape/sampling';
import { clamp, mix } from '../math/scalar';
import { NOWHERE, rectAround } from './block';
import type { Canvas } from './canvas';
import { FALLOFF_STEPS, readFalloff } from './falloff';
import type { Brush } from './stroke';

export type DragBrush = 'ramp' | 'grab';

export const isDragged = (brush: Brush): brush is DragBrush => brush === 'ramp' || brush === 'grab';

/** Ground is carried no farther than this many radii. */
const LONGEST_GRAB = 6;
/** Ground is carried in hops of at most this many radii, short enough that it never folds over itself. */
const LONGEST_HOP = 0.1;
/** Where it came from is worked out at this many places to the cell, within these many to the radius. */
const PLACES_PER_CELL = 2;
const PLACES_PER_RADIUS = [8, 24] as const;

/** A drag from its start, with a unit direction in columns and rows, and a length in radii. */
interface Drag {
  readonly column: number;
  readonly row: number;
  readonly east: number;
  readonly south: number;
  readonly length: number;
  readonly cellsPerRadius: number;
  readonly radiiPerCell: number;
}

/** Visits some samples of a row. */
type Visit = (row: number, left: number, right: number) => void;

/** Where a sample lies along and aside from a drag, in radii. */
const alongOf = (drag: Drag, column: number, row: number): number =>
  ((column - drag.column) * drag.east + (row - drag.row) * drag.south) * drag.radiiPerCell;
const asideOf = (drag: Drag, column: number, row: number): number =>
  Math.abs((row - drag.row) * drag.east - (column - drag.column) * drag.south) * drag.radiiPerCell;

function dragOf({ grid, stroke: { points, radius } }: Canvas, share = 1, longest = Infinity): Drag {
  const [[fromX, fromY], [toX, toY]] = [points[0], points[points.length - 1]];
  const metres = Math.hypot(toX - fromX, toY - fromY);
  return {
    column: columnOf(grid, fromX),
    row: rowOf(grid, fromY),
    east: metres > 0 ? (toX - fromX) / metres : 1,
    south: metres > 0 ? (fromY - toY) / metres : 0,
    length: Math.min(longest, (share * metres) / radius),
    cellsPerRadius: radius / grid.cell,
    radiiPerCell: grid.cell / radius,
  };
}

/** Visits the samples within a radius of a drag and a few more, and returns the rectangle that holds them. */
function sweep({ grid, stroke, afterRow }: Canvas, drag: Drag, visit: Visit): Rect {
  const { east, south, length, cellsPerRadius } = drag;
  const { radius, points } = stroke;
  const xs = [points[0][0], points[0][0] + east * length * radius];
  const ys = [points[0][1], points[0][1] - south * length * radius];
  const rect = rectAround(grid, xs, ys, radius);
  for (let row = rect.top; row < rect.bottom; row++) {
    afterRow?.();
    const down = (row - drag.row) / cellsPerRadius;
    // A long slanting drag crosses only a short stretch of each row.
    const middle = drag.column + (cellsPerRadius * down * east) / south;
    const halfWidth = cellsPerRadius / Math.abs(south);
    const left = south === 0 ? rect.left : Math.max(rect.left, Math.ceil(middle - halfWidth));
    const right = south === 0 ? rect.right : Math.min(rect.right, middle + halfWidth);
    if (left < right) visit(row, left | 0, Math.ceil(right) | 0);
  }
  return rect;
}

function weightOf(falloff: Float32Array, along: number, aside: number): number {
  const squared = along * along + aside * aside;
  return squared < 1 ? readFalloff(falloff, FALLOFF_STEPS * squared) : 0;
}

/** An even grade between the ground at its two ends, with a level landing at each. */
function ramp(canvas: Canvas, falloff: Float32Array): Rect {
  const { grid, field, before, stroke } = canvas;
  const drag = dragOf(canvas);
  if (drag.length === 0) return NOWHERE;
  const [from, to] = [0, stroke.points.length - 1].map((end) =>
    valueAt(grid, before, stroke.points[end][0], stroke.points[end][1]),
  );
  const grade = (to - from) / drag.length;
  return sweep(canvas, drag, (row, left, right) => {
    for (let column = left, i = row * grid.columns + left; column < right; column++, i++) {
      const along = alongOf(drag, column, row);
      const nearest = clamp(along, 0, drag.length);
      const weight = stroke.strength * weightOf(falloff, along - nearest, asideOf(drag, column, row));
      field[i] = mix(field[i], from + grade * nearest, weight);
    }
  });
}

/** How many radii the ground that ends at each place has been carried, found by following the brush backwards. */
function carriedDistances(
  { length, cellsPerRadius }: Drag,
  falloff: Float32Array,
): { places: Grid; carried: Field } {
  const perRadius = clamp(Math.ceil(PLACES_PER_CELL * cellsPerRadius), ...PLACES_PER_RADIUS) | 0;
  const columns = (Math.ceil((length + 2) * perRadius) + 1) | 0;
  const places = { columns, rows: perRadius + 1, cell: 1 / perRadius, west: -1, north: 0 };
  const carried = new Float32Array(columns * places.rows);
  const hops = Math.ceil(length / LONGEST_HOP);
  const hopLength = length / hops;
  for (let hop = hops; hop > 0; hop--) {
    const centre = hop * hopLength;
    for (let row = 0; row < perRadius; row++) {
      const aside = row * places.cell;
      const halfChord = Math.sqrt(1 - aside * aside);
      // Ground that ends behind the brush is not its business yet, nor is any beyond the first that is ahead of it.
      for (let column = ((centre + 1 - halfChord) * perRadius) | 0; column < columns; column++) {
        const i = row * columns + column;
        const ahead = places.west + column * places.cell - carried[i] - centre;
        if (ahead >= halfChord) break;
        carried[i] += hopLength * weightOf(falloff, ahead, aside);
      }
    }
  }
  return { places, carried };
}

function catmullRom(a: number, b: number, c: number, d: number, t: number): number {
  return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

const cubicAlong = (field: Field, i: number, t: number): number =>
  catmullRom(field[i - 1], field[i], field[i + 1], field[i + 2], t);

/** Cubic interpolation, which unlike the bilinear keeps detail through many grabs. */
function crispAt(grid: Grid, field: Field, column: number, row: number): number {
  const { columns, rows } = grid;
  if (column < 1 || row < 1 || column >= columns - 2 || row >= rows - 2)
    return sampleAt(grid, field, column, row);
  const i = (row | 0) * columns + (column | 0);
  const east = column - (column | 0);
  return catmullRom(
    cubicAlong(field, i - columns, east),
    cubicAlong(field, i, east),
    cubicAlong(field, i + columns, east),
    cubicAlong(field, i + 2 * columns, east),
    row - (row | 0),
  );
}

/** Carries the ground under the first point to the last, and lifts it. */
function grab(canvas: Canvas, falloff: Float32Array): Rect {
  const { grid, field, before, stroke } = canvas;
  const drag = dragOf(canvas, stroke.strength, LONGEST_GRAB);
  const lift = stroke.strength * (stroke.lift ?? 0);
  if (drag.length === 0 && lift === 0) return NOWHERE;
  const { places, carried } = carriedDistances(drag, falloff);
  const perRadius = places.rows - 1;
  return sweep(canvas, drag, (row, left, right) => {
    for (let column = left, i = row * grid.columns + left; column < right; column++, i++) {
      const along = alongOf(drag, column, row);
      const aside = asideOf(drag, column, row);
      const beyond = along - clamp(along, 0, drag.length);
      if (beyond * beyond + aside * aside >= 1) continue;
      const radii = sampleAt(places, carried, (along + 1) * perRadius, aside * perRadius);
      const cells = radii * drag.cellsPerRadius;
      const fetched = crispAt(grid, before, column - cells * drag.east, row - cells * drag.south);
      // Added as a change, so that mirrored grabs that overlap have the same result in either order.
      field[i] += fetched - before[i] + lift * weightOf(falloff, along - radii, aside);
    }
  });
}

/** Each applies a whole stroke, and says which samples it touched. */
export const DRAGS: Record<DragBrush, (canvas: Canvas, falloff: Float32Array) => Rect> = { ramp, grab };
