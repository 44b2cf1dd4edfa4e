// The state that weathering works on: at each sample, loose layers on bedrock, and the life on top of them.
import { sampleCount, type Field, type Grid } from '../../../shared/landscape/grid';
import { DIRECTIONS, INVERSE_DISTANCE, neighbourOffsets } from '../fields/neighbours';

/** Returned for a step, where the ground rises on every side. */
export const NO_WAY = -1;

export class Columns {
  /** Thicknesses in metres, from the bottom up. Bedrock's is an altitude. Doubles, so that small changes add up. */
  readonly bedrock: Float64Array;
  readonly rock: Float64Array;
  readonly sand: Float64Array;
  readonly humus: Float64Array;
  /** The sum of those four. */
  readonly surface: Float64Array;
  /** The densest that plants can be here, and how much of that they have reached, both from 0 to 1. */
  readonly capacity: Field;
  readonly regrowth: Field;
  /** Dead matter, in units of what a dense stand leaves. */
  readonly litter: Field;
  readonly moisture: Field;
  readonly burntYear: Field;
  /** The depth of rock and sand that has left over the edge, summed over samples. */
  exported = 0;
  /** The slope, as rise over run, of the step that `wayDown` or `steepestWay` gave last. */
  slope = 0;
  readonly offsets: Int32Array;
  private readonly onEdge: Uint8Array;
  private readonly drops = new Float64Array(DIRECTIONS);

  /** `first` is the ground before any weathering, and `weight` scales what each place gives up. */
  constructor(
    readonly grid: Grid,
    readonly first: Field,
    readonly weight: Field,
  ) {
    const { columns, rows } = grid;
    const count = sampleCount(grid);
    [this.bedrock, this.surface] = [Float64Array.from(first), Float64Array.from(first)];
    [this.rock, this.sand, this.humus] = Array.from({ length: 3 }, () => new Float64Array(count));
    [this.capacity, this.regrowth, this.litter, this.moisture, this.burntYear] = Array.from(
      { length: 5 },
      () => new Float32Array(count),
    );
    this.regrowth.fill(1);
    this.burntYear.fill(-Infinity);
    this.offsets = neighbourOffsets(grid);
    this.onEdge = new Uint8Array(count).fill(1);
    for (let row = 1; row < rows - 1; row++) this.onEdge.fill(0, row * columns + 1, (row + 1) * columns - 1);
  }

  /** The edge never changes: whatever reaches it has left the world. */
  isEdge(i: number): boolean {
    return this.onEdge[i] === 1;
  }

  plants(i: number): number {
    return this.capacity[i] * this.regrowth[i];
  }

  /** Takes up to some depth of a layer, and gives what it got. */
  take(layer: Float64Array, i: number, wanted: number): number {
    const taken = layer === this.bedrock || wanted < layer[i] ? wanted : layer[i];
    layer[i] -= taken;
    this.surface[i] -= taken;
    return taken;
  }

  lay(layer: Float64Array, i: number, depth: number): void {
    if (this.onEdge[i]) {
      if (layer !== this.humus) this.exported += depth;
      return;
    }
    layer[i] += depth;
    this.surface[i] += depth;
  }

  /** Kills a share of the plants, which then lie dead. */
  damage(i: number, share: number): void {
    const killed = share < 1 ? share : 1;
    this.litter[i] += killed * this.plants(i);
    this.regrowth[i] *= 1 - killed;
  }

  /** A lower neighbour, chosen by `luck`, from 0 to 1, in proportion to the square of the slope towards it. */
  wayDown(i: number, luck: number): number {
    const { surface, offsets, drops } = this;
    let total = 0;
    for (let way = 0; way < DIRECTIONS; way++) {
      const drop = (surface[i] - surface[i + offsets[way]]) * INVERSE_DISTANCE[way];
      drops[way] = drop;
      total += 0.5 * drop * (drop + Math.abs(drop));
    }
    let left = luck * total;
    for (let way = 0; way < DIRECTIONS && total > 0; way++) {
      if (drops[way] <= 0 || (left -= drops[way] * drops[way]) > 0) continue;
      this.slope = drops[way] / this.grid.cell;
      return i + offsets[way];
    }
    this.slope = 0;
    return NO_WAY;
  }

  /** The direction of the steepest fall. */
  steepestWay(i: number): number {
    const { surface, offsets } = this;
    let steepest = 0;
    let found = NO_WAY;
    for (let way = 0; way < DIRECTIONS; way++) {
      const drop = (surface[i] - surface[i + offsets[way]]) * INVERSE_DISTANCE[way];
      if (drop <= steepest) continue;
      steepest = drop;
      found = way;
    }
    this.slope = steepest / this.grid.cell;
    return found;
  }
}
