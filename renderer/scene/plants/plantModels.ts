// The species' meshes and pictures on the graphics card. Each model is one geometry, and all share one material.
import {
  BufferAttribute,
  DataArrayTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  RepeatWrapping,
  SRGBColorSpace,
  Uniform,
  Vector3,
  type BufferGeometry,
} from 'three';
import type { Picture } from '../../../shared/landscape/picture';
import type { PlantModel, PlantShape } from '../../../shared/landscape/plantModel';
import { joined } from '../../../shared/math/joined';
import { signedRandom } from '../../../shared/math/random';
import type { Species } from '../../../shared/species/species';

export interface GrownSpecies {
  readonly species: Species;
  readonly model: PlantModel;
}

const CORNERS_PER_SPRAY = 4;
/** How far each spray's normal strays from the crown's, so that some catch the sun and some do not. */
const SPRAY_TILT = 0.4;
/** How much of the sky a spray's stalk loses to the sprays round it, and how much sprays differ. */
const STALK_SHADE = 0.5;
const SPRAY_VARIATION = 0.35;
/** The share of the foliage that hangs below what counts as the bottom of the crown. */
const STRAGGLERS = 0.02;

function layersOf(pictures: readonly Picture[]): DataArrayTexture {
  const [{ width, height, rgba }] = pictures;
  const bytes = new Uint8Array(pictures.length * rgba.length);
  for (const [layer, picture] of pictures.entries()) bytes.set(picture.rgba, layer * rgba.length);
  return Object.assign(new DataArrayTexture(bytes, width, height, pictures.length), {
    colorSpace: SRGBColorSpace,
    wrapS: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
}

function crownBaseOf({ details: [, { foliage }] }: PlantShape): number {
  const heights = foliage.positions.filter((_, i) => i % 3 === 2).toSorted();
  return Math.max(0, heights[Math.floor(STRAGGLERS * heights.length)]);
}

/** Gives a geometry a shape's triangles: its wood, and then its foliage. */
export function withShape<T extends BufferGeometry>(geometry: T, shape: PlantShape): T {
  const { wood, foliage } = shape.details[1];
  const woodVertices = wood.positions.length / 3;
  const [onWood, inCrown] = [wood.openness, foliage.openness];
  const onSprays = inCrown.map((open, i) => {
    const own = SPRAY_VARIATION * signedRandom(Math.floor(i / CORNERS_PER_SPRAY), 0, 1);
    return Math.min(1, open * (1 + own + STALK_SHADE * (0.5 - foliage.uvs[2 * i + 1])));
  });
  const openness = joined([onWood, onSprays]);
  const tilted = foliage.normals.map(
    (part, i) => part + SPRAY_TILT * signedRandom(Math.floor(i / (3 * CORNERS_PER_SPRAY)), i % 3, 0),
  );
  const attributes = {
    position: new BufferAttribute(joined([wood.positions, foliage.positions]), 3),
    normal: new BufferAttribute(joined([wood.normals, tilted]), 3),
    uv: new BufferAttribute(joined([wood.uvs, foliage.uvs]), 2),
    openness: new BufferAttribute(openness, 1),
    isFoliage: new BufferAttribute(new Float32Array(openness.length).fill(1, woodVertices), 1),
  };
  for (const [name, attribute] of Object.entries(attributes)) geometry.setAttribute(name, attribute);
  return geometry.setIndex([...wood.indices, ...foliage.indices.map((index) => index + woodVertices)]);
}

/** What `shaders/plant.glsl` and `plantMesh.glsl` know of the models. */
export interface ModelUniforms {
  readonly barkPictures: Uniform<DataArrayTexture>;
  readonly leafPictures: Uniform<DataArrayTexture>;
  /** For each model: its radius, the bottom of its crown, and whether it is a broadleaf. */
  readonly builds: Uniform<Vector3[]>;
}

export function modelUniforms(models: readonly GrownSpecies[]): ModelUniforms {
  const builds = models.flatMap(({ species, model }) =>
    model.shapes.map(
      (shape) => new Vector3(shape.radius, crownBaseOf(shape), Number(species.look.foliage === 'deciduous')),
    ),
  );
  return {
    barkPictures: new Uniform(layersOf(models.map(({ model }) => model.bark))),
    leafPictures: new Uniform(layersOf(models.map(({ model }) => model.leaves))),
    builds: new Uniform(builds),
  };
}
