// Small GLB files, as an artist might bring them.
import { Document, NodeIO, type Material, type Node } from '@gltf-transform/core';
import { encode } from 'fast-png';
import { IcosahedronGeometry, type BufferGeometry } from 'three';
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';

export class GlbFile {
  readonly document = new Document();
  private readonly buffer = this.document.createBuffer();
  private readonly scene = this.document.createScene();

  /** Of one sRGB colour and alpha. */
  textured(rgba: number[]): Material {
    const image = encode({
      width: 4,
      height: 4,
      data: Uint8Array.from({ length: 64 }, (_, i) => rgba[i % 4]),
    });
    const texture = this.document.createTexture().setImage(image).setMimeType('image/png');
    return this.document.createMaterial().setBaseColorTexture(texture);
  }

  /** In glTF's axes, with y up. */
  add({ attributes, index }: BufferGeometry, material: Material | null = null): Node {
    const { document, buffer } = this;
    const accessor = (
      type: 'SCALAR' | 'VEC2' | 'VEC3',
      array: Float32Array<ArrayBuffer> | Uint32Array<ArrayBuffer>,
    ) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
    const primitive = document
      .createPrimitive()
      .setAttribute('POSITION', accessor('VEC3', Float32Array.from(attributes.position.array)))
      .setAttribute('TEXCOORD_0', accessor('VEC2', Float32Array.from(attributes.uv.array)))
      .setIndices(index && accessor('SCALAR', Uint32Array.from(index.array)))
      .setMaterial(material);
    const node = document.createNode().setMesh(document.createMesh().addPrimitive(primitive));
    this.scene.addChild(node);
    return node;
  }

  bytes() {
    return new NodeIO().writeBinary(this.document);
  }
}

/** A red ball of 18,000 triangles, 2 m tall and 3 m long, far from the file's origin. */
export function redRock() {
  const file = new GlbFile();
  const ball = new IcosahedronGeometry(1, 29).deleteAttribute('normal');
  file
    .add(mergeVertices(ball), file.textured([200, 40, 30, 255]))
    .setScale([1.5, 1, -1])
    .setTranslation([40, 7, -9]);
  return file.bytes();
}
