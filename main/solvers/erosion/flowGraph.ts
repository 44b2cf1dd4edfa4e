// How water runs over the land. Drainage area is shared among all lower neighbours, in proportion to slope
// (Quinn 1991) or to its fourth power (Holmgren 1994). Each sample also has a steepest facet, between an axis and a
// diagonal (Tarboton 1997). Neither favours the grid's directions. The edge and any pits keep what reaches them.
import { sampleCount, type Field, type Grid } from '../../../shared/landscape/grid';
import { clamp } from '../../../shared/math/scalar';
import { checkpoint, checkpointAt } from '../checkpoint';
import { DIRECTIONS, INVERSE_DISTANCE, neighbourOffsets, turned } from '../fields/neighbours';
import type { Land } from './land';

/** Streams on more sediment than this, in metres, always keep to narrow beds. */
const STREAM_BED_SEDIMENT = 2;
/** A smaller fall, in metres, counts as level. */
const LEAST_FALL = 1e-6;
const DONE = 255;

const weightOf = (fall: number, narrow: boolean): number => (narrow ? fall * fall * fall * fall : fall);

/** One graph is routed again and again, so that its arrays are allocated once. */
export class FlowGraph {
  /** In cells, the sample's own included. */
  readonly area: Field;
  /** Where the way down crosses the facet: 0 along its axis, and 1 along its diagonal. */
  readonly diagonalShare: Field;
  /** The samples that drain, each before all that it drains to. */
  order: Int32Array = new Int32Array(0);

  private readonly offsets: Int32Array;
  /** The direction of the facet's axis in the low three bits, and of its diagonal above them. */
  private readonly facets: Uint8Array;
  /** One bit for each direction that leads down. */
  private readonly waysDown: Uint8Array;
  private readonly totalWeight: Field;
  private readonly waitingDonors: Uint8Array;
  private readonly sorted: Int32Array;

  constructor(grid: Grid) {
    const count = sampleCount(grid);
    this.area = new Float32Array(count);
    this.diagonalShare = new Float32Array(count);
    this.offsets = neighbourOffsets(grid);
    this.facets = new Uint8Array(count);
    this.waysDown = new Uint8Array(count);
    this.totalWeight = new Float32Array(count);
    this.waitingDonors = new Uint8Array(count);
    this.sorted = new Int32Array(count);
  }

  drains(i: number): boolean {
    return this.waysDown[i] !== 0;
  }

  axisReceiver(i: number): number {
    return i + this.offsets[this.facets[i] & 7];
  }

  diagonalReceiver(i: number): number {
    return i + this.offsets[this.facets[i] >> 3];
  }

  /** The neighbour nearest to the way down. */
  receiver(i: number): number {
    return this.diagonalShare[i] > 0.5 ? this.diagonalReceiver(i) : this.axisReceiver(i);
  }

  route(land: Land, narrow: boolean): void {
    const { columns, rows } = land.grid;
    this.waitingDonors.fill(0);
    for (let row = 1; row < rows - 1; row++) {
      checkpoint();
      for (let i = row * columns + 1; i < (row + 1) * columns - 1; i++) {
        this.findWaysDown(land.height, i, narrow || land.sediment[i] > STREAM_BED_SEDIMENT);
      }
    }
    this.accumulate(land, narrow);
  }

  private findWaysDown(height: Field, i: number, narrow: boolean): void {
    const { offsets, waitingDonors } = this;
    const here = height[i];
    let ways = 0;
    let total = 0;
    let steepest = 0;
    let best = 0;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const next = i + offsets[direction];
      const fall = (here - height[next]) * INVERSE_DISTANCE[direction];
      if (fall < LEAST_FALL) continue;
      ways |= 1 << direction;
      waitingDonors[next]++;
      total += weightOf(fall, narrow);
      if (fall > steepest) {
        steepest = fall;
        best = direction;
      }
    }
    this.waysDown[i] = ways;
    this.totalWeight[i] = total;
    this.findFacet(height, i, best);
  }

  private findFacet(height: Field, i: number, steepest: number): void {
    const { offsets } = this;
    const right = turned(steepest, 1);
    const left = turned(steepest, -1);
    const beside = height[i + offsets[right]] < height[i + offsets[left]] ? right : left;
    const axis = steepest & 1 ? beside : steepest;
    const diagonal = steepest & 1 ? steepest : beside;
    const fallAlong = height[i] - height[i + offsets[axis]];
    const fallAcross = height[i + offsets[axis]] - height[i + offsets[diagonal]];
    this.facets[i] = axis | (diagonal << 3);
    this.diagonalShare[i] = fallAlong > 0 ? clamp(fallAcross / fallAlong) : 1;
  }

  /** Kahn's topological sort, depth first so that it stays in the cache: a sample is ready when its donors are done. */
  private accumulate({ height, sediment }: Land, narrow: boolean): void {
    const { area, offsets, waysDown, totalWeight, waitingDonors, sorted } = this;
    area.fill(1);
    // The stack of ready samples grows down from the end of the array that the order fills from the front.
    let count = 0;
    let top = sorted.length;
    for (let start = 0, visits = 0; start < area.length; start++) {
      if (waitingDonors[start] === 0) sorted[--top] = start;
      while (top < sorted.length) {
        checkpointAt(visits++);
        const i = sorted[top++];
        waitingDonors[i] = DONE;
        if (waysDown[i] === 0) continue;
        sorted[count++] = i;
        const areaPerWeight = area[i] / totalWeight[i];
        const isNarrow = narrow || sediment[i] > STREAM_BED_SEDIMENT;
        for (let ways = waysDown[i]; ways !== 0; ways &= ways - 1) {
          const direction = 31 - Math.clz32(ways & -ways);
          const next = i + offsets[direction];
          const fall = (height[i] - height[next]) * INVERSE_DISTANCE[direction];
          area[next] += areaPerWeight * weightOf(fall, isNarrow);
          if (--waitingDonors[next] === 0) sorted[--top] = next;
        }
      }
    }
    this.order = sorted.subarray(0, count);
  }
}
