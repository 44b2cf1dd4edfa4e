// Diffuses values away from thin lines and points: ∇²u = u / L² between them, and nothing flows across the
// grid's border. Conjugate gradients are preconditioned by a multigrid V-cycle, whose every level places the lines
// afresh, so that none is lost or thickened. The field has a crease along each line and a spike at each point,
// as diffusion must: blur it, or multiply it by a profile, where that would show.
import { sampleCount, type Field, type Grid } from '../../../shared/landscape/grid';
import { rangeOf } from '../../../shared/math/scalar';
import {
  conduct,
  findResidual,
  measure,
  prolong,
  relax,
  relaxFromZero,
  restrict,
} from '../../kernels/built/diffusion';
import { floats, inWorkspace } from '../../kernels/workspace';
import { addInto } from '../fields/arithmetic';
import { indexIn, knotsOf, networkOf, type Constraint, type Knots, type Network } from './network';

export interface DiffusionOptions {
  /** L, in metres: the field falls to 1/e at this distance from a straight line. Without it, it never dies away. */
  readonly screening?: number;
  /** The error that may be left, as a share of the largest value. */
  readonly tolerance?: number;
  /** Where to write the field, such as an array in the workspace. */
  readonly into?: Field;
}

export interface Diffusion {
  /** Zero everywhere if no constraint touches the grid. */
  readonly field: Field;
  readonly cycles: number;
  /** The largest correction that the residual still asks for, as a share of the largest value. */
  readonly residual: number;
}

interface Level extends Network {
  readonly correction: Field;
  readonly spare: Field;
}

const DEFAULT_TOLERANCE = 1e-4;
/** Far more than it takes: a guard against a tolerance that float32 cannot meet. */
const MOST_CYCLES = 60;
/** Two Jacobi sweeps with these weights make the Chebyshev polynomial that best damps the upper half of the spectrum. */
const DAMPING = [0.56, 1.39] as const;
const COARSEST_SAMPLES = 3;

function levelsOf(grid: Grid, knots: Knots, screening: number, depth = 0): Level[] {
  const network = networkOf(grid, knots, screening, depth);
  const level = { ...network, correction: floats(network.tie.length), spare: floats(network.tie.length) };
  if (Math.max(grid.columns, grid.rows) <= COARSEST_SAMPLES || grid.cell > screening) return [level];
  const coarser = {
    ...grid,
    columns: (grid.columns >> 1) + 1,
    rows: (grid.rows >> 1) + 1,
    cell: 2 * grid.cell,
  };
  return [level, ...levelsOf(coarser, knots, screening, depth + 1)];
}

/** Estimates the correction that a level's source asks for. */
function cycle(levels: readonly Level[], depth: number): void {
  const level = levels[depth];
  const { rows, stride, correction, spare, gain, source, tie, east, south } = level;
  const sweep = (from: Field, to: Field, damping: number): void =>
    relax(rows, { from, to, source, gain, tie, east, south, stride, damping });
  relaxFromZero(rows, { to: spare, source, gain, stride, damping: DAMPING[0] });
  sweep(spare, correction, DAMPING[1]);
  const coarser = levels.at(depth + 1);
  if (coarser) {
    const coarseStride = coarser.stride;
    findResidual(rows, { from: correction, to: spare, source, gain, tie, east, south, stride });
    restrict(coarser.rows, { fine: spare, coarse: coarser.source, stride, coarseStride });
    cycle(levels, depth + 1);
    prolong(rows, { coarse: coarser.correction, fine: correction, gain, tie, stride, coarseStride });
  }
  sweep(correction, spare, DAMPING[1]);
  sweep(spare, correction, DAMPING[0]);
}

function largestValue(constraints: readonly Constraint[]): number {
  let largest = 0;
  for (const { points } of constraints)
    for (let i = 2; i < points.length; i += 3) largest = Math.max(largest, Math.abs(points[i]));
  return largest;
}

/** The finest level's source is used up: it ends as the residual. */
function solve(levels: readonly Level[], scale: number, tolerance: number): Diffusion {
  const [finest] = levels;
  const { rows, source, correction, spare } = finest;
  const [field, direction] = [floats(source.length), floats(source.length)];
  const [sums, largest] = [floats(rows), floats(rows)];
  const total = (): number => sums.reduce((sum, value) => sum + value, 0);
  let lastProduct = Infinity;
  for (let cycles = 1; ; cycles++) {
    cycle(levels, 0);
    measure(rows, { ...finest, sums, largest });
    const [product, residual] = [total(), rangeOf(largest)[1] / scale];
    if (residual <= tolerance || !(product > 0) || cycles === MOST_CYCLES) return { field, cycles, residual };
    addInto(direction, product / lastProduct, correction, 1);
    conduct(rows, { ...finest, from: direction, to: spare, sums });
    const step = product / total();
    addInto(field, 1, direction, step);
    addInto(source, 1, spare, -step);
    lastProduct = product;
  }
}

/** It works in eleven fields' worth of the workspace, and can be cancelled between any two passes. */
export function diffuse(
  grid: Grid,
  constraints: readonly Constraint[],
  {
    screening = Infinity,
    tolerance = DEFAULT_TOLERANCE,
    into = new Float32Array(sampleCount(grid)),
  }: DiffusionOptions = {},
): Diffusion {
  return inWorkspace(() => {
    const levels = levelsOf(grid, knotsOf(grid, constraints), screening);
    const solved = solve(levels, largestValue(constraints) || 1, tolerance);
    for (let row = 0; row < grid.rows; row++) {
      const start = indexIn(levels[0], 0, row);
      into.set(solved.field.subarray(start, start + grid.columns), row * grid.columns);
    }
    return { ...solved, field: into };
  });
}
