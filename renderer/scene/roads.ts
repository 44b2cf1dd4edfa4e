import {
  BufferAttribute,
  BufferGeometry,
  DataTexture,
  DoubleSide,
  Group,
  LinearFilter,
  LinearMipmapLinearFilter,
  Mesh,
  RepeatWrapping,
  SRGBColorSpace,
  Uniform,
  Vector3,
  type ShaderMaterial,
} from 'three';
import { toLinear } from '../../shared/landscape/picture';
import { isSurface, roadMeshes, type RoadMesh, type RoadPart } from '../../shared/landscape/roadMesh';
import { paintRoad, ROAD_COLOURS } from '../../shared/landscape/roadPicture';
import type { Road, RoadSurface } from '../../shared/landscape/roads';
import { groundAt } from '../../shared/landscape/sampling';
import { useResults } from '../store/results';
import source from './shaders/road.glsl?raw';
import { sceneMaterial, type SceneUniforms } from './uniforms';
import type { ScenePart, Viewpoint } from './viewpoint';

const ANISOTROPY = 8;

function textureOf(surface: RoadSurface): DataTexture {
  const { rgba, width, height } = paintRoad(surface);
  return Object.assign(new DataTexture(rgba, width, height), {
    colorSpace: SRGBColorSpace,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    anisotropy: ANISOTROPY,
    needsUpdate: true,
  });
}

function geometryOf({ positions, normals, uvs, offsets, indices }: RoadMesh): BufferGeometry {
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('normal', new BufferAttribute(normals, 3))
    .setAttribute('uv', new BufferAttribute(uvs, 2))
    .setAttribute('offset', new BufferAttribute(offsets, 2))
    .setIndex(new BufferAttribute(indices, 1));
}

/** Roads and trails. A part's material is made when it is first needed, so a world without them pays nothing. */
export class Roads extends Group implements ScenePart {
  private readonly meshes = new Map<RoadPart, Mesh<BufferGeometry, ShaderMaterial>>();
  private readonly textures: DataTexture[] = [];
  private roads: readonly Road[] = [];

  constructor(
    private readonly uniforms: SceneUniforms,
    _wake: () => void,
  ) {
    super();
  }

  update({ shown }: Viewpoint): boolean {
    const { roads } = useResults.getState();
    if (roads === this.roads) return true;
    this.roads = roads;
    for (const mesh of this.meshes.values()) mesh.geometry.dispose();
    this.clear();
    for (const shape of roadMeshes(roads, shown.size, (x, y) => groundAt(shown, x, y)))
      this.add(Object.assign(this.meshOf(shape.part), { geometry: geometryOf(shape) }));
    return true;
  }

  override dispose(): void {
    for (const { geometry, material } of this.meshes.values())
      for (const held of [geometry, material]) held.dispose();
    for (const texture of this.textures) texture.dispose();
  }

  private meshOf(part: RoadPart): Mesh {
    const made = this.meshes.get(part);
    if (made) return made;
    const picture = isSurface(part) ? textureOf(part) : null;
    if (picture) this.textures.push(picture);
    const material = sceneMaterial(source, this.uniforms, {
      defines: { [picture ? 'SURFACE' : part.toUpperCase()]: true },
      uniforms: {
        picture: new Uniform(picture),
        tint: new Uniform(new Vector3(...toLinear(ROAD_COLOURS[part]))),
      },
      transparent: picture !== null,
      side: DoubleSide,
      forceSinglePass: true,
    });
    // Before the water, which writes no depth and would be painted over where it lies in front.
    const mesh = Object.assign(new Mesh(undefined, material), { frustumCulled: false, renderOrder: -1 });
    this.meshes.set(part, mesh);
    return mesh;
  }
}
