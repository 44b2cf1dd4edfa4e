// What `shaders/plant.glsl` knows of the models: a few numbers for each shape, and two pictures for each species.
import {
  DataArrayTexture,
  DataTexture,
  FloatType,
  LinearFilter,
  LinearMipmapLinearFilter,
  RepeatWrapping,
  RGBAFormat,
  SRGBColorSpace,
} from 'three';
import { toLinear, type Picture } from '../../../shared/landscape/picture';
import { SHAPES_PER_SPECIES, type PlantModel, type PlantShape } from '../../../shared/landscape/plantModel';
import type { Species } from '../../../shared/species/species';
import type { Block } from './atlasLayout';
import { bulkOf } from './cast';

export const ROLES = { plant: 0, rock: 1, log: 2 } as const;
/** A card tells leaves from wood by their being green, unless the plant has none or they are of another colour. */
export const LEAVES = { none: 0, coloured: 1, green: 2, deciduous: 3 } as const;
/** Leaves are green if they reflect this many times as much green as red. */
export const LEAST_GREEN = 1.2;

const TEXELS_PER_SHAPE = 2;

function leavesOf({ role, look }: Species, { details: [{ foliage }] }: PlantShape): number {
  if (role !== 'plant' || foliage.indices.length === 0) return LEAVES.none;
  const [red, green] = toLinear(look.leafColour);
  if (green < LEAST_GREEN * red) return LEAVES.coloured;
  return look.foliage === 'deciduous' ? LEAVES.deciduous : LEAVES.green;
}

/** How far a shape reaches along y. Only a log, which lies along x, is not taken to be round. */
function depthOf({ role }: Species, { radius, details: [{ wood }] }: PlantShape): number {
  if (role !== 'log') return radius;
  return wood.positions.reduce((most, part, i) => (i % 3 === 1 ? Math.max(most, Math.abs(part)) : most), 0);
}

function layersLike({ width, height, rgba }: Picture, count: number): DataArrayTexture {
  return Object.assign(new DataArrayTexture(new Uint8Array(count * rgba.length), width, height, count), {
    colorSpace: SRGBColorSpace,
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
  });
}

export class ModelTables {
  readonly builds: DataTexture;
  /** They take their size from the first model. */
  pictures: Record<'bark' | 'leaves', DataArrayTexture> | null = null;

  constructor(private readonly slots: number) {
    const models = slots * SHAPES_PER_SPECIES;
    const numbers = new Float32Array(4 * TEXELS_PER_SHAPE * models);
    this.builds = new DataTexture(numbers, TEXELS_PER_SHAPE, models, RGBAFormat, FloatType);
    this.builds.needsUpdate = true;
  }

  enter(slot: number, species: Species, model: PlantModel, { x, y, cell }: Block): void {
    const numbers = model.shapes.flatMap((shape, column) => [
      [shape.radius, depthOf(species, shape), bulkOf(species), ROLES[species.role]],
      [x + column * cell, y, cell, leavesOf(species, shape)],
    ]);
    this.builds.image.data!.set(numbers.flat(), 4 * TEXELS_PER_SHAPE * SHAPES_PER_SPECIES * slot);
    this.builds.needsUpdate = true;

    this.pictures ??= {
      bark: layersLike(model.bark, this.slots),
      leaves: layersLike(model.leaves, this.slots),
    };
    for (const name of ['bark', 'leaves'] as const) {
      const { rgba } = model[name];
      this.pictures[name].image.data!.set(rgba, slot * rgba.length);
      this.pictures[name].addLayerUpdate(slot);
      this.pictures[name].needsUpdate = true;
    }
  }

  dispose(): void {
    for (const texture of [this.builds, ...Object.values(this.pictures ?? {})]) texture.dispose();
  }
}
