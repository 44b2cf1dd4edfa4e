import type { Document, Material, Node } from '@gltf-transform/core';
import { isSurface, type RoadPart } from '../../../shared/landscape/roadMesh';
import { roadBodies, roadPng, type RoadBody } from '../roads';
import type { Scene } from '../scene';
import type { Terrain } from '../terrain';
import { primitiveOf, texturedMaterial } from './primitives';

function materialOf(document: Document, { part, colour }: RoadBody): Material {
  const name = `Path ${part}`;
  if (isSurface(part)) return texturedMaterial(document, name, roadPng(part));
  return document
    .createMaterial(name)
    .setBaseColorFactor([...colour, 1])
    .setMetallicFactor(0);
}

export function roadNodes(document: Document, scene: Scene, terrain: Terrain): Node[] {
  const materials: Partial<Record<RoadPart, Material>> = {};
  return roadBodies(scene, terrain).map((body) => {
    const name = `${body.layerName} ${body.part}`;
    const material = (materials[body.part] ??= materialOf(document, body));
    const primitive = primitiveOf(
      document,
      isSurface(body.part) ? body : { ...body, uvs: undefined },
      material,
    );
    return document.createNode(name).setMesh(document.createMesh(name).addPrimitive(primitive));
  });
}
