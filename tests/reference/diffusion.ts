import type { Grid } from '../../shared/landscape/grid';
import { inWorkspace } from '../../main/kernels/workspace';
import { indexIn, knotsOf, networkOf, type Constraint } from '../../main/solvers/sketch/network';

const OVER_RELAXATION = 1.85;

/** The same network, solved by plain successive over-relaxation in double precision. */
export function diffuseBySweeps(
  grid: Grid,
  constraints: readonly Constraint[],
  screening: number,
  sweeps: number,
): number[] {
  return inWorkspace(() => {
    const network = networkOf(grid, knotsOf(grid, constraints), screening);
    const { east, south, tie, source, stride } = network;
    const field = new Float64Array(tie.length);
    const samples = Array.from({ length: grid.columns * grid.rows }, (_, i) =>
      indexIn(network, i % grid.columns, Math.floor(i / grid.columns)),
    );
    for (let sweep = 0; sweep < sweeps; sweep++) {
      for (const i of samples) {
        const alongRow = east[i] * field[i + 1] + east[i - 1] * field[i - 1];
        const alongColumn = south[i] * field[i + stride] + south[i - stride] * field[i - stride];
        const conductance = tie[i] + east[i] + east[i - 1] + south[i] + south[i - stride];
        field[i] += OVER_RELAXATION * ((source[i] + alongRow + alongColumn) / conductance - field[i]);
      }
    }
    return samples.map((i) => field[i]);
  });
}
