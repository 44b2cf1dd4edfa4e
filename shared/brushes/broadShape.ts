// The ground without its detail: means on a lattice, joined by a cubic B-spline. The lattice is laid out in metres
// from the world's centre, so every rung sees the same shape, and a wide one costs no more than a narrow one.
import { columnOf, rowOf, type Field, type Grid, type Rect } from '../landscape/grid';
import { sampleAt } from '../landscape/sampling';
import { clamp, mix } from '../math/scalar';
import { newSheet } from './target';

/** Each mean is of at most this many samples, squared. */
const MOST_TAPS = 5;
const SPLINE_NODES = 4;

/** The nodes that a run of samples needs, along one axis. */
interface Axis {
  /** The number of the first node, counted from the world's centre. */
  readonly first: number;
  readonly count: number;
  /** For each sample, its first node, and the weights of that and the next three. */
  readonly nodes: Int32Array;
  readonly weights: Float64Array;
}

function axisOver(from: number, to: number, origin: number, pitch: number): Axis {
  const first = Math.floor((from - origin) / pitch);
  const nodes = new Int32Array(to - from);
  const weights = new Float64Array(SPLINE_NODES * nodes.length);
  for (let i = 0; i < nodes.length; i++) {
    const place = (from + i - origin) / pitch;
    const t = place - Math.floor(place);
    const rest = 1 - t;
    nodes[i] = Math.floor(place) - first;
    weights[SPLINE_NODES * i] = (rest * rest * rest) / 6;
    weights[SPLINE_NODES * i + 1] = 2 / 3 - t * t * (1 - t / 2);
    weights[SPLINE_NODES * i + 2] = 2 / 3 - rest * rest * (1 - rest / 2);
    weights[SPLINE_NODES * i + 3] = (t * t * t) / 6;
  }
  return { first: (first - 1) | 0, count: nodes[nodes.length - 1] + SPLINE_NODES, nodes, weights };
}

/** The sum of a square of bilinear taps, spared the care that the edges need. */
function sumInside(
  columns: number,
  field: Field,
  left: number,
  top: number,
  apart: number,
  taps: number,
): number {
  let sum = 0;
  for (let down = 0, row = top; down < taps; down++, row += apart) {
    const start = ((row | 0) * columns) | 0;
    let upper = 0;
    let lower = 0;
    for (let across = 0, column = left; across < taps; across++, column += apart) {
      const i = (start + (column | 0)) | 0;
      const east = column - (column | 0);
      upper += mix(field[i], field[i + 1], east);
      lower += mix(field[i + columns], field[i + columns + 1], east);
    }
    sum += mix(upper, lower, row - (row | 0));
  }
  return sum;
}

/** Beyond the grid the ground is turned about its edge, so that a slope carries on. */
function extendedAt(grid: Grid, field: Field, column: number, row: number): number {
  const edgeColumn = clamp(column, 0, grid.columns - 1);
  const edgeRow = clamp(row, 0, grid.rows - 1);
  const edge = sampleAt(grid, field, edgeColumn, edgeRow);
  if (edgeColumn === column && edgeRow === row) return edge;
  return 2 * edge - sampleAt(grid, field, 2 * edgeColumn - column, 2 * edgeRow - row);
}

/** One line of nodes, between the lattice's own. A piece has at most a few more nodes across than samples. */
const LINE = newSheet();

/**
 * Keeps what is more than about four times `spacing` metres wide, of a field that must not change meanwhile. It
 * serves the pieces of some bounds, which may overhang the grid, and which count every `stride`-th column and row.
 */
export class BroadShape {
  /** Cells from one node to the next. */
  private readonly pitch: number;
  private readonly taps: number;
  private readonly across: Axis;
  private readonly down: Axis;
  /** Line by line, and NaN until a piece needs them. */
  private readonly means: Float64Array;

