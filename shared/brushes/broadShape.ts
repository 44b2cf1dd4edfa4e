// The ground without its detail: means on a lattice, joined by a cubic B-spline. The lattice is laid out in metres
// from the world's centre, so every rung sees the same shape, and a wide one costs no more than a narrow one.
import { columnOf, rowOf, type Field, type Grid, type Rect } from '../landscape/grid';
import { sampleAt } from '../landscape/sampling';
import { clamp, mix } from '../math/scalar';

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

/** Bilinear interpolation, spared the care that the edges need. */
function insideAt(columns: number, field: Field, column: number, row: number): number {
  const i = ((row | 0) * columns + (column | 0)) | 0;
  const east = column - (column | 0);
  const upper = mix(field[i], field[i + 1], east);
  return mix(upper, mix(field[i + columns], field[i + columns + 1], east), row - (row | 0));
}

/** Beyond the grid the ground is turned about its edge, so that a slope carries on. */
function extendedAt(grid: Grid, field: Field, column: number, row: number): number {
  const edgeColumn = clamp(column, 0, grid.columns - 1);
  const edgeRow = clamp(row, 0, grid.rows - 1);
  const edge = sampleAt(grid, field, edgeColumn, edgeRow);
  if (edgeColumn === column && edgeRow === row) return edge;
  return 2 * edge - sampleAt(grid, field, 2 * edgeColumn - column, 2 * edgeRow - row);
}

/** Joins a line of nodes into a value for each column. */
function joinAcross({ nodes, weights }: Axis, means: Float64Array, lines: Float64Array, start: number): void {
  for (let column = 0, at = 0; column < nodes.length; column++, at += SPLINE_NODES) {
    const node = nodes[column];
    lines[start + column] =
      weights[at] * means[node] +
      weights[at + 1] * means[node + 1] +
      weights[at + 2] * means[node + 2] +
      weights[at + 3] * means[node + 3];
  }
}

/** Joins such lines into a value for each sample. */
function joinDown({ nodes, weights }: Axis, lines: Float64Array, width: number): Float64Array {
  const shape = new Float64Array(nodes.length * width);
  for (let row = 0, at = 0; row < nodes.length; row++) {
    const a = weights[SPLINE_NODES * row];
    const b = weights[SPLINE_NODES * row + 1];
    const c = weights[SPLINE_NODES * row + 2];
    const d = weights[SPLINE_NODES * row + 3];
    for (let i = nodes[row] * width, end = i + width; i < end; i++)
      shape[at++] = a * lines[i] + b * lines[i + width] + c * lines[i + 2 * width] + d * lines[i + 3 * width];
  }
  return shape;
}

/** Keeps what is more than about four times `spacing` metres wide, of a field that must not change meanwhile. */
export class BroadShape {
  /** Cells from one node to the next. */
  private readonly pitch: number;
  private readonly taps: number;
  /** By line and then by node, since neighbouring rectangles share most of theirs. */
  private readonly means = new Map<number, Map<number, number>>();
  private readonly axes = new Map<string, Axis>();
  /** Working memory, which serves one rectangle after another. */
  private line = new Float64Array(0);
  private lines = new Float64Array(0);

  constructor(
    private readonly grid: Grid,
    private readonly field: Field,
    spacing: number,
  ) {
    this.pitch = Math.max(1, spacing / grid.cell);
    this.taps = Math.min(MOST_TAPS, Math.ceil(this.pitch / 2)) | 0;
  }

  /** The rectangle may overhang the grid. It counts every `stride`-th column and row. */
  over(rect: Rect, stride = 1): Float64Array {
    const across = this.axis(rect.left, rect.right, columnOf(this.grid, 0), stride);
    const down = this.axis(rect.top, rect.bottom, rowOf(this.grid, 0), stride);
    const width = across.nodes.length;
    if (this.line.length < across.count) this.line = new Float64Array(2 * across.count);
    if (this.lines.length < down.count * width) this.lines = new Float64Array(2 * down.count * width);
    for (let line = 0; line < down.count; line++) {
      this.readLine(down.first + line, across);
      joinAcross(across, this.line, this.lines, line * width);
    }
    return joinDown(down, this.lines, width);
  }

  private axis(from: number, to: number, origin: number, stride: number): Axis {
    const name = `${from} ${to} ${origin} ${stride}`;
    let axis = this.axes.get(name);
    if (!axis) this.axes.set(name, (axis = axisOver(from, to, origin / stride, this.pitch / stride)));
    return axis;
  }

  private readLine(line: number, { first, count }: Axis): void {
    const means = this.line;
    let known = this.means.get(line);
    // A few taps are quicker to take again than to look up.
    if (!known && this.taps > 2) this.means.set(line, (known = new Map<number, number>()));
    for (let i = 0; i < count; i++) {
      const mean = known?.get(first + i);
      means[i] = mean ?? this.meanAround(first + i, line);
      if (mean === undefined) known?.set(first + i, means[i]);
    }
  }

  private meanAround(node: number, line: number): number {
    const { grid, field, pitch, taps } = this;
    const apart = pitch / taps;
    const left = columnOf(grid, 0) + (node - 0.5) * pitch + apart / 2;
    const top = rowOf(grid, 0) + (line - 0.5) * pitch + apart / 2;
    const isInside = left >= 0 && top >= 0 && left + pitch < grid.columns - 1 && top + pitch < grid.rows - 1;
    let sum = 0;
    for (let down = 0; down < taps; down++) {
      for (let across = 0; across < taps; across++) {
        const column = left + across * apart;
        const row = top + down * apart;
        sum += isInside ? insideAt(grid.columns, field, column, row) : extendedAt(grid, field, column, row);
      }
    }
    return sum / (taps * taps);
  }
}
