// What a species is drawn and exported as.
import type { Picture } from './picture';

/** The stages of life that have shapes of their own, as ages: 1 is full height, and beyond that a plant grows old. */
export const SHAPE_AGES = [0.35, 1, 1.6] as const;
export const VARIANTS_PER_AGE = 2;
export const SHAPES_PER_SPECIES = SHAPE_AGES.length * VARIANTS_PER_AGE;

/** Which of a species' shapes suits a plant of some age. `luck` is from 0 to 1, and picks the variant. */
export function shapeFor(age: number, luck: number): number {
  let stage = SHAPE_AGES.length - 1;
  while (stage > 0 && age < (SHAPE_AGES[stage - 1] + SHAPE_AGES[stage]) / 2) stage--;
  return stage * VARIANTS_PER_AGE + Math.floor(luck * VARIANTS_PER_AGE);
}

/** The most triangles in each level of detail. */
export const MOST_TRIANGLES = [9000, 2200, 500] as const;

export const BARK_SIZE = { width: 256, height: 512 } as const;
export const LEAVES_SIZE = { width: 512, height: 512 } as const;

export interface TriangleMesh {
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  readonly uvs: Float32Array;
  readonly indices: Uint32Array;
}

export interface PlantPart extends TriangleMesh {
  /** Linear red, green and blue from 0 to 1, which multiply the picture. */
  readonly colours: Float32Array;
  /** The share of the sky that each vertex sees through the plant's own foliage. */
  readonly openness: Float32Array;
  /** Two weights from 0 to 1: how far a vertex sways with the whole plant, and how far it flutters by itself. */
  readonly wind: Float32Array;
}

/** Wood is opaque and wears the bark picture, which repeats. Foliage is two-sided and cut out. Either may be empty. */
export interface PlantMesh {
  readonly wood: PlantPart;
  readonly foliage: PlantPart;
}

/** One grown plant, scaled to a height of 1, with its foot at the origin and z up. It may reach below the ground. */
export interface PlantShape {
  /** Finest first, within `MOST_TRIANGLES`. */
  readonly details: readonly [PlantMesh, PlantMesh, PlantMesh];
  /** How tall it was before it was scaled to 1, in the lengths of its form: metres, for the built-in species. */
  readonly height: number;
  /** The farthest that any part reaches from the trunk's axis. */
  readonly radius: number;
  /** Of the trunk at its foot, which is what a walker bumps into. Zero for what can be pushed through. */
  readonly trunkRadius: number;
}

/** Every species' pictures are of the same two sizes, so that they can be layers of two textures. */
export interface PlantPictures {
  readonly bark: Picture;
  readonly leaves: Picture;
}

export interface PlantModel extends PlantPictures {
  /** `SHAPES_PER_SPECIES` of them, by age and then by variant. Those of a rock or a log are all variants. */
  readonly shapes: readonly PlantShape[];
}
