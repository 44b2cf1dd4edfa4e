// The ground without its detail: means on a lattice, joined by a cubic B-spline. The lattice is laid out in metres
// from the world's centre, so every rung sees the same shape, and a wide one costs no more than a narrow one.
import { columnOf, rowOf, type Field, type Grid, type Rect } from '../landscape/grid';
import { sampleAt } from '../landscape/sampling';
import { clamp } from '../math/scalar';
import { areaOf } from './block';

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
  return { first: first - 1, count: nodes[nodes.length - 1] + SPLINE_NODES, nodes, weights };
}

/** Beyond the grid the ground is turned about its edge, so that a slope carries on. */
function extendedAt(grid: Grid, field: Field, column: number, row: number): number {
  const edgeColumn = clamp(column, 0, grid.columns - 1);
  const edgeRow = clamp(row, 0, grid.rows - 1);
  const edge = sampleAt(grid, field, edgeColumn, edgeRow);
  if (edgeColumn === column && edgeRow === row) return edge;
  return 2 * edge - sampleAt(grid, field, 2 * edgeColumn - column, 2 * edgeRow - row);
}

function splineAt(
  weights: Float64Array,
  sample: number,
  values: Float64Array,
  at: number,
  stride: number,
): number {
  const first = SPLINE_NODES * sample;
  return (
    weights[first] * values[at] +
    weights[first + 1] * values[at + stride] +
    weights[first + 2] * values[at + 2 * stride] +
    weights[first + 3] * values[at + 3 * stride]
  );
}

/** Keeps what is more than about four times `spacing` metres wide, of a field that must not change meanwhile. */
export class BroadShape {
  /** Cells from one node to the next. */
  private readonly pitch: number;
  private readonly taps: number;
  /** By line and then by node, since neighbouring rectangles share most of theirs. */
  private readonly means = new Map<number, Map<number, number>>();

  constructor(
    private readonly grid: Grid,
    private readonly field: Field,
    spacing: number,
  ) {
    this.pitch = Math.max(1, spacing / grid.cell);
    this.taps = Math.min(MOST_TAPS, Math.ceil(this.pitch / 2));
  }

  /** The rectangle may overhang the grid. It counts every `stride`-th column and row. */
  over(rect: Rect, stride = 1): Float64Array {
    const { grid, pitch } = this;
    const across = axisOver(rect.left, rect.right, columnOf(grid, 0) / stride, pitch / stride);
    const down = axisOver(rect.top, rect.bottom, rowOf(grid, 0) / stride, pitch / stride);
    const width = across.nodes.length;

    const means = new Float64Array(across.count);
    const lines = new Float64Array(down.count * width);
    for (let line = 0; line < down.count; line++) {
      this.readLine(down.first + line, across.first, means);
      for (let column = 0; column < width; column++)
        lines[line * width + column] = splineAt(across.weights, column, means, across.nodes[column], 1);
    }

    const shape = new Float64Array(areaOf(rect));
    for (let row = 0; row < down.nodes.length; row++) {
      const start = down.nodes[row] * width;
      for (let column = 0; column < width; column++)
        shape[row * width + column] = splineAt(down.weights, row, lines, start + column, width);
    }
    return shape;
  }

  private readLine(line: number, firstNode: number, means: Float64Array): void {
    let known = this.means.get(line);
    // A single tap is quicker to take again than to look up.
    if (!known && this.taps > 1) this.means.set(line, (known = new Map<number, number>()));
    for (let i = 0; i < means.length; i++) {
      const mean = known?.get(firstNode + i);
      means[i] = mean ?? this.meanAround(firstNode + i, line);
      if (mean === undefined) known?.set(firstNode + i, means[i]);
    }
  }

  private meanAround(node: number, line: number): number {
    const { grid, field, pitch, taps } = this;
    const apart = pitch / taps;
    const left = columnOf(grid, 0) + (node - 0.5) * pitch + apart / 2;
    const top = rowOf(grid, 0) + (line - 0.5) * pitch + apart / 2;
    let sum = 0;
    for (let down = 0; down < taps; down++)
      for (let across = 0; across < taps; across++)
        sum += extendedAt(grid, field, left + across * apart, top + down * apart);
    return sum / (taps * taps);
  }
}
