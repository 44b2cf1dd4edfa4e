// A specimen's wood and foliage in three.js's own materials.
import {
  BufferAttribute,
  BufferGeometry,
  DataTexture,
  DoubleSide,
  LinearFilter,
  LinearMipmapLinearFilter,
  MeshLambertMaterial,
  RepeatWrapping,
  SRGBColorSpace,
} from 'three';
import type { Picture } from '../../../shared/landscape/picture';
import type { PlantPart } from '../../../shared/landscape/plantModel';
import { mix } from '../../../shared/math/scalar';

/** How bright the heart of a crown is, which no sky reaches. */
const DEEPEST_SHADE = 0.5;

export function geometryOf({
  positions,
  normals,
  uvs,
  colours,
  openness,
  indices,
}: PlantPart): BufferGeometry {
  const shaded = colours.map((channel, at) => channel * mix(DEEPEST_SHADE, 1, openness[Math.floor(at / 3)]));
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('normal', new BufferAttribute(normals, 3))
    .setAttribute('uv', new BufferAttribute(uvs, 2))
    .setAttribute('color', new BufferAttribute(shaded, 3))
    .setIndex(new BufferAttribute(indices, 1));
}

export function textureOf({ width, height, rgba }: Picture): DataTexture {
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

export const woodMaterial = (): MeshLambertMaterial => new MeshLambertMaterial({ vertexColors: true });

export function foliageMaterial(): MeshLambertMaterial {
  const material = new MeshLambertMaterial({
    vertexColors: true,
    side: DoubleSide,
    alphaTest: 0.3,
    alphaToCoverage: true,
  });
  // Normals point out of the crown, whichever side of a card is seen.
  material.onBeforeCompile = (shader) => {
    shader.fragmentShader = shader.fragmentShader.replace(
      '#include <normal_fragment_maps>',
      'normal = normalize(vNormal);',
    );
  };
  return material;
}
