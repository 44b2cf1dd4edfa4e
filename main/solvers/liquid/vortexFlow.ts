// A flow as its vorticity, after Coquerelle and Cottet 2008: Dω/Dt = (ω·∇)u + ν·∇²ω, with ∇²ψ = −ω and u = ∇×ψ.
// Velocity lies on the faces of cells, and ω and ψ on their edges, so u has no divergence and its curl is ω exactly.
// Particles carry ω for a step, and are then put back on the grid. Nothing crosses the grid's sides but a uniform current.
import { clamp } from '../../../shared/math/scalar';
import { curlPart } from '../../kernels/built/liquidStencils';
import { movePoints } from '../../kernels/built/liquidTransport';
import { remesh } from '../../kernels/built/vortexParticles';
import { floats, inWorkspace } from '../../kernels/workspace';
import { Poisson } from './poisson';
import { blur } from './splat';
import { countOf, stridesOf, type Cells } from './tank';

/** A step's change must be well above it, since ω is taken from the solution again. */
const TOLERANCE = 4e-4;
/** Weaker vorticity, in radians a second, is not worth a particle and stays where it is. */
const FAINT = 4e-3;
/** The most that explicit diffusion is stable for. */
const MOST_DIFFUSION = 1 / 7;

export class VortexFlow {
  readonly state: readonly Float32Array[];
  readonly vorticity: readonly Float32Array[];
  readonly velocity: readonly Float32Array[];
  private readonly stream: readonly Float32Array[];
  private readonly solves: readonly Poisson[];

  /** The current runs along x. */
  constructor(
    private readonly cells: Cells,
    private readonly current = 0,
  ) {
    const vector = (): Float32Array[] => [0, 1, 2].map(() => floats(countOf(cells)));
    [this.vorticity, this.velocity, this.stream] = [vector(), vector(), vector()];
    this.state = [...this.vorticity, ...this.velocity, ...this.stream];
    this.solves = [0, 1, 2].map((axis) => this.solveFor(axis));
  }

  /** Adds the curl of a change of velocity. */
  stir(change: readonly Float32Array[]): void {
    inWorkspace(() => {
      const curl = floats(change[0].length);
      for (const [axis, omega] of this.vorticity.entries()) {
        this.curl(change, axis, -1, curl);
        const { diagonal } = this.solves[axis];
        for (let at = 0; at < omega.length; at++) omega[at] = diagonal[at] > 0 ? omega[at] + curl[at] : 0;
      }
    });
  }

  /** The viscosity is in cells² a second. */
  transport(seconds: number, viscosity: number): void {
    inWorkspace(() => {
      const strengths = this.vorticity.map((_, axis) => this.stretched(axis, seconds));
      for (const [axis, omega] of this.vorticity.entries()) {
        this.move(axis, strengths[axis], seconds);
        blur(this.cells, omega, 1, Math.min(MOST_DIFFUSION, (viscosity * seconds) / 2));
      }
    });
  }

  /** It then takes ω from u again, which drops whatever divergence the particles have given it. */
  findVelocity(): void {
    inWorkspace(() => {
      const given = floats(countOf(this.cells));
      for (const [axis, solve] of this.solves.entries()) {
        const omega = this.vorticity[axis];
        for (let at = 0; at < given.length; at++) given[at] = solve.diagonal[at] > 0 ? omega[at] : 0;
        solve.solve(this.stream[axis], given, TOLERANCE);
      }
    });
    for (const [axis, field] of this.velocity.entries()) this.curl(this.stream, axis, 1, field);
    for (const omega of this.vorticity) omega.fill(0);
    this.stir(this.velocity);
    const [along] = this.velocity;
    for (let at = 0; at < along.length; at++) along[at] += this.current;
  }

