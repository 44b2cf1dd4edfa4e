// Particles that keep their density by double density relaxation, after Clavet, Beaudoin and Poulin 2005. A step moves
// them freely, pushes pairs apart by P·w + Pₙ·w², where w = 1 − r, and takes their velocity from how far they went.
// Lengths are in the kernel's radius, and time is in steps.
import { findPressures, relax } from '../../kernels/built/liquidParticles';
import { floats, ints, inWorkspace } from '../../kernels/workspace';
import { NeighbourGrid } from '../neighbourGrid';

export interface Fluid {
  readonly restDensity: number;
  readonly stiffness: number;
  readonly nearStiffness: number;
  /** The most that a lack of density pulls. */
  readonly tension: number;
  /** The linear and the quadratic viscosity. */
  readonly sigma: number;
  readonly beta: number;
  /** They lie in slices of one y, which do not meet. */
  readonly isFlat?: boolean;
}

/** No particle goes farther in a step. */
const LONGEST_MOVE = 0.7;

/** The density at which a cubic or a square lattice of some spacing is at rest, for a ratio of near stiffness to stiffness. */
export function restDensityOf(spacing: number, nearShare: number, isFlat = false): number {
  const steps = [-2, -1, 0, 1, 2];
  const gaps = steps
    .flatMap((x) => (isFlat ? [0] : steps).flatMap((y) => steps.map((z) => spacing * Math.hypot(x, y, z))))
    .filter((gap) => gap > 0 && gap < 1);
  const sumOf = (power: number, moment: number): number =>
    gaps.reduce((sum, gap) => sum + (1 - gap) ** power * gap ** moment, 0);
  return sumOf(2, 0) + (nearShare * sumOf(3, 0) * sumOf(2, 1)) / sumOf(1, 1);
}

export class Relaxation {
  readonly state: readonly Float32Array[];
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly z: Float32Array;
  readonly east: Float32Array;
  readonly north: Float32Array;
  readonly up: Float32Array;
  /** 1 for each slot that holds a particle. */
  readonly alive: Float32Array;

  constructor(readonly capacity: number) {
    this.state = Array.from({ length: 7 }, () => floats(capacity));
    [this.x, this.y, this.z, this.east, this.north, this.up, this.alive] = this.state;
  }

  /** It lives in the workspace. */
  neighbours(): NeighbourGrid {
    const { alive } = this;
    const members = ints(alive.length);
    let count = 0;
    for (let i = 0; i < alive.length; i++) if (alive[i]) members[count++] = i;
    return new NeighbourGrid(this, members.subarray(0, count), 1);
  }

  /** Moves a particle, and changes its velocity as if it had gone there. */
  nudge(i: number, byX: number, byY: number, byZ: number): void {
    this.x[i] += byX;
    this.y[i] += byY;
    this.z[i] += byZ;
    this.east[i] += byX;
    this.north[i] += byY;
    this.up[i] += byZ;
  }

  fly(gravity: number): void {
    const { x, y, z, east, north, up, alive } = this;
    for (let i = 0; i < alive.length; i++) {
      if (!alive[i]) continue;
      up[i] -= gravity;
      const squared = east[i] * east[i] + north[i] * north[i] + up[i] * up[i];
      const kept = squared > LONGEST_MOVE * LONGEST_MOVE ? LONGEST_MOVE / Math.sqrt(squared) : 1;
      x[i] += east[i] *= kept;
      y[i] += north[i] *= kept;
      z[i] += up[i] *= kept;
    }
  }

  relax({ isFlat, ...fluid }: Fluid): void {
    inWorkspace(() => {
      const grid = this.neighbours();
      const { x, y, z, rows, columns, starts, rowSteps, rowMask, order } = grid;
      const [east, north, up] = [this.east, this.north, this.up].map((column) => grid.sorted(column));
      const [pressure, nearPressure, moves] = [1, 1, 3].map((width) => floats(width * order.length + 4));
      const given = {
        ...fluid,
        x,
        y,
        z,
        rows,
        columns,
        starts,
        rowSteps,
        rowMask,
        pressure,
        nearPressure,
        firstRun: isFlat ? 1 : 0,
        runStep: isFlat ? 3 : 1,
      };
      findPressures(order.length, given);
      relax(order.length, { ...given, east, north, up, moves });
      for (let n = 0; n < order.length; n++)
        this.nudge(order[n], moves[3 * n], moves[3 * n + 1], moves[3 * n + 2]);
    });
  }
}
