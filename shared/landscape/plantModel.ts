import type { Picture } from './picture';
import type { SpeciesName } from './forest';

export interface TriangleMesh {
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  readonly uvs: Float32Array;
  readonly indices: Uint32Array;
}

/** One grown plant, scaled to a height of 1, with its foot at the origin and z up. */
export interface PlantShape {
  readonly wood: TriangleMesh;
  readonly foliage: TriangleMesh;
  /** The farthest that any part reaches from the trunk's axis. */
  readonly radius: number;
}

export interface PlantModel {
  readonly species: SpeciesName;
  readonly bark: Picture;
  readonly leaves: Picture;
  readonly variants: readonly PlantShape[];
}