  /** On the sides that an edge lies in, ψ is zero. Towards those that it points at, ψ is level. */
  private solveFor(axis: number): Poisson {
    const { nx, ny, nz } = this.cells;
    const solve = new Poisson(this.cells);
    const [counts, strides] = [[nx, ny, nz], stridesOf(this.cells)];
    const firsts = counts.map((_, each) => (each === axis ? 1 : 2));
    for (let k = firsts[2]; k < nz - 1; k++) {
      for (let j = firsts[1]; j < ny - 1; j++) {
        for (let i = firsts[0], at = i + nx * (j + ny * k); i < nx - 1; i++, at++) {
          const along = axis === 0 ? i : axis === 1 ? j : k;
          solve.diagonal[at] = 6 - Number(along === 1) - Number(along === counts[axis] - 2);
          for (let each = 0; each < 3; each++)
            solve.couplings[each][at] = Number(solve.diagonal[at - strides[each]] > 0);
        }
      }
    }
    return solve;
  }

  /** From edges to faces the differences go forwards, and from faces to edges backwards. */
  private curl(field: readonly Float32Array[], axis: number, sense: 1 | -1, out: Float32Array): void {
    const [next, last] = sense > 0 ? [(axis + 1) % 3, (axis + 2) % 3] : [(axis + 2) % 3, (axis + 1) % 3];
    const strides = stridesOf(this.cells);
    out.fill(0);
    curlPart(this.cells.nz - 2, {
      a: field[last],
      stepA: sense * strides[next],
      b: field[next],
      stepB: sense * strides[last],
      out,
      plane: strides[2],
    });
  }

  /** One part of ω + Δt·(ω·∇)u, on its own edges. */
  private stretched(axis: number, seconds: number): Float32Array {
    const strides = stridesOf(this.cells);
    const [own, first, second] = [0, 1, 2].map((turn) => strides[(axis + turn) % 3]);
    const [omega, acrossFirst, acrossSecond] = [0, 1, 2].map((turn) => this.vorticity[(axis + turn) % 3]);
    const [u, { diagonal }] = [this.velocity[axis], this.solves[axis]];
    const out = floats(omega.length);
    for (let at = 0; at < omega.length; at++) {
      if (diagonal[at] === 0) continue;
      // The faces round the edge, summed over its two ends.
      const a = u[at] + u[at + own];
      const b = u[at - first] + u[at - first + own];
      const c = u[at - second] + u[at - second + own];
      const d = u[at - first - second] + u[at - first - second + own];
      const alongOwn = a + b + c + d - 2 * (u[at] + u[at - first] + u[at - second] + u[at - first - second]);
      const meanFirst =
        acrossFirst[at] + acrossFirst[at + own] + acrossFirst[at - first] + acrossFirst[at + own - first];
      const meanSecond =
        acrossSecond[at] +
        acrossSecond[at + own] +
        acrossSecond[at - second] +
        acrossSecond[at + own - second];
      out[at] =
        omega[at] +
        (seconds / 4) *
          (omega[at] * alongOwn + (meanFirst * (a + c - b - d) + meanSecond * (a + b - c - d)) / 4);
    }
    return out;
  }

  private move(axis: number, stretched: Float32Array, seconds: number): void {
    const { nx, ny, nz } = this.cells;
    const [offsetX, offsetY, offsetZ] = [0, 1, 2].map((each) => (each === axis ? 0.5 : 0));
    const [u, v, w] = this.velocity;
    const field = this.vorticity[axis];
    inWorkspace(() => {
      const [x, y, z, strengths] = [0, 1, 2, 3].map(() => floats(field.length));
      let count = 0;
      for (let k = 0, at = 0; k < nz; k++) {
        for (let j = 0; j < ny; j++) {
          for (let i = 0; i < nx; i++, at++) {
            const isCarried =
              Math.abs(stretched[at]) > FAINT &&
              i > 1 &&
              j > 1 &&
              k > 0 &&
              i < nx - 3 &&
              j < ny - 3 &&
              k < nz - 1;
            field[at] = isCarried ? 0 : stretched[at];
            if (!isCarried) continue;
            x[count] = i + offsetX;
            y[count] = j + offsetY;
            z[count] = k + offsetZ;
            strengths[count++] = stretched[at];
          }
        }
      }
      movePoints(Math.ceil(count / 4), { x, y, z, u, v, w, nx, ny, nz, seconds });
      for (let p = 0; p < count; p++) z[p] = clamp(z[p], 1 + offsetZ, nz - 2.001 + offsetZ);
      remesh({ x, y, z, strengths, count, field, offsetX, offsetY, offsetZ, nx, ny, nz });
    });
  }
}
