// The one linear solve, for water's pressure and for a vortex flow's stream function: Σ c·(xᵢ − xⱼ) + d·xᵢ = bᵢ over
// the six neighbours of each cell.
import { conjugateGradients } from '../../kernels/built/liquidStencils';
import { floats, ints, inWorkspace } from '../../kernels/workspace';
import { countOf, type Cells } from './tank';

const MOST_ITERATIONS = 400;

export class Poisson {
  /** Σ c + d. It is zero in a cell that is no unknown, as the outermost must be. */
  readonly diagonal: Float32Array;
  /** Each cell's c with the one before it along each axis. It is zero unless both are unknowns. */
  readonly couplings: readonly Float32Array[];

  constructor(private readonly cells: Cells) {
    this.diagonal = floats(countOf(cells));
    this.couplings = [0, 1, 2].map(() => floats(countOf(cells)));
  }

  /** Improves `x` until the residual is a share of `b`, which it uses up. */
  solve(x: Float32Array, b: Float32Array, tolerance: number): void {
    const { diagonal, cells } = this;
    const [west, south, below] = this.couplings;
    inWorkspace(() => {
      const groups = ints(diagonal.length / 4);
      let count = 0;
      for (let at = 0; at < diagonal.length; at += 4)
        if (diagonal[at] + diagonal[at + 1] + diagonal[at + 2] + diagonal[at + 3] > 0) groups[count++] = at;
      const [search, product, inverse] = [0, 1, 2].map(() => floats(diagonal.length));
      conjugateGradients({
        x,
        residual: b,
        diagonal,
        west,
        south,
        below,
        search,
        product,
        inverse,
        groups,
        count,
        nx: cells.nx,
        plane: cells.nx * cells.ny,
        tolerance,
        mostIterations: MOST_ITERATIONS,
      });
    });
  }
}
