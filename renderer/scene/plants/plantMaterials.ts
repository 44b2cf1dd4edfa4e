// The ways in which a plant is drawn. They outlast any one set of species, so no shader is compiled twice.
import { DoubleSide, Uniform, Vector2, type ShaderMaterial } from 'three';
import { SHAPES_PER_SPECIES } from '../../../shared/landscape/plantModel';
import type { Quality } from '../../../shared/protocol/messages';
import cardSource from '../shaders/impostor.glsl?raw';
import plantSource from '../shaders/plant.glsl?raw';
import meshSource from '../shaders/plantMesh.glsl?raw';
import { sceneMaterial, type SceneUniforms } from '../uniforms';
import { VIEWS } from './atlasLayout';
import type { CardAtlas } from './cardAtlas';
import { CUT_OUT } from './cutOut';
import { LEAST_GREEN, LEAVES, ROLES, type ModelTables } from './modelTables';
import { COARSER_FROM } from './nearPlants';
import { PLANT_QUALITIES } from './plantQuality';
import { MESH_STATURES } from './tilePlants';

/** Empty border round each view, so that mipmaps do not bleed between them. */
const FRAME_MARGIN = 1.08;

const numbered = (prefix: string, values: Record<string, number>): Record<string, number> =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [prefix + name.toUpperCase(), value]));

const constantsFor = (quality: Quality): Record<string, unknown> => ({
  SHAPES: SHAPES_PER_SPECIES,
  MESH_STATURES: `vec2(${MESH_STATURES.join()})`,
  FINEST_RANGE: `float(${COARSER_FROM[0] * PLANT_QUALITIES[quality].meshRange})`,
  VIEWS,
  FRAME_MARGIN,
  LEAST_GREEN,
  ...numbered('ROLE_', ROLES),
  ...numbered('LEAVES_', LEAVES),
});

export class PlantMaterials {
  readonly mesh: ShaderMaterial;
  readonly card: ShaderMaterial;
  readonly cardShadow: ShaderMaterial;
  readonly meshShadow: ShaderMaterial;
  readonly baking: ShaderMaterial;
  private readonly uniforms = {
    builds: new Uniform<unknown>(null),
    barkPictures: new Uniform<unknown>(null),
    leafPictures: new Uniform<unknown>(null),
    cardColours: new Uniform<unknown>(null),
    cardForms: new Uniform<unknown>(null),
    atlasPixels: new Uniform(new Vector2()),
  };

  constructor(shared: SceneUniforms) {
    const material = (source: string, pass: Record<string, boolean> = {}): ShaderMaterial =>
      sceneMaterial(plantSource + source, shared, {
        uniforms: this.uniforms,
        defines: { ...constantsFor(shared.quality), ...pass },
        side: DoubleSide,
      });
    this.mesh = Object.assign(material(meshSource), CUT_OUT);
    this.card = Object.assign(material(cardSource), CUT_OUT);
    this.cardShadow = Object.assign(material(cardSource, { SHADOW: true }), { colorWrite: false });
    this.meshShadow = Object.assign(material(meshSource, { SHADOW: true }), { colorWrite: false });
    this.baking = material(meshSource, { BAKING: true });
  }

  use({ builds, pictures }: ModelTables, atlas: CardAtlas): void {
    const { uniforms } = this;
    uniforms.builds.value = builds;
    [uniforms.barkPictures.value, uniforms.leafPictures.value] = [pictures?.bark, pictures?.leaves];
    [uniforms.cardColours.value, uniforms.cardForms.value] = atlas.textures;
    uniforms.atlasPixels.value.set(atlas.width, atlas.height);
  }

  dispose(): void {
    for (const material of [this.mesh, this.card, this.cardShadow, this.meshShadow, this.baking])
      material.dispose();
  }
}
