// Where a focus region lies on a rung, and how it joins the ground around it.
import { clamp, mix, smoothstep } from '../math/scalar';
import { boundsOfFocus, FINEST_FOCUS_CELL, type Focus } from '../world/focus';
import { CELL_TOLERANCE, columnOf, isInside, rowOf, xOf, yOf } from './grid';
import type { Bounds, Field, Grid, Rect, Size } from './grid';
import { groundAt, type Ground } from './sampling';

/** A region and its margin, in whole cells of a rung. */
export interface FocusWindow {
  /** The rung's samples that it covers, and the same as a grid of their own. */
  readonly rect: Rect;
  readonly coarse: Grid;
  readonly fine: Grid;
  readonly halvings: number;
  /** Over this many metres from the border, the refined ground fades in. */
  readonly margin: number;
}

/** The most samples when the cell size is Auto, and when it is asked for. */
const USUAL_FOCUS_SAMPLES = 1200 ** 2;
const MOST_FOCUS_SAMPLES = 2400 ** 2;
/** The maps must fit in a texture. */
const LONGEST_SIDE = 4096;
const LEAST_MARGIN_CELLS = 2;
const MARGIN_SHARE = 0.12;

export function halved(grid: Grid, times = 1): Grid {
  const split = 2 ** times;
  const [columns, rows] = [grid.columns, grid.rows].map((samples) => (samples - 1) * split + 1);
  return { ...grid, columns, rows, cell: grid.cell / split };
}

export function boundsOfGrid(grid: Grid): Bounds {
  const { west, north } = grid;
  return { west, north, east: xOf(grid, grid.columns - 1), south: yOf(grid, grid.rows - 1) };
}

/** The last line of samples that a window may reach. An export stretches the cells beside an uneven edge. */
function lastLine(metres: number, cell: number): number {
  const whole = Math.floor(metres / cell + CELL_TOLERANCE);
  return metres / cell - whole < CELL_TOLERANCE ? whole : whole - 1;
}

function halvingsFor(coarse: Grid, asked: number, most: number): number {
  const wanted = Math.max(asked, FINEST_FOCUS_CELL) * (1 + CELL_TOLERANCE);
  const fits = ({ columns, rows }: Grid): boolean =>
    columns * rows <= most && Math.max(columns, rows) <= LONGEST_SIDE;
  let halvings = 0;
  while (halved(coarse, halvings).cell > wanted && fits(halved(coarse, halvings + 1))) halvings++;
  return halvings;
}

export function touchesWorld(focus: Focus, size: Size): boolean {
  return isInside([size[0] + focus.width, size[1] + focus.length], focus.x, focus.y);
}

/** Null if the region misses the world, or if its cells could be no finer than the rung's. */
export function focusWindowOn(
  grid: Grid,
  size: Size,
  focus: Focus,
  mostSamples = focus.cell > 0 ? MOST_FOCUS_SAMPLES : USUAL_FOCUS_SAMPLES,
): FocusWindow | null {
  if (!touchesWorld(focus, size)) return null;
  const { west, east, south, north } = boundsOfFocus(focus);
  const shortSide = Math.min(focus.width, focus.length, ...size);
  const marginCells = Math.max(LEAST_MARGIN_CELLS, Math.round((MARGIN_SHARE * shortSide) / grid.cell));
  const span = (from: number, to: number, metres: number): number[] =>
    [Math.floor(from + CELL_TOLERANCE) - marginCells, Math.ceil(to - CELL_TOLERANCE) + marginCells].map(
      (line) => clamp(line, 0, lastLine(metres, grid.cell)),
    );
  const [left, right] = span(columnOf(grid, west), columnOf(grid, east), size[0]);
  const [top, bottom] = span(rowOf(grid, north), rowOf(grid, south), size[1]);
  if (Math.min(right - left, bottom - top) < LEAST_MARGIN_CELLS) return null;
  const coarse = {
    columns: right - left + 1,
    rows: bottom - top + 1,
    cell: grid.cell,
    west: xOf(grid, left),
    north: yOf(grid, top),
  };
  const halvings = halvingsFor(coarse, focus.cell, mostSamples);
  if (halvings === 0) return null;
  const rect = { left, top, right: right + 1, bottom: bottom + 1 };
  return { rect, coarse, fine: halved(coarse, halvings), halvings, margin: marginCells * grid.cell };
}

/** How far the refined ground counts at each fine sample: 0 on the border, and 1 past the margin. */
export function fadeOf({ fine, margin }: FocusWindow): Field {
  const [across, down] = [fine.columns, fine.rows].map((samples) =>
    Float32Array.from({ length: samples }, (_, i) =>
      smoothstep(0, margin, Math.min(i, samples - 1 - i) * fine.cell),
    ),
  );
  const fade = new Float32Array(fine.columns * fine.rows);
  for (let row = 0, i = 0; row < fine.rows; row++)
    for (let column = 0; column < fine.columns; column++) fade[i++] = across[column] * down[row];
  return fade;
}

/** A ground's heights at the samples of another grid. */
export function groundOn(grid: Grid, ground: Ground): Field {
  const height = new Float32Array(grid.columns * grid.rows);
  for (let row = 0, i = 0; row < grid.rows; row++)
    for (let column = 0; column < grid.columns; column++)
      height[i++] = groundAt(ground, xOf(grid, column), yOf(grid, row));
  return height;
}

/** Fine heights, faded into the triangles around them. On the border they lie on those triangles. */
export function seamed(window: FocusWindow, fine: Field, around: Ground): Field {
  const height = groundOn(window.fine, around);
  const fade = fadeOf(window);
  for (let i = 0; i < height.length; i++) height[i] = mix(height[i], fine[i], fade[i]);
  return height;
}

/** The part of a map that lies in a block of its samples. */
export function cropped<Values extends Field | Uint8Array>(grid: Grid, values: Values, rect: Rect): Values {
  const channels = values.length / (grid.columns * grid.rows);
  const width = channels * (rect.right - rect.left);
  const crop = new (values.constructor as new (length: number) => Values)(width * (rect.bottom - rect.top));
  for (let row = rect.top; row < rect.bottom; row++) {
    const start = channels * (row * grid.columns + rect.left);
    crop.set(values.subarray(start, start + width), (row - rect.top) * width);
  }
  return crop;
}

/** A field on a grid whose cells have been halved some times, by bilinear interpolation. */
export function spread(coarse: Grid, field: Field, halvings: number): Field {
  const { columns, rows } = halved(coarse, halvings);
  const split = 2 ** halvings;
  const fine = new Float32Array(columns * rows);
  for (let row = 0; row < coarse.rows; row++) {
    for (let column = 0; column < columns; column++) {
      const left = Math.min(column >> halvings, coarse.columns - 2);
      const i = row * coarse.columns + left;
      fine[row * split * columns + column] = mix(field[i], field[i + 1], column / split - left);
    }
  }
  for (let row = 0; row < rows; row++) {
    if (row % split === 0) continue;
    const above = (row - (row % split)) * columns;
    const below = above + split * columns;
    const share = (row % split) / split;
    for (let column = 0; column < columns; column++)
      fine[row * columns + column] = mix(fine[above + column], fine[below + column], share);
  }
  return fine;
}
