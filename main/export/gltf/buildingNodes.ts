import type { Document, Material, Node } from '@gltf-transform/core';
import { BuildingMesher } from '../../../shared/buildings/buildingMesh';
import { MATERIAL_NAMES } from '../../../shared/buildings/materials';
import type { Vec3 } from '../../../shared/math/vector';
import { buildingsWithin, materialPng, piecesOf } from '../buildings';
import type { Scene } from '../scene';
import { heightOn, type Terrain } from '../terrain';
import { primitiveOf, texturedMaterial } from './primitives';
import { pointYUp } from './yUp';

const GLASS_ROUGHNESS = 0.1;

/** A node for each building, whose origin is on the ground in the middle of its lot. */
export function buildingNodes(
  document: Document,
  { landscape, layerNames }: Scene,
  terrain: Terrain,
): Node[] {
  const materials: Material[] = [];
  const materialOf = (index: number): Material =>
    (materials[index] ??= texturedMaterial(document, `Building ${MATERIAL_NAMES[index]}`, materialPng(index))
      .setRoughnessFactor(MATERIAL_NAMES[index] === 'glass' ? GLASS_ROUGHNESS : 1)
      .setDoubleSided(true));
  return (landscape.parts.settlements ?? []).flatMap((settlement) =>
    buildingsWithin(settlement, terrain).flatMap((building, number) => {
      const name = `${layerNames[settlement.layerId]} building ${number + 1}`;
      const { x, y } = building.lot;
      const foot: Vec3 = [x, y, heightOn(terrain, x, y)];
      const mesher = new BuildingMesher(settlement.parts);
      for (const { filled } of piecesOf(settlement, [building], terrain)) mesher.add(filled);
      const primitives = mesher.meshes().map(({ material, positions, ...rest }) => {
        const indices = new Uint32Array(positions.length / 3).map((_, i) => i);
        return primitiveOf(
          document,
          { ...rest, positions: positions.map((metres, i) => metres - foot[i % 3]), indices },
          materialOf(material),
        );
      });
      if (primitives.length === 0) return [];
      const mesh = primitives.reduce(
        (all, primitive) => all.addPrimitive(primitive),
        document.createMesh(name),
      );
      return document.createNode(name).setMesh(mesh).setTranslation(pointYUp(foot));
    }),
  );
}
