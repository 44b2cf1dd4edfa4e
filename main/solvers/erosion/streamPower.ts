// One implicit step of the stream power law, ∂h/∂t = −K·A^m·S with m = 1/2 (Braun and Willett 2013). Taken from the
// outlets upwards it is h′ = (h + F·h′ᵣ) / (1 + F), where F = K·Δt·A^m / L and the receiver r lies L away across the
// steepest facet. It is stable for any step, but long steps blur knickpoints. The eroded rock is not tracked.
import type { Field } from '../../../shared/landscape/grid';
import { mix } from '../../../shared/math/scalar';
import { checkpoint, checkpointAt } from '../checkpoint';
import type { FlowGraph } from './flowGraph';
import type { Land } from './land';

export interface Rock {
  /** K·Δt. With m = 1/2 it has no unit, so areas and lengths may be counted in cells. */
  readonly erodibility: Field;
  /** Rise over run above which a face fails, and the share of the excess that falls in one step. */
  readonly slopeLimit: Field;
  readonly collapse: Field;
}

/** The area that counts approaches `largestArea`, in cells, and never passes it. */
export function incise({ grid, height }: Land, flow: FlowGraph, rock: Rock, largestArea: number): void {
  const { order, area, diagonalShare } = flow;
  const { erodibility, slopeLimit, collapse } = rock;
  for (let rank = order.length - 1; rank >= 0; rank--) {
    checkpointAt(rank);
    const i = order[rank];
    const share = diagonalShare[i];
    const base = mix(height[flow.axisReceiver(i)], height[flow.diagonalReceiver(i)], share);
    if (height[i] <= base) continue;
    const run = Math.sqrt(1 + share * share);
    const power = erodibility[i] * Math.sqrt(area[i] / (1 + area[i] / largestArea));
    const drop = ((height[i] - base) * run) / (run + power);
    const excess = drop - slopeLimit[i] * run * grid.cell;
    height[i] = base + (excess > 0 ? drop - collapse[i] * excess : drop);
  }
}

/** Hillslope diffusion: moves each sample towards the mean of its neighbours by its own share of the way. */
export function creep({ grid: { columns, rows }, height }: Land, share: Field): void {
  const before = height.slice();
  for (let row = 1; row < rows - 1; row++) {
    checkpoint();
    for (let i = row * columns + 1; i < (row + 1) * columns - 1; i++) {
      const north = i - columns;
      const south = i + columns;
      const sides = before[i - 1] + before[i + 1] + before[north] + before[south];
      const corners = before[north - 1] + before[north + 1] + before[south - 1] + before[south + 1];
      // Weights of 4 to 1 spread height equally fast in all directions.
      height[i] = mix(before[i], (4 * sides + corners) / 20, share[i]);
    }
  }
}
