// Everything that is made from the plant models: their meshes, the atlas of their cards, and the materials of both.
import {
  DoubleSide,
  DynamicDrawUsage,
  Group,
  Mesh,
  Uniform,
  type InstancedBufferGeometry,
  type InstancedInterleavedBuffer,
  type ShaderMaterial,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import { PLANT_STRIDE } from '../../../shared/landscape/forest';
import { SHAPES_PER_SPECIES } from '../../../shared/landscape/plantModel';
import cardSource from '../shaders/impostor.glsl?raw';
import plantSource from '../shaders/plant.glsl?raw';
import meshSource from '../shaders/plantMesh.glsl?raw';
import { sceneMaterial, type SceneUniforms } from '../uniforms';
import type { Viewpoint } from '../viewpoint';
import { CUT_OUT } from './cutOut';
import { bakeAtlas, FRAME_MARGIN, VIEWS } from './impostors';
import { instanceBuffer, instancedGeometry } from './instances';
import { MESH_STATURES, NearPlants } from './nearPlants';
import { modelUniforms, withShape, type GrownSpecies, type ModelUniforms } from './plantModels';
import { PLANT_QUALITIES } from './plantQuality';
import type { TilePlants } from './tilePlants';

export class PlantLooks extends Group {
  readonly cardMaterial: ShaderMaterial;
  readonly shadowMaterial: ShaderMaterial;
  private readonly meshMaterial: ShaderMaterial;
  private readonly models: ModelUniforms;
  private readonly atlas: WebGLRenderTarget;
  private readonly near: NearPlants;
  private readonly buffers: readonly InstancedInterleavedBuffer[];
  private readonly meshes: readonly Mesh<InstancedBufferGeometry>[];
  private picked: { state: unknown[]; range: number } = { state: [], range: 0 };

  constructor(renderer: WebGLRenderer, species: readonly GrownSpecies[], shared: SceneUniforms) {
    super();
    const { meshRange, cardPixels, most } = PLANT_QUALITIES[shared.quality];
    const shapes = species.flatMap(({ model }) => model.shapes);
    const sizes = shapes.map(({ details: [, { wood, foliage }], radius }) => ({
      radius,
      triangles: (wood.indices.length + foliage.indices.length) / 3,
    }));
    this.near = new NearPlants(sizes, meshRange, most.meshTriangles);
    this.buffers = this.near.batches.map(({ rows }) => instanceBuffer(rows).setUsage(DynamicDrawUsage));
    this.models = modelUniforms(species);

    const [cardColours, cardForms] = [new Uniform<unknown>(null), new Uniform<unknown>(null)];
    const uniforms = { cardColours, cardForms, ...this.models };
    const constants = {
      MODELS: shapes.length,
      VARIANTS: SHAPES_PER_SPECIES,
      MESH_STATURES: `vec2(${MESH_STATURES.join()})`,
      CARD_PIXELS: `float(${cardPixels})`,
      VIEWS,
      FRAME_MARGIN,
    };
    const material = (source: string, pass: Record<string, boolean> = {}): ShaderMaterial =>
      sceneMaterial(plantSource + source, shared, {
        uniforms,
        defines: { ...constants, ...pass },
        side: DoubleSide,
      });
    this.meshMaterial = Object.assign(material(meshSource), CUT_OUT);
    this.cardMaterial = Object.assign(material(cardSource), CUT_OUT);
    this.shadowMaterial = Object.assign(material(cardSource, { SHADOW: true }), { colorWrite: false });

    this.meshes = shapes.map((shape, model) => {
      const geometry = withShape(instancedGeometry(this.buffers[model]), shape);
      return Object.assign(new Mesh(geometry, this.meshMaterial), { frustumCulled: false, visible: false });
    });
    this.add(...this.meshes);

    // Each model sits for its views as that many instances, which need only say which model they are.
    for (const [model, { rows }] of this.near.batches.entries()) rows.fill(model, 0, VIEWS * PLANT_STRIDE);
    const geometries = this.meshes.map(({ geometry }) => geometry);
    this.atlas = bakeAtlas(renderer, geometries, material(meshSource, { BAKING: true }), cardPixels);
    [cardColours.value, cardForms.value] = this.atlas.textures;
  }

  /** Shows the near plants of some tiles as meshes, and gives the range within which it has. */
  showNear(view: Viewpoint, tiles: readonly TilePlants[]): number {
    // While the timeline plays, the camera is often still.
    const state = [
      ...view.eye,
      ...view.frustum.planes.flatMap(({ normal }) => normal.toArray()),
      view.groundVersion,
      view.shown,
      tiles.length,
      ...tiles,
    ];
    if (state.every((part, i) => part === this.picked.state[i])) return this.picked.range;
    const range = this.near.pick(view, tiles);
    this.picked = { state, range };
    for (const [model, { count }] of this.near.batches.entries()) {
      this.meshes[model].geometry.instanceCount = count;
      this.meshes[model].visible = count > 0;
      if (count === 0) continue;
      this.buffers[model].clearUpdateRanges();
      this.buffers[model].addUpdateRange(0, PLANT_STRIDE * count);
      this.buffers[model].needsUpdate = true;
    }
    return range;
  }

  override dispose(): void {
    const { barkPictures, leafPictures } = this.models;
    const materials = [this.meshMaterial, this.cardMaterial, this.shadowMaterial];
    for (const held of [...materials, this.atlas, barkPictures.value, leafPictures.value]) held.dispose();
    for (const { geometry } of this.meshes) geometry.dispose();
  }
}
