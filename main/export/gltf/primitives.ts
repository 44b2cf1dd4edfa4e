import type { Document, Material, Primitive } from '@gltf-transform/core';
import type { PlantPart } from '../../../shared/landscape/plantModel';
import { vectorsYUp } from './yUp';

export type Triangles = Pick<PlantPart, 'positions' | 'indices'> & Partial<PlantPart>;

/** Z-up triangles as a part of a glTF mesh. */
export function primitiveOf(document: Document, triangles: Triangles, material: Material): Primitive {
  const [buffer] = document.getRoot().listBuffers();
  const { positions, normals, uvs, colours, wind, indices } = triangles;
  const primitive = document.createPrimitive().setMaterial(material);
  const attach = (name: string, type: 'VEC2' | 'VEC3', values: Float32Array<ArrayBuffer>): void => {
    primitive.setAttribute(name, document.createAccessor('', buffer).setType(type).setArray(values));
  };
  attach('POSITION', 'VEC3', vectorsYUp(positions));
  if (normals) attach('NORMAL', 'VEC3', vectorsYUp(normals));
  if (uvs) attach('TEXCOORD_0', 'VEC2', uvs.slice());
  if (colours) attach('COLOR_0', 'VEC3', colours.slice());
  if (wind) attach('_WIND', 'VEC2', wind.slice());
  return primitive.setIndices(document.createAccessor('', buffer).setArray(indices.slice()));
}

/** A rough, non-metallic material whose colour is a PNG file. */
export function texturedMaterial(document: Document, name: string, png: Uint8Array): Material {
  const texture = document.createTexture(name).setMimeType('image/png').setImage(png.slice());
  return document
    .createMaterial(name)
    .setBaseColorTexture(texture)
    .setMetallicFactor(0)
    .setRoughnessFactor(1);
}
