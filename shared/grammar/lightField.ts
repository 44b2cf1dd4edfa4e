// The light within a plant's own shadow. Leaves and stems are spread over a grid as area per volume a, and the light
// from each of nine parts of the sky is carried through it by the Beer-Lambert law, T = exp(-∫ G·a ds). Shoots steer
// by it and are shed by it, after Pałubicki et al. 2009. There is no scattered light, and there are no neighbours.
import { clamp } from '../math/scalar';
import { add, length, scale, subtract, type Vec3 } from '../math/vector';
import type { Leaf, Skeleton } from './skeleton';

/** Cells along each side of the grid, of which the outermost are left clear. */
const SIDE = 16;
const MARGIN = 1.5;
/** G: leaves that face every way show half their area to a ray. */
const PROJECTION = 0.5;
/** The share of a leaf's card that its picture covers. */
const LEAF_COVER = 0.3;
/** Steps from a cell towards each part of an overcast sky, and that part's share of the light. */
const SKY: readonly (readonly [step: Vec3, share: number])[] = [
  [[0, 0, 1], 0.2],
  [[1, 1, 1], 0.125],
  [[1, -1, 1], 0.125],
  [[-1, 1, 1], 0.125],
  [[-1, -1, 1], 0.125],
  [[1, 0, 0], 0.075],
  [[-1, 0, 0], 0.075],
  [[0, 1, 0], 0.075],
  [[0, -1, 0], 0.075],
];
/** A cell holds the light, and then the sum of the directions that it comes from. */
const CHANNELS = 4;

interface Obstacle {
  readonly point: Vec3;
  readonly area: number;
}

export const middleOf = (leaf: Leaf): Vec3 => add(leaf.position, scale(leaf.heading, leaf.length / 2));

function obstaclesOf({ stems, leaves }: Skeleton): Obstacle[] {
  const obstacles = leaves.map((leaf) => ({
    point: middleOf(leaf),
    area: LEAF_COVER * leaf.length * leaf.width,
  }));
  for (const { nodes } of stems)
    for (let i = 1; i < nodes.length; i++) {
      const { position, radius, distance } = nodes[i];
      obstacles.push({ point: position, area: Math.PI * radius * (distance - nodes[i - 1].distance) });
    }
  return obstacles;
}

export class LightField {
  private readonly corner: Vec3;
  private readonly cellSize: number;
  private readonly cells = new Float32Array(CHANNELS * SIDE ** 3);

  /** Several skeletons are guesses at one plant, and cast the mean of their shadows. */
  constructor(skeletons: readonly Skeleton[]) {
    const obstacles = skeletons.flatMap(obstaclesOf);
    const [low, high] = [
      [0, 0, 0],
      [0, 0, 0],
    ] as [number, number, number][];
    for (const { point } of obstacles)
      for (let axis = 0; axis < 3; axis++) {
        low[axis] = Math.min(low[axis], point[axis]);
        high[axis] = Math.max(high[axis], point[axis]);
      }
    this.cellSize = Math.max(...subtract(high, low)) / (SIDE - 1 - 2 * MARGIN) || 1;
    const half = (this.cellSize * (SIDE - 1)) / 2;
    this.corner = subtract(scale(add(low, high), 0.5), [half, half, half]);

    const depths = new Float32Array(SIDE ** 3);
    const depthPerArea = PROJECTION / this.cellSize ** 2 / skeletons.length;
    for (const { point, area } of obstacles)
      this.around(point, (cell, weight) => (depths[cell] += weight * area * depthPerArea));
    for (const [step, share] of SKY) this.shine(depths, step, share);
  }

  /** The share of the open sky's light that reaches a point. */
  lightAt(point: Vec3): number {
    let light = 0;
    this.around(point, (cell, weight) => (light += weight * this.cells[CHANNELS * cell]));
    return light;
  }

  /** Towards where the light comes from, and as long as the shade is deep: a shoot in the open keeps its course. */
  pullAt(point: Vec3): Vec3 {
    const { cells } = this;
    let [light, x, y, z] = [0, 0, 0, 0];
    this.around(point, (cell, weight) => {
      light += weight * cells[CHANNELS * cell];
      x += weight * cells[CHANNELS * cell + 1];
      y += weight * cells[CHANNELS * cell + 2];
      z += weight * cells[CHANNELS * cell + 3];
    });
    return scale([x, y, z], (1 - light) / (length([x, y, z]) || 1));
  }

  /** Visits the eight cells around a point, with their trilinear weights. */
  private around(point: Vec3, visit: (cell: number, weight: number) => void): void {
    const [x, y, z] = [this.along(point, 0), this.along(point, 1), this.along(point, 2)];
    const [i, j, k] = [Math.floor(x), Math.floor(y), Math.floor(z)];
    for (let corner = 0; corner < 8; corner++) {
      const [east, north, above] = [corner & 1, (corner >> 1) & 1, corner >> 2];
      const weight = (east ? x - i : 1 - x + i) * (north ? y - j : 1 - y + j) * (above ? z - k : 1 - z + k);
      visit(i + east + SIDE * (j + north + SIDE * (k + above)), weight);
    }
  }

  private along(point: Vec3, axis: number): number {
    return clamp((point[axis] - this.corner[axis]) / this.cellSize, 0, SIDE - 1 - 1e-6);
  }

  /** Adds the light of one part of the sky. Cells are taken in an order that has those nearer to it done first. */
  private shine(depths: Float32Array, step: Vec3, share: number): void {
    const { cells } = this;
    const path = length(step);
    const [towardsX, towardsY, towardsZ] = scale(step, 1 / path);
    const offset = step[0] + SIDE * (step[1] + SIDE * step[2]);
    const leaving = new Float32Array(depths.length);
    for (let n = 0; n < depths.length; n++) {
      const cell = offset > 0 ? depths.length - 1 - n : n;
      const x = (cell % SIDE) + step[0];
      const y = (Math.floor(cell / SIDE) % SIDE) + step[1];
      const isOpen = x < 0 || x >= SIDE || y < 0 || y >= SIDE || cell + offset >= depths.length;
      const halfway = depths[cell] > 0 ? Math.exp((-depths[cell] * path) / 2) : 1;
      const arriving = (isOpen ? 1 : leaving[cell + offset]) * halfway;
      leaving[cell] = arriving * halfway;
      cells[CHANNELS * cell] += share * arriving;
      cells[CHANNELS * cell + 1] += share * arriving * towardsX;
      cells[CHANNELS * cell + 2] += share * arriving * towardsY;
      cells[CHANNELS * cell + 3] += share * arriving * towardsZ;
    }
  }
}
