// Standing water. A lake is a connected patch of samples below their spill height; any rain at all fills it.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { DRY } from '../../../shared/landscape/landscape';
import { checkpointAt } from '../checkpoint';
import { DIRECTIONS, neighbourOffsets } from '../fields/neighbours';

export interface LakeRules {
  /** -Infinity where there is no sea. */
  readonly seaLevel: number;
  /** In square metres. */
  readonly smallestArea: number;
  readonly smallestDepth: number;
}

/** Calls `visit` with the samples of each hollow. Outlets lie in none, so every sample has eight neighbours. */
function forEachHollow(grid: Grid, height: Field, spill: Field, visit: (samples: Int32Array) => void): void {
  const offsets = neighbourOffsets(grid);
  const seen = new Uint8Array(height.length);
  const samples = new Int32Array(height.length);
  for (let first = 0; first < height.length; first++) {
    checkpointAt(first);
    if (seen[first] || spill[first] === height[first]) continue;
    let count = 1;
    samples[0] = first;
    seen[first] = 1;
    for (let done = 0; done < count; done++) {
      checkpointAt(done);
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const next = samples[done] + offsets[direction];
        if (seen[next] || spill[next] === height[next]) continue;
        seen[next] = 1;
        samples[count++] = next;
      }
    }
    visit(samples.subarray(0, count));
  }
}

/** The height of the sea's or a lake's surface at each sample, or `DRY`. */
export function standingWater(grid: Grid, height: Field, spill: Field, flow: Field, rules: LakeRules): Field {
  const level = new Float32Array(height.length);
  for (let i = 0; i < level.length; i++) {
    checkpointAt(i);
    level[i] = height[i] < rules.seaLevel ? rules.seaLevel : DRY;
  }
  forEachHollow(grid, height, spill, (samples) => {
    if (samples.length * grid.cell ** 2 < rules.smallestArea) return;
    let floor = Infinity;
    let surface = Infinity;
    let inflow = 0;
    for (const i of samples) {
      floor = Math.min(floor, height[i]);
      surface = Math.min(surface, spill[i]);
      inflow = Math.max(inflow, flow[i]);
    }
    if (inflow === 0 || surface - floor < rules.smallestDepth) return;
    for (const i of samples) if (height[i] < surface) level[i] = surface;
  });
  return level;
}
