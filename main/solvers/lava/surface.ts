// Wraps particles in a smooth implicit surface: the level at which their summed kernels, which fall with height over
// the ground, have one value. That is one height at each place, so it is meshed as a sheet, on tiles that are made as
// the lava reaches them.
import { clamp } from '../../../shared/math/scalar';
import {
  buriedRise,
  NEVER,
  PARTICLES_PER_SCALE,
  RISES_PER_METRE,
  SLOPE_STEPS,
  SOLID_BELOW,
  TILE_CELLS,
  TILE_SIDE,
  TILE_VERTICES,
  VERTEX,
  VERTEX_STRIDE,
  type LavaFrame,
} from '../../../shared/motion/lava';
import { ownDepthOf, type Fluid } from './flow';
import type { Particles } from './neighbours';

/** It bounds a frame at 1.3 MB. Lava beyond that many tiles is not drawn. */
export const MOST_TILES = 2048;
/** The surface meets the ground where the depth is this share of what one particle gives. */
const RIM = 0.45;
/** Near its rim it stands this many of those depths proud, which rounds it as a front is. */
const BULGE = 1.6;
/** Melt lies over what has set, so it counts for more in what is seen. */
const MELT_SHOWS = 4;
/** For each vertex: the sums of weight, of its two gradients, of weight as seen, and of heat as seen. */
const SUMS = 5;
const LARGEST = 32_000;

const nameOf = (column: number, row: number): number => (row << 16) ^ (column & 0xffff);

export class LavaSurface {
  readonly tiles: number[];
  readonly arrivals: number[];
  private readonly numbers = new Map<number, number>();
  private readonly sums = new Float32Array(SUMS * TILE_VERTICES * MOST_TILES);

  /** It goes on from the tiles that there are. */
  constructor(
    private readonly fluid: Fluid,
    private readonly cell: number,
    earlier: { readonly tiles: Int32Array; readonly arrivals: Float32Array },
  ) {
    this.tiles = [...earlier.tiles];
    this.arrivals = Array.from(earlier.arrivals);
    for (let at = 0; at < this.tiles.length; at += 2)
      this.numbers.set(nameOf(this.tiles[at], this.tiles[at + 1]), at / 2);
  }

  /** Also notes that the lava has come to where it is by some time. */
  frameOf(particles: Particles, seconds: number): LavaFrame {
    const { x, y, count } = particles;
    this.sums.fill(0, 0, SUMS * this.arrivals.length);
    for (let i = 0; i < count; i++) this.spread(particles, i);
    const scales = new Float32Array(2 * Math.ceil(count / PARTICLES_PER_SCALE));
    for (let i = 0, at = 0; i < count; i += PARTICLES_PER_SCALE) {
      scales[at++] = x[i];
      scales[at++] = y[i];
    }
    return { surface: this.vertices(seconds), scales };
  }

  private tileAt(column: number, row: number): number {
    const known = this.numbers.get(nameOf(column, row));
    if (known !== undefined || this.numbers.size === MOST_TILES) return known ?? -1;
    this.tiles.push(column, row);
    for (let vertex = 0; vertex < TILE_VERTICES; vertex++) this.arrivals.push(NEVER);
    return this.numbers.set(nameOf(column, row), this.numbers.size).size - 1;
  }

  private spread({ x, y, heat }: Particles, i: number): void {
    const { sums, cell } = this;
    const reach = this.fluid.radius / cell;
    const u = x[i] / cell;
    const v = y[i] / cell;
    const shows = heat[i] < SOLID_BELOW ? 1 : MELT_SHOWS;
    for (let tileRow = Math.floor((v - reach) / TILE_CELLS); tileRow * TILE_CELLS < v + reach; tileRow++) {
      for (
        let tileColumn = Math.floor((u - reach) / TILE_CELLS);
        tileColumn * TILE_CELLS < u + reach;
        tileColumn++
      ) {
        const tile = this.tileAt(tileColumn, tileRow);
        const across = u - tileColumn * TILE_CELLS;
        const up = v - tileRow * TILE_CELLS;
        const [first, last] = [
          Math.max(0, Math.ceil(across - reach)),
          Math.min(TILE_CELLS, Math.floor(across + reach)),
        ];
        for (
          let row = Math.max(0, Math.ceil(up - reach));
          tile >= 0 && row <= TILE_CELLS && row < up + reach;
          row++
        ) {
          const north = (row - up) / reach;
          for (let column = first; column <= last; column++) {
            const east = (column - across) / reach;
            const nearness = Math.max(0, 1 - east * east - north * north);
            const weight = nearness * nearness * nearness;
            const at = SUMS * (tile * TILE_VERTICES + row * TILE_SIDE + column);
            sums[at] += weight;
            sums[at + 1] -= 6 * nearness * nearness * east;
            sums[at + 2] -= 6 * nearness * nearness * north;
            sums[at + 3] += shows * weight;
            sums[at + 4] += shows * weight * heat[i];
          }
        }
      }
    }
  }

  private vertices(seconds: number): Int16Array {
    const { sums, arrivals, fluid } = this;
    const [unit, buried] = [ownDepthOf(fluid), buriedRise(this.cell)];
    const surface = new Int16Array(VERTEX_STRIDE * arrivals.length);
    for (let vertex = 0; vertex < arrivals.length; vertex++) {
      const [from, to] = [SUMS * vertex, VERTEX_STRIDE * vertex];
      surface[to + VERTEX.rise] = buried;
      if (sums[from] === 0) continue;
      arrivals[vertex] = Math.min(arrivals[vertex], seconds);
      const over = sums[from] - RIM;
      const rise = over > 0 ? Math.sqrt(over * (over + BULGE)) : 0;
      // The rise's derivative, which would be infinite at the rim.
      const steepening =
        ((SLOPE_STEPS * unit) / fluid.radius) *
        Math.min(2.5, (Math.max(over, 0) + BULGE / 2) / (rise + 1e-6));
      surface[to + VERTEX.rise] =
        over > 0 ? Math.min(RISES_PER_METRE * unit * rise, LARGEST) : (-over / RIM) * buried;
      surface[to + VERTEX.heat] = sums[from + 4] / sums[from + 3];
      surface[to + VERTEX.slopeEast] = clamp(steepening * sums[from + 1], -LARGEST, LARGEST);
      surface[to + VERTEX.slopeNorth] = clamp(steepening * sums[from + 2], -LARGEST, LARGEST);
    }
    return surface;
  }
}
