// Diffusion on a grid as a network of conductors. Neighbours are linked, and a sample may be tied to a value.
// A line that crosses a link puts a node on it at the very place, tied to the line's value. Eliminating that node
// leaves a weaker link and a tie at each end. For a firm line this is the symmetric scheme of Gibou and others
// (2002), which is of second order. No conductance is negative, so the field never overshoots.
import { columnOf, rowOf, type Field, type Grid } from '../../../shared/landscape/grid';
import { clamp, mix } from '../../../shared/math/scalar';
import { findGains } from '../../kernels/built/diffusion';
import { floats } from '../../kernels/workspace';
import { checkpoint } from '../checkpoint';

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
/** The nearest that a crossing comes to a sample, in cells. */
const NEAREST = 1e-3;
/** One before the first row, and enough after the last for a coarser grid that overhangs. */
const GHOST_ROWS = 4;

export const indexIn = ({ stride }: Network, column: number, row: number): number =>
  (row + 1) * stride + column;

/** The crossings of one link, as sums weighted by their conductances. */
interface Crossing {
  conductance: number;
  share: number;
  value: number;
}

/** One point of a constraint, in cells. */
interface Knot {
  readonly place: readonly [column: number, row: number];
  readonly value: number;
  readonly conductance: number;
}

function knotsOf(grid: Grid, { points, weights }: Constraint): Knot[] {
  const knots: Knot[] = [];
  for (let i = 0; 3 * i < points.length; i++) {
    knots.push({
      place: [columnOf(grid, points[3 * i]), rowOf(grid, points[3 * i + 1])],
      value: points[3 * i + 2],
      conductance: Math.min(FIRM, weights ? weights[i] * grid.cell : FIRM),
    });
  }
  return knots;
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

/** Notes where a segment crosses the links that run along one axis, and says how often. */
function crossLinks(
  network: Network,
  crossings: Map<number, Crossing>,
  from: Knot,
  to: Knot,
  axis: 0 | 1,
): number {
  const counts = [network.columns, network.rows];
  const [start, end] = [from.place[1 - axis], to.place[1 - axis]];
  if (start === end) return 0;
  const run = to.place[axis] - from.place[axis];
  // A slanting line crosses more links for its length, so each stands for less of it.
  const length = Math.hypot(run, end - start) / (Math.abs(run) + Math.abs(end - start));
  const last = Math.min(counts[1 - axis] - 1, Math.max(start, end));
  let found = 0;
  for (let line = Math.max(0, Math.ceil(Math.min(start, end))); line <= last; line++) {
    const t = (line - start) / (end - start);
    const along = from.place[axis] + t * run;
    const conductance = length * mix(from.conductance, to.conductance, t);
    if (along < 0 || along > counts[axis] - 1 || !(conductance > 0)) continue;
    const link = Math.min(Math.floor(along), counts[axis] - 2);
    const i = axis === 0 ? indexIn(network, link, line) : indexIn(network, line, link);
    const crossing = crossings.get(i) ?? { conductance: 0, share: 0, value: 0 };
    crossing.conductance += conductance;
    crossing.share += conductance * (along - link);
    crossing.value += conductance * mix(from.value, to.value, t);
    crossings.set(i, crossing);
    found++;
  }
  return found;
}

function tieTo({ tie, source }: Network, i: number, conductance: number, value: number): void {
  tie[i] += conductance;
  source[i] += conductance * value;
}

function cutLinks(network: Network, links: Field, step: number, crossings: Map<number, Crossing>): void {
  for (const [i, { conductance, share, value }] of crossings) {
    const place = clamp(share / conductance, NEAREST, 1 - NEAREST);
    const [near, far] = [links[i] / place, links[i] / (1 - place)];
    const total = near + far + conductance;
    links[i] = (near * far) / total;
    tieTo(network, i, (near * conductance) / total, value / conductance);
    tieTo(network, i + step, (far * conductance) / total, value / conductance);
  }
}

/**
 * A point holds the corners of its cell. On a grid `depth` times halved it must pull no harder than on the finest,
 * so the ring between the two cells resists it, as around a well (Peaceman 1978).
 */
function tieCorners(
  network: Network,
  { place: [column, row], value, conductance }: Knot,
  depth: number,
): void {
  const pull = 1 / (1 / conductance + (depth * Math.LN2) / (2 * Math.PI));
  const { columns, rows } = network;
  if (!(column >= 0 && column <= columns - 1 && row >= 0 && row <= rows - 1)) return;
  const [left, top] = [Math.min(Math.floor(column), columns - 2), Math.min(Math.floor(row), rows - 2)];
  for (const x of [left, left + 1]) {
    for (const y of [top, top + 1]) {
      const share = (1 - Math.abs(x - column)) * (1 - Math.abs(y - row));
      tieTo(network, indexIn(network, x, y), share * pull, value);
    }
  }
}

/** Its arrays are in the workspace. */
export function networkOf(
  grid: Grid,
  constraints: readonly Constraint[],
  screening: number,
  depth = 0,
): Network {
  const network = unconstrained(grid, screening);
  const [eastward, southward] = [new Map<number, Crossing>(), new Map<number, Crossing>()];
  for (const constraint of constraints) {
    checkpoint();
    const knots = knotsOf(grid, constraint);
    let found = 0;
    for (let i = 1; i < knots.length; i++) {
      found += crossLinks(network, eastward, knots[i - 1], knots[i], 0);
      found += crossLinks(network, southward, knots[i - 1], knots[i], 1);
    }
    if (found === 0) for (const knot of knots) tieCorners(network, knot, depth);
  }
  cutLinks(network, network.east, 1, eastward);
  cutLinks(network, network.south, network.stride, southward);
  findGains(grid.rows, network);
  return network;
}
