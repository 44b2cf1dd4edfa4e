// How much of the sky is seen from within a plant's own foliage, and from which side.
//
// Foliage is a turbid medium on a grid of voxels. Light falls off as exp(-∫ density ds) (Beer and Lambert), which one
// sweep of the grid finds for every voxel in one direction. Wood casts no shade, and nothing scatters.
import { mix } from '../../shared/math/scalar';
import type { Vec3 } from '../../shared/math/vector';

const VOXELS = 9000;
const MOST_ACROSS = 48;
/** Clear voxels round the foliage. */
const BORDER = 2;
/** The share of light that a card stops, averaged over its cut-outs and the angles it is seen from. */
const CARD_OPACITY = 0.24;
const SIGNS = [-1, 1];
const DIRECTIONS: readonly Vec3[] = SIGNS.flatMap((a): Vec3[] => [
  [a, 0, 0],
  [0, a, 0],
  [0, 0, a],
  ...SIGNS.flatMap((b) => SIGNS.map((c): Vec3 => [a, b, c])),
]);

/** The sky counts most overhead, and a little at the horizon. */
const skyWeight = ([, , up]: Vec3): number => (up > 0 ? 1 : up === 0 ? 0.5 : 0);
const SKY_WEIGHT = DIRECTIONS.reduce((sum, direction) => sum + skyWeight(direction), 0);

/** A piece of foliage that is small against the plant. */
export interface Patch {
  readonly middle: Vec3;
  readonly area: number;
}

export class Crown {
  /** The side of a voxel. */
  readonly step: number;
  private readonly corner: Vec3;
  private readonly counts: Vec3;
  /** Optical depth across each voxel. */
  private readonly depths: Float32Array;
  private readonly sky: Float32Array;
  private readonly outward: Float32Array[];

  constructor(patches: readonly Patch[]) {
    const [least, most] = [
      [0, 0, 0],
      [0, 0, 0],
    ];
    for (const { middle } of patches) {
      for (let i = 0; i < 3; i++) {
        least[i] = Math.min(least[i], middle[i]);
        most[i] = Math.max(most[i], middle[i]);
      }
    }
    const spans = most.map((high, i) => high - least[i]);
    const step = Math.max(
      Math.cbrt((spans[0] * spans[1] * spans[2]) / VOXELS),
      Math.max(1, ...spans) / MOST_ACROSS,
    );
    const [columns, rows, layers] = spans.map((span) => Math.ceil(span / step) + 2 * BORDER + 1);
    this.step = step;
    this.corner = [least[0] - BORDER * step, least[1] - BORDER * step, least[2] - BORDER * step];
    this.counts = [columns, rows, layers];
    [this.depths, this.sky, ...this.outward] = Array.from(
      { length: 5 },
      () => new Float32Array(columns * rows * layers),
    );
    for (const { middle, area } of patches)
      this.depths[this.voxelAt(middle)] += (CARD_OPACITY * area) / step ** 2;
    for (const direction of DIRECTIONS) this.gather(direction);
  }

  /** Whether there is foliage at a point. */
  holds(point: Vec3): boolean {
    return this.depths[this.voxelAt(point)] > 0;
  }

  /** From 0 to 1. */
  opennessAt(point: Vec3): number {
    return Math.min(1, this.blend(this.sky, point));
  }

  /** The way out of the foliage, which is longer the more one-sided the light is. It is within about 1. */
  outwardAt(point: Vec3): Vec3 {
    const voxel = this.voxelAt(point);
    const [east, north, up] = this.outward;
    return [east[voxel], north[voxel], up[voxel]];
  }

  private placeAlong(point: Vec3, axis: number): number {
    return Math.max(0, Math.min(this.counts[axis] - 1.001, (point[axis] - this.corner[axis]) / this.step));
  }

  private voxelAt(point: Vec3): number {
    const row =
      Math.round(this.placeAlong(point, 2)) * this.counts[1] + Math.round(this.placeAlong(point, 1));
    return row * this.counts[0] + Math.round(this.placeAlong(point, 0));
  }

  private blend(values: Float32Array, point: Vec3): number {
    const x = this.placeAlong(point, 0);
    const y = this.placeAlong(point, 1);
    const z = this.placeAlong(point, 2);
    const columns = this.counts[0];
    const first = (Math.floor(z) * this.counts[1] + Math.floor(y)) * columns + Math.floor(x);
    const inLayer = (at: number): number =>
      mix(
        mix(values[at], values[at + 1], x % 1),
        mix(values[at + columns], values[at + columns + 1], x % 1),
        y % 1,
      );
    return mix(inLayer(first), inLayer(first + columns * this.counts[1]), z % 1);
  }

  /** Adds the light that comes from one direction. The sweep starts on the side that it comes from. */
  private gather(direction: Vec3): void {
    const {
      depths,
      sky,
      outward: [east, north, up],
      counts: [columns, rows, layers],
    } = this;
    const [dx, dy, dz] = direction;
    const stride = (dz * rows + dy) * columns + dx;
    const reach = Math.hypot(dx, dy, dz);
    const [ofSky, ofSide] = [skyWeight(direction) / SKY_WEIGHT, 4 / DIRECTIONS.length / reach];
    const passed = new Float32Array(depths.length);
    for (let line = 0; line < rows * layers; line++) {
      const own = stride > 0 ? rows * layers - 1 - line : line;
      const [row, layer] = [(own % rows) + dy, Math.floor(own / rows) + dz];
      const isOnEdge = row < 0 || row >= rows || layer < 0 || layer >= layers;
      for (let i = 0; i < columns; i++) {
        const column = stride > 0 ? columns - 1 - i : i;
        const voxel = own * columns + column;
        const light = isOnEdge || column + dx < 0 || column + dx >= columns ? 1 : passed[voxel + stride];
        passed[voxel] = depths[voxel] > 0 ? light * Math.exp(-reach * depths[voxel]) : light;
        sky[voxel] += ofSky * light;
        east[voxel] += ofSide * light * dx;
        north[voxel] += ofSide * light * dy;
        up[voxel] += ofSide * light * dz;
      }
    }
  }
}
