// The plants close to the camera, as instanced meshes.
import {
  BufferAttribute,
  DataTexture,
  DoubleSide,
  Group,
  LinearFilter,
  LinearMipmapLinearFilter,
  Mesh,
  RepeatWrapping,
  Sphere,
  SRGBColorSpace,
  Uniform,
  type InstancedBufferGeometry,
  type InstancedInterleavedBuffer,
  type ShaderMaterial,
} from 'three';
import { PLANT, PLANT_STRIDE } from '../../../shared/landscape/forest';
import type { Picture } from '../../../shared/landscape/picture';
import type { PlantModel, TriangleMesh } from '../../../shared/landscape/plantModel';
import { groundAt } from '../../../shared/landscape/sampling';
import plantSource from '../shaders/plant.glsl?raw';
import meshSource from '../shaders/plantMesh.glsl?raw';
import { sceneMaterial, type SceneUniforms } from '../uniforms';
import type { Viewpoint } from '../viewpoint';
import { CUT_OUT } from './cutOut';
import { opennessOf } from './openness';
import { instanceBuffer, instancedGeometry, MODEL_COLUMN } from './instances';

const MOST_OF_ONE_MODEL = 16_384;

/** One variant of one species: its wood and its foliage, which share their instances. */
export interface Model {
  readonly radius: number;
  readonly instances: InstancedInterleavedBuffer;
  readonly parts: readonly Mesh<InstancedBufferGeometry, ShaderMaterial>[];
}

function textureOf({ rgba, width, height }: Picture): DataTexture {
  return Object.assign(new DataTexture(rgba, width, height), {
    colorSpace: SRGBColorSpace,
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
}

function modelsOf({ bark, leaves, variants }: PlantModel, shared: SceneUniforms): Model[] {
  const [barkTexture, leafTexture] = [bark, leaves].map(textureOf);
  return variants.map((shape) => {
    const { wood, foliage, radius } = shape;
    const openness = opennessOf(shape);
    const instances = instanceBuffer(new Float32Array(MOST_OF_ONE_MODEL * PLANT_STRIDE));
    const part = (mesh: TriangleMesh, picture: DataTexture): Model['parts'][number] => {
      const { positions, normals, uvs, indices } = mesh;
      const geometry = instancedGeometry(instances);
      geometry.setAttribute('openness', new BufferAttribute(openness(mesh), 1));
      geometry.setAttribute('position', new BufferAttribute(positions, 3));
      geometry.setAttribute('normal', new BufferAttribute(normals, 3));
      geometry.setAttribute('uv', new BufferAttribute(uvs, 2));
      geometry.setIndex(new BufferAttribute(indices, 1));
      const uniforms = { picture: new Uniform(picture) };
      const material = sceneMaterial(plantSource + meshSource, shared, {
        ...CUT_OUT,
        uniforms,
        side: DoubleSide,
      });
      return Object.assign(new Mesh(geometry, material), { frustumCulled: false });
    };
    return { radius, instances, parts: [part(wood, barkTexture), part(foliage, leafTexture)] };
  });
}

export class NearPlants extends Group {
  readonly models: readonly Model[];

  constructor(species: readonly PlantModel[], shared: SceneUniforms) {
    super();
    this.models = species.flatMap((model) => modelsOf(model, shared));
    this.add(...this.models.flatMap(({ parts }) => parts));
  }

  /** Picks the plants that may be in range. The shaders make the exact cut, so that none is drawn twice. */
  update({ eye, frustum, shown, preset }: Viewpoint, tiles: readonly Float32Array[]): void {
    const counts = this.models.map(() => 0);
    const reach = preset.meshRange + 1;
    const crown = new Sphere();
    for (const rows of tiles) {
      for (let row = 0; row < rows.length; row += PLANT_STRIDE) {
        const [x, y] = [rows[row + PLANT.x], rows[row + PLANT.y]];
        if (Math.abs(x - eye[0]) > reach || Math.abs(y - eye[1]) > reach) continue;
        const z = groundAt(shown, x, y);
        const model = rows[row + MODEL_COLUMN];
        crown.radius = rows[row + PLANT.height];
        crown.center.set(x, y, z + crown.radius / 2);
        if (Math.hypot(x - eye[0], y - eye[1], z - eye[2]) > reach || !frustum.intersectsSphere(crown))
          continue;
        if (counts[model] === MOST_OF_ONE_MODEL) continue;
        this.models[model].instances.set(
          rows.subarray(row, row + PLANT_STRIDE),
          PLANT_STRIDE * counts[model]++,
        );
      }
    }
    for (const [index, { instances, parts }] of this.models.entries()) {
      for (const part of parts) {
        part.geometry.instanceCount = counts[index];
        part.visible = counts[index] > 0;
      }
      if (counts[index] === 0) continue;
      instances.addUpdateRange(0, PLANT_STRIDE * counts[index]);
      instances.needsUpdate = true;
    }
  }
}
