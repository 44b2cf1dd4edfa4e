// One step of main/solvers/snow/slide.ts, in which each sample hands its snow straight to its neighbours.
import type { Field, Grid } from '../../shared/landscape/grid';
import { DIRECTIONS, INVERSE_DISTANCE, neighbourOffsets } from '../../main/solvers/fields/neighbours';
import { isOnEdge } from '../support/terrain';

const RUNNING_SHARE = 0.6;
const STABLE_SHARE = 0.15;

/** The depths after the step. Those on the edge stay as they were. */
export function slideOnce(grid: Grid, height: Field, hold: Field, depth: Field): Field {
  const offsets = neighbourOffsets(grid);
  const next = depth.slice();
  const surfaceAt = (i: number) => height[i] + depth[i];
  for (let i = 0; i < depth.length; i++) {
    if (isOnEdge(grid, i) || depth[i] <= hold[i]) continue;
    const pulls = Array.from({ length: DIRECTIONS }, (_, direction) => {
      const drop = Math.max(0, surfaceAt(i) - surfaceAt(i + offsets[direction]));
      return (drop * INVERSE_DISTANCE[direction]) ** 2;
    });
    const total = pulls.reduce((sum, pull) => sum + pull);
    if (total === 0) continue;
    const released = Math.min(RUNNING_SHARE * (depth[i] - hold[i]), STABLE_SHARE * Math.sqrt(total));
    next[i] -= released;
    pulls.forEach((pull, direction) => {
      const neighbour = i + offsets[direction];
      if (!isOnEdge(grid, neighbour)) next[neighbour] += (released * pull) / total;
    });
  }
  return next;
}