  constructor(
    private readonly grid: Grid,
    private readonly field: Field,
    spacing: number,
    private readonly bounds: Rect,
    stride = 1,
  ) {
    this.pitch = Math.max(1, spacing / grid.cell);
    this.taps = Math.min(MOST_TAPS, Math.ceil(this.pitch / 2)) | 0;
    this.across = axisOver(bounds.left, bounds.right, columnOf(grid, 0) / stride, this.pitch / stride);
    this.down = axisOver(bounds.top, bounds.bottom, rowOf(grid, 0) / stride, this.pitch / stride);
    this.means = new Float64Array(this.across.count * this.down.count).fill(NaN);
  }

  /** Writes a piece onto a sheet, row by row. */
  write(piece: Rect, sheet: Float64Array): void {
    const { across, down, bounds } = this;
    const left = piece.left - bounds.left;
    const right = piece.right - bounds.left;
    const top = piece.top - bounds.top;
    const bottom = piece.bottom - bounds.top;
    const firstNode = across.nodes[left];
    const endNode = across.nodes[right - 1] + SPLINE_NODES;
    for (let line = down.nodes[top]; line < down.nodes[bottom - 1] + SPLINE_NODES; line++)
      this.takeMeans(line, firstNode, endNode);
    for (let row = top; row < bottom; row++) {
      this.joinDown(row, firstNode, endNode);
      this.joinAcross(left, right, sheet, (row - top) * (right - left));
    }
  }

  private takeMeans(line: number, firstNode: number, endNode: number): void {
    const { means, across, down } = this;
    for (let node = firstNode, i = line * across.count + node; node < endNode; node++, i++)
      if (Number.isNaN(means[i])) means[i] = this.meanAround(across.first + node, down.first + line);
  }

  /** Joins four lines of nodes into one that runs along a row. */
  private joinDown(row: number, firstNode: number, endNode: number): void {
    const { means } = this;
    const { nodes, weights } = this.down;
    const { count } = this.across;
    const line = LINE;
    const a = weights[SPLINE_NODES * row];
    const b = weights[SPLINE_NODES * row + 1];
    const c = weights[SPLINE_NODES * row + 2];
    const d = weights[SPLINE_NODES * row + 3];
    for (let at = 0, i = nodes[row] * count + firstNode; at < endNode - firstNode; at++, i++)
      line[at] = a * means[i] + b * means[i + count] + c * means[i + 2 * count] + d * means[i + 3 * count];
  }

  /** Joins that line into a value for each column. */
  private joinAcross(left: number, right: number, sheet: Float64Array, start: number): void {
    const { nodes, weights } = this.across;
    const line = LINE;
    const firstNode = nodes[left];
    for (
      let column = left, at = start, i = SPLINE_NODES * left;
      column < right;
      column++, i += SPLINE_NODES
    ) {
      const node = nodes[column] - firstNode;
      sheet[at++] =
        weights[i] * line[node] +
        weights[i + 1] * line[node + 1] +
        weights[i + 2] * line[node + 2] +
        weights[i + 3] * line[node + 3];
    }
  }

  private meanAround(node: number, line: number): number {
    const { grid, field, pitch, taps } = this;
    const apart = pitch / taps;
    const left = columnOf(grid, 0) + (node - 0.5) * pitch + apart / 2;
    const top = rowOf(grid, 0) + (line - 0.5) * pitch + apart / 2;
    const isInside = left >= 0 && top >= 0 && left + pitch < grid.columns - 1 && top + pitch < grid.rows - 1;
    const sum = isInside
      ? sumInside(grid.columns, field, left, top, apart, taps)
      : this.sumNearEdge(left, top);
    return sum / (taps * taps);
  }

  private sumNearEdge(left: number, top: number): number {
    const { grid, field, pitch, taps } = this;
    let sum = 0;
    for (let down = 0; down < taps; down++)
      for (let across = 0; across < taps; across++)
        sum += extendedAt(grid, field, left + (across * pitch) / taps, top + (down * pitch) / taps);
    return sum;
  }
}
