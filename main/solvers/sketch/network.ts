// Diffusion on a grid as a network of conductors. Neighbours are linked, and a sample may be tied to a value.
// A line that crosses a link puts a node on it at the very place, tied to the line's value. Eliminating that node
// leaves a weaker link and a tie at each end. For a firm line this is the symmetric scheme of Gibou and others
// (2002), which is of second order. No conductance is negative, so the field never overshoots.
import { columnOf, rowOf, type Field, type Grid } from '../../../shared/landscape/grid';

import { findGains } from '../../kernels/built/diffusion';
import { cutLinks, tiePoints } from '../../kernels/built/diffusionNetwork';
import { floats, ints, inWorkspace } from '../../kernels/workspace';

/** A polyline that the field passes through. Its points may be any distance apart, and off the grid. */
export interface Constraint {
  /** x and y in metres, then the value, for each point. A loop repeats its first point. */
  readonly points: ArrayLike<number>;
  /**
   * How hard each point pulls, per metre: the field's slope changes across the line by the weight times what it
   * misses by. Without weights the line is firm.
   */
  readonly weights?: ArrayLike<number>;
}

/** Arrays have a ghost row before the first and padding after each: see `indexIn`. */
export interface Network {
  readonly columns: number;
  readonly rows: number;
  readonly stride: number;
  /** The conductances to the next sample east, to the next south, and to fixed values. */
  readonly east: Field;
  readonly south: Field;
  readonly tie: Field;
  readonly gain: Field;
  /** What flows in through the ties while the field is zero. */
  readonly source: Field;
}

/** The conductance of a firm line, where a whole link has 1. */
const FIRM = 1e4;
const KNOT_FLOATS = 4;
const CROSSING_FLOATS = 3;
/** One before the first row, and enough after the last for a coarser grid that overhangs. */
const GHOST_ROWS = 4;

export const indexIn = ({ stride }: Network, column: number, row: number): number =>
  (row + 1) * stride + column;

/** Constraints as the kernels read them, in the workspace: kernels/assembly/diffusionNetwork.ts describes a knot. */
export interface Knots {
  readonly knots: Field;
  /** Each constraint's first knot, and then the number of them all. */
  readonly starts: Int32Array;
  readonly count: number;
}

export function knotsOf(grid: Grid, constraints: readonly Constraint[]): Knots {
  const starts = ints(constraints.length + 1);
  for (const [i, { points }] of constraints.entries()) starts[i + 1] = starts[i] + points.length / 3;
  const knots = floats(KNOT_FLOATS * starts[constraints.length]);
  let at = 0;
  for (const { points, weights } of constraints) {
    for (let i = 0; 3 * i < points.length; i++) {
      knots[at++] = columnOf(grid, points[3 * i]);
      knots[at++] = rowOf(grid, points[3 * i + 1]);
      knots[at++] = points[3 * i + 2];
      knots[at++] = Math.min(FIRM, weights ? weights[i] * grid.cell : FIRM);
    }
  }
  return { knots, starts, count: constraints.length };
}

/** Samples on the border stand for half a cell, so nothing flows across it. */
function unconstrained({ columns, rows, cell }: Grid, screening: number): Network {
  const stride = 4 * Math.ceil((columns + 2) / 4);
  const [east, south, tie, gain, source] = Array.from({ length: 5 }, () =>
    floats(stride * (rows + GHOST_ROWS)),
  );
  for (let row = 0; row < rows; row++) {
    const [start, end] = [(row + 1) * stride, (row + 1) * stride + columns - 1];
    const breadth = row === 0 || row === rows - 1 ? 0.5 : 1;
    east.fill(breadth, start, end);
    if (row < rows - 1) south.fill(1, start, end + 1);
    tie.fill(breadth * (cell / screening) ** 2, start, end + 1);
    for (const array of [south, tie]) array[start] = array[end] /= 2;
  }
  return { columns, rows, stride, east, south, tie, gain, source };
}

/** The network, in the workspace, for a grid that is the knots' own `depth` times halved. */
export function networkOf(grid: Grid, knots: Knots, screening: number, depth = 0): Network {
  const network = unconstrained(grid, screening);
  inWorkspace(() => {
    const [found, crossings] = [ints(knots.count), floats(CROSSING_FLOATS * network.tie.length)];
    const placing = { depth, found, crossings, ...network, ...knots };
    cutLinks({ links: network.east, isEast: true, ...placing });
    cutLinks({ links: network.south, isEast: false, ...placing });
    tiePoints(placing);
  });
  findGains(grid.rows, network);
  return network;
}
